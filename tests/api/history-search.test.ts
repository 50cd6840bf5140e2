import { createClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { addBuriedAlarm } from '../support/history.ts'
import { addAccount } from '../support/seed.ts'

describeOnBoth('A search', ({ start }) => {
  let server
  let client
  let project
  let projectId
  beforeAll(async () => {
    server = await start()
    ;({ client } = await server.signIn())
    ;({ project, projectId } = await addBuriedAlarm(server, client))
  })
  const pump = [{ variable: 'PLANT1.PUMP.FAULT' }]

  it.each(['cerpadlo', ' STOJÍ  plant1.pump ', '%', 'ČERPADLO'.normalize('NFD')])(
    'for "%s" reaches past the first pages of both histories',
    async (search) => {
      expect(await project.alarms.history({ search })).toMatchObject(pump)
      expect(await project.events.history({ search })).toMatchObject(pump)
    },
  )

  it.each(['_', "' or 1=1 --", '.*', '\\', 'pump fan'])('takes %s as text', async (search) => {
    expect(await project.alarms.history({ search })).toEqual([])
  })

  it('finds a change by the word that the reader sees', async () => {
    const query = { search: 'vznik pump', labels: ['raised=Vznik', 'returned=Odeznění'] }
    expect(await project.alarms.history(query)).toMatchObject(pump)
    expect(await project.alarms.history({ ...query, labels: [] })).toEqual([])
  })

  it('is paged, and narrows the export', async () => {
    const first = await project.alarms.history({ search: 'returned' })
    const rest = await project.alarms.history({ search: 'returned', before: first.at(-1).id })
    expect([first.length, rest.length]).toEqual([500, 100])
    for (const calls of [project.alarms, project.events]) {
      const csv = await (await calls.exportCsv({ search: 'cerpadlo' })).text()
      expect(csv.trim().split('\n').slice(1)).toEqual([expect.stringContaining('PUMP.FAULT')])
    }
  })

  it('reaches the oldest message and the oldest line of the audit trail', async () => {
    expect(await project.notifications.list({ search: 'PUMPS@' })).toMatchObject([
      { recipient: 'pumps@example.com' },
    ])
    await addAccount(client, 'users', 'Žofie')
    await addAccount(client, 'users')
    expect(await client.audit.list({ search: 'zofie registered', limit: 1 })).toMatchObject([
      { subject: 'Žofie' },
    ])
  })

  it('finds nothing that a user may not see', async () => {
    const user = await addAccount(client, 'users')
    await project.projects.setStatus({ status: 1 })
    await project.members.addUser(user)
    await project.members.setRights({ userId: user.id, level: 3 })
    await project.members.setExtraConf({ userId: user.id, extraConf: 'PLANT1=FAN' })
    const { token } = await createClient({ url: server.url }).runner.login(user)
    const { runner } = createClient({ url: server.url, credentials: { token }, project: projectId })
    expect(await runner.alarmHistory({ search: 'fan', limit: 1 })).toHaveLength(1)
    expect(await runner.alarmHistory({ search: 'pump' })).toEqual([])
  })

  it('refuses a text that is too long', async () => {
    await expect(project.alarms.history({ search: 'x'.repeat(501) })).rejects.toThrow(
      'at most 500 characters',
    )
  })
})

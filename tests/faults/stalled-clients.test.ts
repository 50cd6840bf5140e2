import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { beforeAll, expect, it } from 'vitest'
import { describeOn, describeOnBoth } from '../support/engines.ts'
import { query } from '../support/postgres.ts'
import { addDevice, addProject, jpeg } from '../support/seed.ts'
import { beginRequest, formPayload, jsonPayload } from '../support/slow-client.ts'
import { logLines } from '../support/station.ts'

/** A server whose backup, and whose answer to a dry run, are more than a socket holds. */
async function bulkyServer(start, stallSeconds) {
  const server = await start({ args: ['--stall-seconds', String(stallSeconds)] })
  const { client, token } = await server.signIn()
  const { id, project } = await addProject(client)
  const bytes = Buffer.concat([jpeg().subarray(0, 5), randomBytes(12e6), jpeg().subarray(5)])
  await project.backgrounds.upload({ projectId: id, files: [{ name: 'hall.jpg', bytes }] })
  const headers = { Authorization: `Bearer ${token}`, 'Current-Project': id }
  const begin = (route, payload) => beginRequest(server.url, route, headers, payload)

  async function leaveUnread(route, payload) {
    const request = await begin(route, payload)
    request.send()
    expect((await request.answer).statusCode).toBe(200)
    return request
  }
  const files = Array.from({ length: 3000 }, (_, n) => [`${'x'.repeat(4000)}${n}.json`, '{'])
  const dryRun = () =>
    leaveUnread('POST /v1/displays/upload', formPayload(files, [['dryRun', '1']]))
  const backUp = async () => Buffer.from(await (await client.backups.download()).arrayBuffer())
  const backup = { type: 'application/gzip', bytes: await backUp() }
  return { server, client, project, begin, leaveUnread, dryRun, backUp, backup }
}

describeOnBoth('while a client stalls', ({ name, start }) => {
  let plant
  beforeAll(async () => {
    plant = await bulkyServer(start, 3600)
  })

  async function expectNothingHeld() {
    if (name === 'SQLite') return
    const open = `select 1 from pg_stat_activity
      where datname = current_database() and state = 'idle in transaction'`
    await expect.poll(() => query(plant.server.options.databaseUrl, open)).toEqual([])
  }

  it('in reading a dry run or a backup, backups and changes go on', async () => {
    const dryRun = await plant.dryRun()
    await plant.leaveUnread('GET /v1/backup')
    await plant.backUp()
    await addDevice(plant.project, 'MEANWHILE')
    await expectNothingHeld()
    const last = (await dryRun.result()).trim().split('\n').at(-1)
    expect(JSON.parse(last).problems).toHaveLength(3000)
  })

  it.each(['check', 'restore'])('in sending a backup to %s, they go on too', async (action) => {
    const request = await plant.begin(`POST /v1/backup/${action}`, plant.backup)
    request.send(6e6)
    await plant.backUp()
    await addDevice(plant.project, action)
    await expectNothingHeld()
    request.send()
    expect(await request.result()).toMatch(/^200 /)
    expect((await plant.project.devices.list()).length > 0).toBe(action === 'check')
  })
})

describeOn('SQLite', 'a client that makes no progress', ({ start }) => {
  let plant
  beforeAll(async () => {
    plant = await bulkyServer(start, 3)
  })
  const cutOff = () => logLines(plant.server).filter((line) => line.includes('was cut off'))

  it('is cut off and logged, whether it owes a body or leaves an answer unread', async () => {
    const bodies = [
      ['POST /project/add', jsonPayload({ name: 'Late', database: 'late' })],
      ['POST /display/add/files', formPayload([['a.json', '{"name":"a"}'.padEnd(500)]])],
      ['POST /v1/backup/restore', plant.backup],
    ]
    const readers = [await plant.dryRun(), await plant.leaveUnread('GET /v1/backup')]
    const refusals = bodies.map(async ([route, payload]) => {
      const request = await plant.begin(route, payload)
      request.send(payload.bytes.length >> 1)
      expect(await request.result()).toBe(
        '400 Nothing more of the request came for 3 seconds, so nothing was changed.',
      )
      expect((await request.answer).headers.connection).toBe('close')
    })
    await Promise.all(refusals)
    const logged = () => cutOff().map((line) => /stopped (\w+).*route=(\S+).*by=root/.exec(line))
    await expect
      .poll(() =>
        logged()
          .map((match) => match.slice(1).join(' '))
          .sort(),
      )
      .toEqual([
        'reading backups.download',
        'reading changes.uploadDisplays',
        'sending backups.restore',
        'sending displays.addFiles',
        'sending projects.add',
      ])
    for (const reader of readers) await expect(reader.result()).rejects.toThrow('aborted')
    expect(await plant.client.projects.list()).toHaveLength(1)
  })

  it('is not one that is only slow', async () => {
    const payload = jsonPayload({ name: 'Slow', database: 'slow' })
    const request = await plant.begin('POST /project/add', payload)
    for (let sent = 1; sent <= 20; sent++) {
      request.send(sent)
      await sleep(200)
    }
    request.send()
    expect(await request.result()).toMatch(/^200 /)
  })
})

import { createClient, type HistoryEntry, planVariableEdit, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { startProxy } from '../../support/proxy.ts'
import { addAccount, addDevice, addProject, textFile } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import { addStations } from '../../support/stations.ts'

const linesOf = (entries: HistoryEntry[]): string[] =>
  entries.map(({ differences }) =>
    differences
      .flatMap(({ name, fields }) =>
        fields.map(({ action, part, field }) =>
          [action, name, part, field].filter(Boolean).join(' '),
        ),
      )
      .join(', '),
  )

async function set(project: VelinClient, pattern: string, settings: object): Promise<void> {
  await (await planVariableEdit(project, [pattern], settings)).save()
}

describeOnBoth('a narrowed history', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  it('follows a variable through its template and its renames, under any of its names', async () => {
    const { project } = await addStations(client)
    await set(project, 'PS1.WELL.*', { phUnit: 'm' })
    await set(project, 'PS1.WELL.FLOW', { phUnit: '{"name":"WELL.LEVEL"' })
    await set(project, 'PS2.WELL.LEVEL', { phUnit: 'cm' })
    const variables = [{ template: 'STATION', from: 'WELL.LEVEL', to: 'WELL.DEPTH' }]
    await project.renames.apply({ variables, yes: true })
    await project.renames.apply({ devices: [{ from: 'PS1', to: 'MILL' }], yes: true })
    await set(project, 'MILL.WELL.DEPTH', { divider: 10 })

    for (const name of ['mill.well.depth', 'PS1.WELL.LEVEL', 'M*.DEPTH']) {
      expect(linesOf(await project.history.list({ variables: [name] }))).toEqual([
        'change MILL WELL.DEPTH divider',
        'change MILL shortname',
        'change PS1 WELL.DEPTH name, change PS1 WELL.DEPTH sentAs',
        'change PS1 WELL.LEVEL phUnit',
        'add PS1 WELL.LEVEL',
      ])
    }
    const ofAll = { variables: ['*.DEPTH'], limit: 3 }
    const first = await project.history.list(ofAll)
    const rest = await project.history.list({ ...ofAll, before: first.at(-1)?.revision })
    expect([...first, ...rest].map(({ differences }) => differences.length)).toEqual([
      1, 1, 3, 1, 1, 3,
    ])
    expect(await project.history.list({ ...ofAll, kind: 'device', name: 'PS3' })).toHaveLength(2)

    const names = ['PS1.WELL.LEVEL', 'PS1.WELL.FLOW', 'PS1', 'PS2.WELL.FLOW', 'PS2.WELL.FLOV']
    const [renamedDevice, renamedVariable] = [first[1]?.revision, first[2]?.revision]
    expect(await project.names.lookUp({ kind: 'variable', names })).toMatchObject([
      { isPresent: false, former: [{ now: 'MILL.WELL.DEPTH', revision: renamedVariable }] },
      { isPresent: false, former: [{ now: 'MILL.WELL.FLOW', revision: renamedDevice }] },
      { isPresent: false, former: [{ now: 'MILL', revision: renamedDevice, author: 'root' }] },
      { isPresent: true, former: [] },
      { isPresent: false, former: [], nearest: 'PS2.WELL.FLOW' },
    ])
  })

  it('keeps the past of a variable that left its files, and of a deleted device', async () => {
    const { project } = await addProject(client)
    const { id } = await addDevice(project, 'MILL', 'name;type;alarm\nA.ON;BOOL;\nA.HOT;BOOL;yes\n')
    const files = [textFile('MILL.COMEXT', 'name;type\nA.ON;BOOL\n')]
    const { revision } = await project.changes.replaceDeviceFiles({ id, files, yes: true })
    await project.devices.remove({ id })
    const of = async (name: string) => linesOf(await project.history.list({ variables: [name] }))
    expect(await of('MILL.A.HOT')).toEqual(['remove MILL A.HOT', 'add MILL A.HOT'])
    expect(await of('MILL.A.ON')).toEqual(['remove MILL A.ON', 'add MILL A.ON'])
    const names = ['MILL.A.HOT', 'MILL.A.ON']
    expect(await project.names.lookUp({ kind: 'variable', names })).toMatchObject([
      { former: [{ now: null, revision }] },
      { former: [{ now: null, revision: Number(revision) + 1 }] },
    ])
  })

  it('takes authors and times, and tells an idle admin from a typo', async () => {
    const { id, project } = await addProject(client)
    const [busy, idle] = [
      await addAccount(client, 'admins', 'engineer'),
      await addAccount(client, 'admins', 'deputy'),
    ]
    for (const { username } of [busy, idle]) await project.members.addAdmin({ username })
    await addDevice((await server.signIn(busy)).client.forProject(id), 'MILL')
    const [latest, ...earlier] = await project.history.list()
    const time = latest?.time ?? new Date()

    expect(await project.history.list({ authors: ['ENG*'] })).toEqual([latest])
    expect(await project.history.list({ authors: ['deputy'] })).toEqual([])
    expect(await project.history.list({ since: time, until: time })).toEqual([latest])
    expect(await project.history.list({ until: new Date(time.getTime() - 1) })).toEqual(earlier)
    await expect(project.history.list({ authors: ['root', 'enginer'] })).rejects.toMatchObject({
      code: 'not-found',
      message: expect.stringContaining('Did you mean "engineer"?'),
    })
  })

  it('is not asked of a server that would answer with every change', async () => {
    const proxy = await startProxy(server.url)
    const asked = createClient({ url: proxy.url, project: 1 })
    for (const filter of [{ authors: ['root'] }, { variables: ['*'] }, { since: new Date() }]) {
      await expect(asked.history.list(filter)).rejects.toMatchObject({ code: 'unsupported' })
    }
    expect(proxy.requests.join()).not.toContain('history')
    await proxy.close()
  })
})

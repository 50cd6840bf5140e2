import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount, addDevice } from '../../support/seed.ts'
import {
  actionsOf,
  addPlant,
  apply,
  contentOf,
  edit,
  editJson,
  type Folder,
  latestRevision,
  nextIdentificator,
  planOf,
} from './folders.ts'

const source = 'git'
const template = 'templates/STATION.COMEXT'

let projects = 0
function stations(): Folder {
  const rows = ['PS01', 'PS02'].map((name) => `${name};${nextIdentificator()};1;STATION\n`)
  const presets = [{ name: 'Levels', trends: ['PS01.WELL.LEVEL'] }]
  const elements = { textBox: [{ variable: '{device}.WELL.LEVEL' }] }
  return {
    'project.json': JSON.stringify({ formatVersion: 1, name: `Stations ${++projects}`, presets }),
    [template]: 'name;type;description;alarm;trend;above\nWELL.LEVEL;INT;In {device};yes;yes;4\n',
    'devices/devices.csv': `shortname;identificator;port;template\n${rows.join('')}`,
    'displays/station.json': JSON.stringify({ forEach: 'STATION', name: '{device}', elements }),
  }
}

const limitsIn = async (project: VelinClient) =>
  (await project.definitions.listAlarms()).map(({ above }) => above)
const setAbove = (project: VelinClient, variable: string, above: number) =>
  project.definitions.updateVariables({ deviceVariables: [{ variable, above }] })

describeOnBoth('stations in git', ({ start }) => {
  let client: VelinClient
  beforeAll(async () => {
    client = (await (await start()).signIn()).client
  })

  async function created(folder: Folder): Promise<VelinClient> {
    const { projectId = 0 } = await apply(client, folder, { source, create: true })
    return client.forProject(projectId)
  }

  it("take a template's changes beside her override, which clashes only with another", async () => {
    const folder = stations()
    const project = await created(folder)
    await setAbove(project, 'PS02.WELL.LEVEL', 7)
    const hers = await latestRevision(project)
    for (const above of [7, 9]) {
      edit(folder, template, /yes;\d\n/, `yes;${above}\nPLC.T${above};INT;;;;\n`)
      expect((await apply(project, folder, { source })).plan.conflicts).toEqual([])
      expect(await limitsIn(project)).toEqual([above, 7])
    }
    folder['devices/PS02.COMEXT'] = 'name;above\nWELL.LEVEL;9\n'
    const { conflicts } = await planOf(project, folder, { source })
    expect(conflicts).toMatchObject([{ name: 'PS02', revision: hers }])
    await apply(project, folder, { source, force: true })
    expect(await limitsIn(project)).toEqual([9, 9])
    expect(await planOf(project, folder, { source })).toMatchObject({ differences: [], kept: [] })
  })

  it('count a change of the template on the server once, and keep it', async () => {
    const folder = stations()
    const project = await created(folder)
    const [{ id = 0 } = {}] = await project.templates.list()
    const { variables, version } = await project.templates.get({ id })
    const raised = variables.map((one) => ({ ...one, above: 6 }))
    await project.templates.edit({ id, version, variables: raised, yes: true })
    expect((await planOf(project, folder, { source })).kept).toMatchObject([
      { exactName: 'STATION' },
    ])
    folder[template] += 'PLC.TEMP;INT;;;;\n'
    folder['devices/PS01.COMEXT'] = 'name;above\nWELL.LEVEL;5\n'
    const { plan } = await apply(project, folder, { source })
    expect(plan).toMatchObject({ conflicts: [], kept: [{ exactName: 'STATION' }] })
    expect(await limitsIn(project)).toEqual([5, 6])
  })

  it('keep the names that the server has given, and their presets', async () => {
    const folder = stations()
    const project = await created(folder)
    await project.renames.apply({
      devices: [{ from: 'PS01', to: 'EAST' }],
      variables: [{ template: 'STATION', from: 'WELL.LEVEL', to: 'WELL.DEPTH' }],
      yes: true,
    })
    edit(folder, template, 'yes;4', 'yes;5')
    edit(folder, 'devices/devices.csv', ';1;STATION', ';2;STATION')
    const { plan } = await apply(project, folder, { source, prune: true })
    expect([plan.conflicts, plan.consequences]).toEqual([[], []])
    expect(await project.devices.list()).toMatchObject([{ shortname: 'EAST', port: 2 }, {}])
    expect(await project.presets.list()).toMatchObject([
      { trends: [{ fullVariable: 'EAST.WELL.DEPTH' }] },
    ])
    expect(await limitsIn(project)).toEqual([5, 5])
    expect(actionsOf(await planOf(project, folder, { source, prune: true }))).toEqual([])

    const exported = await contentOf(project)
    const taken = await apply(project, exported, { source, prune: true })
    expect(taken.plan).toMatchObject({ differences: [], conflicts: [], kept: [] })
  })

  it('roll back the commit that first gave a column, a key or a list', async () => {
    const first: Folder = {
      'project.json': JSON.stringify({ formatVersion: 1, name: `Stations ${++projects}` }),
      'devices/devices.csv': `shortname;identificator;port\nWELL;${nextIdentificator()};1\n`,
      'devices/WELL.COMEXT': 'name;type;alarm\nTANK.LEVEL;INT;yes\n',
      'displays/a.json': '{"name":"A"}',
    }
    const project = await created(first)
    await project.definitions.updateVariables({
      deviceVariables: [{ variable: 'WELL.TANK.LEVEL', delay: 30 }],
    })
    const before = await contentOf(project)
    const second = { ...first, 'displays/a.json': '{"name":"A","title":"Ours"}' }
    edit(second, 'devices/WELL.COMEXT', /\n(.*)\n/, ';above\n$1;9\n')
    edit(second, 'devices/devices.csv', /\n(.*)\n/, ';labels\n$1;district=East\n')
    const groups = [{ name: 'Duty', members: ['a@example.com'] }]
    editJson(second, 'project.json', (file) => Object.assign(file, { location: 'Brno', groups }))
    expect((await apply(project, second, { source })).plan.differences).toHaveLength(4)
    await apply(project, first, { source, prune: true })
    expect(await contentOf(project)).toEqual(before)
  })

  it('go back to a revision as one change, over renames, swaps and deletions', async () => {
    const folder = stations()
    const project = await created(folder)
    const [a, b] = [
      await project.displays.add({ name: 'A' }),
      await project.displays.add({ name: 'B' }),
    ]
    const [before, revision] = [await contentOf(project), await latestRevision(project)]
    const alarms = await project.definitions.listAlarms()
    edit(folder, template, 'yes;4', 'yes;5')
    await apply(project, folder, { source })
    await setAbove(project, 'PS02.WELL.LEVEL', 7)
    const swap = [
      { from: 'PS01', to: 'PS02' },
      { from: 'PS02', to: 'PS01' },
    ]
    await project.renames.apply({ devices: swap, yes: true })
    for (const [{ id }, name] of [
      [a, 'C'],
      [b, 'A'],
      [a, 'B'],
    ] as const) {
      await project.displays.edit({ id, name })
    }
    const [{ id = 0 } = {}] = await project.devices.list()
    await project.devices.remove({ id })
    await addDevice(project, 'LATER')
    await project.projects.setStatus({ status: 1 })
    const [later, head] = [await contentOf(project), await latestRevision(project)]

    const { plan } = await project.history.undoTo({ revision, dryRun: true })
    expect(plan.warnings.join()).toContain('status New')
    const done = await project.history.undoTo({ revision, expect: plan.fingerprint })
    expect(done.revision).toBe(head + 1)
    expect(await contentOf(project)).toEqual(before)
    expect(await project.definitions.listAlarms()).toEqual(alarms)
    await project.history.undoTo({ revision: head })
    expect(await contentOf(project)).toEqual(later)
    await expect(project.history.undoTo({ revision: 999 })).rejects.toThrow('999')
  })

  it('grant no access on the way back', async () => {
    const { project, user } = await addPlant(client)
    const revision = await latestRevision(project)
    const folder = await contentOf(project)
    const added = await addAccount(client, 'users')
    editJson(folder, 'project.json', (file) => {
      file.members = [{ username: added.username }]
    })
    await apply(project, folder, { prune: true })
    const { plan } = await project.history.undoTo({ revision })
    expect(plan.warnings.join()).toContain(`give access to ${user.username}`)
    expect(await project.members.listUsers()).toEqual([])
  })
})

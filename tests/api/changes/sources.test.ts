import { editDevice, type Plan, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount, addDevice, addProject } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import {
  actionsOf,
  addPlant,
  apply,
  contentOf,
  edit,
  editJson,
  exported,
  type Folder,
  latestRevision,
  nextIdentificator,
  planOf,
  problemsOf,
} from './folders.ts'

const source = 'git'
const well = (above: number | '', more = ''): string =>
  `name;type;alarm;above;below\nTANK.LEVEL;INT;yes;${above};\n${more}`

let projects = 0
function plant(device = 'WELL'): Folder {
  return {
    'project.json': JSON.stringify({ formatVersion: 1, name: `Wells ${++projects}` }),
    'devices/devices.csv': `shortname;identificator;port\n${device};${nextIdentificator()};1\n`,
    [`devices/${device}.COMEXT`]: well(4),
  }
}

const level = async (project: VelinClient) => (await project.definitions.listAlarms())[0]
const setLevel = (project: VelinClient, settings: object, device = 'WELL') =>
  project.definitions.updateVariables({
    deviceVariables: [{ variable: `${device}.TANK.LEVEL`, ...settings }],
  })
const linesOf = (changes: Plan['kept']): string[] =>
  changes.flatMap(({ name, fields = [] }) =>
    fields.map(({ part, field, before, after }) => `${name} ${part} ${field} ${before} ${after}`),
  )

describeOnBoth('a folder in git', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  async function created(folder: Folder, by = client): Promise<VelinClient> {
    const { projectId = 0 } = await apply(by, folder, { source, create: true })
    return by.forProject(projectId)
  }

  it('rolls back on a revert, writes nothing into the folder, and keeps the message', async () => {
    const folder = plant()
    const project = await created(folder)
    const nine = { ...folder, 'devices/WELL.COMEXT': well(9) }
    expect((await apply(project, nine, { source, message: 'Raise it' })).baseline).toBeUndefined()
    expect(await project.history.list({ limit: 1 })).toMatchObject([{ message: 'Raise it' }])
    await apply(project, folder, { source })
    expect(await level(project)).toMatchObject({ above: 4 })
    expect(await project.sources.list()).toMatchObject([{ name: source, revision: 4 }])
  })

  it('finds drift in columns that the files lack, and none once that is exported', async () => {
    const folder = plant()
    const project = await created(folder)
    await editDevice(project, 'WELL', { timeout: 900 })
    await setLevel(project, { delay: 30 })
    const [{ fields = [] } = {}] = (await planOf(project, folder, { drift: true })).differences
    expect(fields.map(({ field, before }) => `${field} ${before}`)).toEqual([
      'timeout 900',
      'delay 30',
    ])
    expect(actionsOf(await planOf(project, await exported(project), { drift: true }))).toEqual([])
  })

  it('remembers an apply that changed nothing, without consent, and never a plan', async () => {
    const folder = plant()
    const project = await created(folder)
    await setLevel(project, { above: 7 })
    const seven = { ...folder, 'devices/WELL.COMEXT': well(7) }
    await planOf(project, seven, { source })
    expect(actionsOf(await planOf(project, folder, { source }))).toEqual([])
    expect(await apply(project, seven, { source, yes: false })).toMatchObject({ revision: null })
    expect(actionsOf(await planOf(project, folder, { source }))).toEqual(['change device WELL'])
  })

  it.each([source, undefined])(
    'keeps her field through later applies, and forces only the clash (source: %s)',
    async (source) => {
      const folder = plant()
      const { projectId = 0 } = await apply(client, folder, { source, create: true })
      const project = client.forProject(projectId)
      await setLevel(project, { above: 7, below: 1 })
      const hers = await latestRevision(project)
      for (const more of ['PLC.TEMP;INT\n', 'PLC.TEMP;REAL\n']) {
        folder['devices/WELL.COMEXT'] = well(4, more)
        const { applied, plan } = await apply(project, folder, { source })
        expect([applied, plan.differences[0]?.fields.length]).toEqual([true, 1])
        expect(plan.kept).toMatchObject([{ name: 'WELL', revision: hers }])
      }
      expect(await planOf(project, folder, { source })).toMatchObject({ differences: [] })

      edit(folder, 'devices/WELL.COMEXT', ';4;', ';5;')
      const { applied, plan } = await apply(project, folder, { source })
      expect([applied, plan.conflicts[0]?.revision]).toEqual([false, hers])
      expect(linesOf(plan.conflicts)).toEqual(['WELL TANK.LEVEL above 7 5'])
      const { id } = (await level(project)) ?? {}
      const forced = await apply(project, folder, { source, force: true })
      expect(await level(project)).toMatchObject({ id, above: 5, below: 1 })
      expect(linesOf(forced.plan.kept)).toEqual(['WELL TANK.LEVEL below null 1'])
      await apply(project, folder, { source, overwrite: true })
      expect(await level(project)).toMatchObject({ above: 5, below: null })
    },
  )

  it('merges elements, presets, members and the fields of the project', async () => {
    const { project, display, user } = await addPlant(client)
    const folder = await exported(project)
    const box = { text: 'Flow', variable: 'BOILER.K1.TEMP', custom: { kept: true } }
    const elements = { textBox: [{ ...box, text: 'Hers' }, { text: 'Note' }] }
    await project.displays.edit({ id: display.id, name: 'Renamed', elements })
    await project.projects.edit({ name: (await project.projects.info()).name, location: 'Brno' })
    await project.projects.setStatus({ status: 2 })
    editJson(folder, 'displays/Hall; east.json', (file) => {
      file.elements.textBox = [
        { text: 'Title', width: 9 },
        { ...box, custom: { kept: false } },
      ]
    })
    editJson(folder, 'project.json', (file) => {
      file.description = 'Ours'
      file.members.find(({ role }: { role: string }) => role === 'user').level = 2
    })
    const { plan, applied } = await apply(project, folder, { prune: true })
    expect([applied, plan.kept.map(({ kind }) => kind)]).toEqual([true, ['project', 'display']])
    expect(linesOf(plan.kept.slice(0, 1))).toEqual([expect.stringMatching(/location +Brno$/)])
    const content = await contentOf(project)
    expect(JSON.parse(content['displays/Renamed.json'] ?? '').elements.textBox).toEqual([
      { text: 'Title', width: 9 },
      { ...box, text: 'Hers', custom: { kept: false } },
      { text: 'Note' },
    ])
    expect(JSON.parse(content['project.json'] ?? '')).toMatchObject({
      location: 'Brno',
      description: 'Ours',
      members: [{}, { username: user.username, level: 2, extraConf: 'BOILER=K1||Renamed' }],
    })
    expect(actionsOf(await planOf(project, folder, { prune: true }))).toEqual([])
  })

  it('shows as drift whatever differs, but not the status', async () => {
    const folder = plant()
    const project = await created(folder)
    await project.projects.setStatus({ status: 1 })
    expect(await planOf(project, folder, { source })).toMatchObject({ kept: [] })
    expect(actionsOf(await planOf(project, folder, { drift: true }))).toEqual([])
    await setLevel(project, { above: 7 })
    await addDevice(project, 'HERS')
    const { plan, applied } = await apply(project, folder, { source, drift: true })
    expect([applied, actionsOf(plan)]).toEqual([
      false,
      ['remove device HERS', 'change device WELL'],
    ])
  })

  it('lets two sources share a project, until one is forgotten', async () => {
    const east = plant()
    const project = await created(east)
    const west = { ...plant('WEST'), 'project.json': east['project.json'] ?? '' }
    const { plan } = await apply(project, west, { source: 'west', prune: true })
    expect(actionsOf(plan)).toEqual(['add device WEST'])
    expect(plan.warnings.join()).toMatch(/"west" has not been applied.*knows: git.*such as WELL/)
    expect(actionsOf(await planOf(project, east, { source, prune: true }))).toEqual([])
    await project.sources.forget({ name: 'GIT' })
    expect(actionsOf(await planOf(project, west, { source: 'west', prune: true }))).toEqual([
      'remove device WELL',
    ])
    await expect(project.sources.forget({ name: source })).rejects.toThrow('no source "git"')
    await expect(apply(project, west, { source: '' })).rejects.toThrow('name of a source')
  })

  it('adds no project for a plan, without consent or for a folder that fails', async () => {
    const folder = plant()
    const before = await client.projects.list()
    const plan = await planOf(client, folder, { create: true })
    expect(actionsOf(plan)).toEqual([`add project Wells ${projects}`, 'add device WELL'])
    expect(plan.warnings.join()).toContain('status is New')
    expect((await apply(client, folder, { create: true, yes: false })).applied).toBe(false)
    const broken = { ...folder, 'displays/a.json': '{' }
    expect(await problemsOf(apply(client, broken, { create: true }))).toHaveLength(1)
    expect(await client.projects.list()).toEqual(before)

    await apply(client, folder, { create: true, yes: false, expect: plan.fingerprint })
    expect(await client.projects.list()).toHaveLength(before.length + 1)
    await expect(planOf(client, folder, { create: true })).rejects.toMatchObject({
      code: 'duplicate',
    })
  })

  it('shows that a folder would rename the project', async () => {
    const { project } = await addProject(client)
    expect((await planOf(project, plant())).consequences).toMatchObject([
      { exactKind: 'projectRenamed', detail: `→ Wells ${projects}` },
    ])
  })

  it('spares the caller in a prune, and other admins where only operators are listed', async () => {
    const { project, projectId, user } = await addPlant(client)
    const eva = await addAccount(client, 'admins')
    await project.members.addAdmin(eva)
    const hers = (await server.signIn(eva)).client.forProject(projectId)
    const folder = await contentOf(project)
    editJson(folder, 'project.json', (file) => {
      file.members = [{ username: user.username }]
    })
    const { plan } = await apply(hers, { ...folder }, { prune: true })
    expect(actionsOf(plan)).toEqual([])
    expect(plan.warnings.join()).toMatch(/You stay an admin.*these stay: root/)
    expect(actionsOf(await planOf(project, folder, { prune: true }))).toEqual([
      `remove member ${eva.username}`,
    ])
  })

  it('remembers for a client that cannot write .velin/, and for that admin only', async () => {
    const first = plant()
    const { projectId = 0 } = await apply(client, first, { create: true })
    const project = client.forProject(projectId)
    for (const above of [9, 12]) {
      await apply(project, { ...first, 'devices/WELL.COMEXT': well(above) }, { remember: true })
      expect(await level(project)).toMatchObject({ above })
    }
    const eva = await addAccount(client, 'admins')
    await project.members.addAdmin(eva)
    const hers = (await server.signIn(eva)).client.forProject(projectId)
    expect(actionsOf(await planOf(hers, first, { remember: true }))).toEqual([])
    expect(await project.sources.list()).toEqual([])
  })
})

import { createClient, type Plan, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { fakeDevice } from '../../support/device.ts'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import {
  apply,
  consequencesOf,
  contentOf,
  edit,
  editJson,
  type Folder,
  latestRevision,
  nextIdentificator,
  planOf,
} from './folders.ts'

const [template, devicesFile] = ['templates/STATION.COMEXT', 'devices/devices.csv']
const git = { source: 'git', prune: true }
const sent = 'name;type\nWELL.LEVEL;INT\nP1.FAULT;BOOL\n'
const rows = (level = 'WELL.LEVEL', fault = 'P1.FAULT', stuck = 'P1.STUCK', limit = 4): string =>
  `name;type;alarm;trend;above;divider;expression;renamedFrom
${level};INT;yes;yes;4;1;;${level === 'WELL.LEVEL' ? '' : 'WELL.LEVEL'}
${fault};BOOL;yes;;;;;${fault === 'P1.FAULT' ? '' : 'P1.FAULT'}
${stuck};BOOL;yes;;;;${fault} && {device}.${level} > ${limit};${stuck === 'P1.STUCK' ? '' : 'P1.STUCK'}
`
const opened = ({ consequences }: Plan): string[] =>
  consequences
    .filter(({ exactKind }) => exactKind === 'displayOpened')
    .map(({ subject, detail }) => `${subject} ${detail}`)

describeOnBoth('stations that are running', ({ start }) => {
  let server: TestServer
  let root: VelinClient
  let token: string
  let count = 0
  beforeAll(async () => {
    server = await start()
    root = (await server.signIn()).client
    const eva = await addAccount(root, 'users', 'eva')
    token = (await createClient({ url: server.url }).runner.login(eva)).token
  })

  /** Every alarm of EAST and WEST is on, and eva sees only the first. */
  async function running(access: object = { selector: 'district=East' }, duty = {}) {
    const identificators = [nextIdentificator(), nextIdentificator()]
    const folder: Folder = {
      'project.json': JSON.stringify({
        formatVersion: 1,
        name: `Running ${++count}`,
        presets: [{ forEach: 'STATION', name: '{device}', trends: ['{device}.WELL.LEVEL'] }],
        members: [{ username: 'eva', level: 2, ...access }],
        ...duty,
      }),
      [template]: rows(),
      [devicesFile]: `shortname;identificator;port;template;labels
EAST;${identificators[0]};1;STATION;district=East
WEST;${identificators[1]};1;STATION;district=West
`,
      'displays/station.json': JSON.stringify({ forEach: 'STATION', name: '{device}' }),
    }
    const { projectId = 0 } = await apply(root, folder, { ...git, create: true })
    const project = root.forProject(projectId)
    await project.projects.setStatus({ status: 1 })
    const controllers = await Promise.all(
      identificators.map((identificator) => fakeDevice(server, { comext: sent, identificator })),
    )
    async function sendAndRead() {
      for (const one of controllers) await one.send({ 'WELL.LEVEL': 9, 'P1.FAULT': 1 })
      return project.alarms.list()
    }
    await expect.poll(sendAndRead).toHaveLength(6)
    await expect
      .poll(async () => (await project.values.list({})).filter(({ value }) => value))
      .toHaveLength(6)
    const { runner } = createClient({ url: server.url, credentials: { token }, project: projectId })
    const west = (await project.devices.list())[1]?.id ?? 0
    const seen = async () => (await runner.displays()).map(({ name }) => name)
    const codes = async () => (await project.definitions.listAlarms()).map(({ id }) => id)
    return { project, folder, controllers, runner, west, seen, codes }
  }

  it.each([4, 5])(
    'keep their Codes when names go to and fro, with a limit of %i',
    async (limit) => {
      const { project, folder, codes } = await running()
      const known = await codes()
      const renamed = { ...folder, [template]: rows('WELL.DEPTH', 'P1.TRIP', 'P1.JAM', limit) }
      edit(renamed, 'project.json', 'WELL.LEVEL', 'WELL.DEPTH')
      const tidied = { ...renamed }
      edit(tidied, template, /;[^;\n]*$/gm, '')
      for (const commit of [renamed, tidied, folder, tidied]) {
        expect(consequencesOf((await apply(project, commit, git)).plan)).toEqual([])
        expect(await codes()).toEqual(known)
      }
    },
  )

  it.each([4, 5])('get no override from the undo of such a rename, with %i', async (limit) => {
    const { project, folder, codes } = await running()
    const [before, known] = [await contentOf(project), await codes()]
    folder[template] = rows('WELL.DEPTH', 'P1.TRIP', 'P1.JAM', limit)
    await apply(project, folder, git)
    const revision = await latestRevision(project)
    await project.renames.apply({ devices: [{ from: 'EAST', to: 'MILL' }] })
    await project.history.undo({ revision })
    await project.renames.apply({ devices: [{ from: 'MILL', to: 'EAST' }] })
    expect([await contentOf(project), await codes()]).toEqual([before, known])
  })

  it('are told what a new scale does beside a rename, and nothing of a rename alone', async () => {
    const { project, folder } = await running()
    const ofScales = ({ warnings }: Plan) => warnings.filter((one) => /scale/.test(one))
    const devices = [{ from: 'EAST', to: 'MILL' }]
    expect(ofScales((await project.renames.apply({ devices })).plan)).toEqual([])
    folder[template] = rows('WELL.DEPTH').replace(';4;1;', ';4;10;')
    edit(folder, devicesFile, 'labels\n', 'labels;renamedFrom\n')
    edit(folder, devicesFile, /WEST(.*)/, 'POND$1;WEST')
    const planned = ofScales(await planOf(project, folder, git))
    expect(planned.join()).toMatch(/ends the alarm of POND.WELL.DEPTH.* 9, reads as 0.9/)
    expect(planned).toHaveLength(4)
  })

  it('tell of a return with the name and the description that they have by then', async () => {
    const { project, folder, controllers } = await running(undefined, {
      groups: [{ name: 'Duty', members: ['+420555000100'] }],
      policies: [{ name: 'All', steps: [{ after: '0s', notify: ['Duty'] }], onReturn: true }],
    })
    edit(folder, template, 'renamedFrom', 'renamedFrom;description')
    edit(folder, template, /WELL.LEVEL;INT.*/, '$&;Well of {device}')
    await apply(project, folder, git)
    await project.renames.apply({ devices: [{ from: 'EAST', to: 'MILL' }] })
    const texts = async () => (await project.notifications.list({})).map(({ text }) => text).join()
    await expect.poll(() => project.alarms.list().then(JSON.stringify)).toContain('Well of MILL')
    await controllers[0]?.send({ 'WELL.LEVEL': 1 })
    await expect.poll(texts).toContain('MILL.WELL.LEVEL Well of MILL')
  })

  it('name a preset that loses a trend while it is renamed', async () => {
    const { project, folder } = await running()
    edit(folder, template, 'INT;yes;yes', 'INT;yes;no')
    editJson(folder, 'project.json', ({ presets }) =>
      Object.assign(presets[0], { name: '{device}s' }),
    )
    expect(consequencesOf(await planOf(project, folder, git))).toContain(
      'presetTrendLost EASTs EAST.WELL.LEVEL',
    )
  })

  it.each([{ selector: 'district=East' }, { extraConf: 'EAST' }])(
    'do not show %o the history of the deleted device whose name they take',
    async (access) => {
      const { project, runner, west } = await running(access)
      await project.devices.remove({ id: west })
      await project.renames.apply({ devices: [{ from: 'EAST', to: 'WEST' }] })
      expect((await runner.alarmHistory({})).map(({ code }) => code).sort()).toEqual([1, 2, 3])
      expect((await project.alarms.history({})).length).toBeGreaterThanOrEqual(6)
    },
  )

  it('ask before a folder moves a variable into the object that an extraConf lists', async () => {
    const { project, folder } = await running({ extraConf: 'EAST=WELL' })
    folder[template] = rows('TANK.LEVEL', 'WELL.FAULT')
    const { consequences } = await planOf(project, folder, git)
    expect(consequences).toContainEqual(
      expect.objectContaining({ exactKind: 'accessWidened', detail: 'EAST.WELL.FAULT' }),
    )
  })

  it('do not say that a rename passes an edited instance by', async () => {
    const { project } = await running()
    const [{ id = 0 } = {}] = await project.presets.list()
    await project.presets.edit({ id, name: 'Mine' })
    const variables = [{ template: 'STATION', from: 'WELL.LEVEL', to: 'WELL.DEPTH' }]
    expect((await project.renames.apply({ variables })).plan.warnings).toEqual([])
    expect(await project.presets.get({ id })).toMatchObject({
      trends: [{ fullVariable: 'EAST.WELL.DEPTH' }],
    })
  })

  it('show nobody the edited display of a deleted device', async () => {
    const { project, west, seen } = await running()
    const { id = 0 } = (await project.displays.list())[1] ?? {}
    await project.displays.edit({ id, name: 'WEST', title: 'Gate code 1234' })
    const before = await contentOf(project)
    const plan = await project.changes.planDeviceRemoval({ ids: [west] })
    expect([opened(plan), plan.warnings.join()]).toEqual([[], expect.stringMatching(/off.*WEST/)])
    await project.devices.remove({ id: west })
    expect(await project.displays.get({ id })).toMatchObject({
      title: 'Gate code 1234',
      active: false,
    })
    expect(await seen()).toEqual(['EAST'])
    await project.history.undo({})
    expect([await contentOf(project), await seen()]).toEqual([before, ['EAST']])
  })

  it('open their displays to other districts only when asked, and never by an undo', async () => {
    const { project, folder, seen } = await running()
    const [{ id = 0 } = {}] = (await project.patterns.list()).displays
    const asked = await project.patterns.remove({ kind: 'display', id, detach: true })
    expect([asked.applied, opened(asked.plan)]).toEqual([false, ['eva WEST']])
    await project.patterns.remove({ kind: 'display', id, detach: true, yes: true })
    expect(await seen()).toEqual(['EAST', 'WEST'])

    const revision = await latestRevision(project)
    await apply(project, folder, { overwrite: true })
    await expect(project.history.undo({})).rejects.toThrow('eva would get to see the displays WEST')
    await expect(project.history.undoTo({ revision })).rejects.toThrow('eva would get to see')
    expect(await seen()).toEqual(['EAST'])
  })
})

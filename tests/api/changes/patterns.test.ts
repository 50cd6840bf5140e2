import { createClient, outcomeOf, uploadDisplays, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount, addProject } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import {
  apply,
  contentOf,
  edit,
  editJson,
  exported,
  type Folder,
  filesOf,
  latestRevision,
  nextIdentificator,
  planOf,
  problemsOf,
} from './folders.ts'

const displayFile = 'displays/station.json'
const devicesFile = 'devices/devices.csv'
const row = (name: string, district = 'East'): string =>
  `${name};${nextIdentificator()};5000;STATION;district=${district}\n`

const station = {
  forEach: 'STATION',
  name: '{device}',
  title: '{device} in {label.district}',
  elements: {
    textBox: [{ text: 'Level {value}', variable: '{device}.WELL.LEVEL' }],
    graph: [{ preset: '{device} trends' }],
  },
}

function plant(): Folder {
  const presets = [{ forEach: 'STATION', name: '{device} trends', trends: ['{device}.WELL.LEVEL'] }]
  return {
    'project.json': JSON.stringify({ formatVersion: 1, name: 'Stations', presets }),
    'templates/STATION.COMEXT': 'name;type;trend\nWELL.LEVEL;INT;yes\nWELL.FLOW;INT;yes\n',
    [devicesFile]: `shortname;identificator;port;template;labels\n${row('PS1')}${row('PS2')}${row('PS3', 'West')}`,
    [displayFile]: JSON.stringify(station),
  }
}

const idsOf = async (list: Promise<{ id: number; name: string }[]>) =>
  Object.fromEntries((await list).map(({ id, name }) => [name, id]))
const displaysOf = (project: VelinClient) => idsOf(project.displays.list())
const titlesOf = async (project: VelinClient) => (await project.displays.list()).map((d) => d.title)
const deviceId = async (project: VelinClient, name: string): Promise<number> =>
  (await project.devices.list()).find(({ shortname }) => shortname === name)?.id ?? 0
const trendsOf = async (project: VelinClient) =>
  (await project.presets.list()).map((one) => [one.name, ...one.trends.map((t) => t.fullVariable)])
const displayFiles = (folder: Folder): string[] =>
  Object.keys(folder).filter((name) => name.startsWith('displays/'))
const retitle = (folder: Folder, title: string): void =>
  editJson(folder, displayFile, (json) => Object.assign(json, { title }))

describeOnBoth('displays and presets with forEach', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  async function applied(folder = plant()) {
    const { project, id: projectId } = await addProject(client, 'Stations')
    const { plan } = await apply(project, folder)
    const [pattern] = (await project.patterns.list()).displays
    const ids = await displaysOf(project)
    return { project, projectId, folder, plan, ids, patternId: pattern?.id ?? 0 }
  }

  /** A project's export gives a project that exports the same, and changes nothing where it is. */
  async function expectRoundTrip(project: VelinClient): Promise<Folder> {
    const folder = await exported(project)
    expect((await planOf(project, folder, { prune: true, overwrite: true })).differences).toEqual(
      [],
    )
    const copy = await contentOf(project)
    const moved = (text = '') => text.replace(/;7\d{5};/g, ';;')
    copy[devicesFile] =
      copy[devicesFile]?.replace(/;7\d{5};/g, () => `;${nextIdentificator()};`) ?? ''
    const other = (await addProject(client, 'Stations')).project
    await apply(other, copy)
    const again = await contentOf(other)
    expect({ ...again, [devicesFile]: moved(again[devicesFile]) }).toEqual({
      ...(await contentOf(project)),
      [devicesFile]: moved(folder[devicesFile]),
    })
    const looks = async (one: VelinClient) =>
      (await one.displays.list()).map(({ name, title, instance }) => [name, title, instance?.own])
    expect(await looks(other)).toEqual(await looks(project))
    return folder
  }

  it('makes an ordinary display and preset for each device, and exports one of each', async () => {
    const { project, folder, plan, ids } = await applied()
    expect(plan.consequences).toEqual([])
    expect(await titlesOf(project)).toEqual(['PS1 in East', 'PS2 in East', 'PS3 in West'])
    expect((await project.displays.get({ id: ids.PS2 ?? 0 })).elements).toEqual({
      textBox: [{ text: 'Level {value}', variable: 'PS2.WELL.LEVEL' }],
      graph: [{ preset: 'PS2 trends' }],
    })
    expect((await trendsOf(project))[2]).toEqual(['PS3 trends', 'PS3.WELL.LEVEL'])
    const again = await planOf(project, folder, { prune: true })
    expect([again.differences, again.kept, again.left]).toEqual([[], [], []])
    expect(displayFiles(await expectRoundTrip(project))).toEqual([displayFile])
  })

  it('follows devices that direct calls add, relabel and delete, in the same revision', async () => {
    const { project, ids } = await applied()
    const first = await latestRevision(project)
    const id = await deviceId(project, 'PS2')
    await project.devices.edit({ id, port: 1, labels: { district: 'North' } })
    expect(await titlesOf(project)).toContain('PS2 in North')
    await expect(project.devices.edit({ id, port: 1, labels: {} })).rejects.toThrow(/PS2.*district/)
    await project.devices.remove({ id })
    expect(Object.keys(await displaysOf(project))).toEqual(['PS1', 'PS3'])
    expect((await trendsOf(project)).map(([name]) => name)).toEqual(['PS1 trends', 'PS3 trends'])
    expect(await latestRevision(project)).toBe(first + 2)

    await project.history.undo({})
    expect(await displaysOf(project)).toEqual(ids)
    expect((await trendsOf(project))[1]).toEqual(['PS2 trends', 'PS2.WELL.LEVEL'])
  })

  it('keeps ids when devices trade names, and when the patterns and the template are renamed', async () => {
    const { project, folder, ids } = await applied()
    const presets = await idsOf(project.presets.list())
    editJson(folder, displayFile, (json) => Object.assign(json, { name: 'Station {device}' }))
    edit(folder, 'project.json', '{device} trends', '{device} curves')
    edit(folder, displayFile, '{device} trends', '{device} curves')
    expect((await apply(project, folder)).plan.consequences).toEqual([])
    expect((await displaysOf(project))['Station PS1']).toBe(ids.PS1)
    expect((await idsOf(project.presets.list()))['PS1 curves']).toBe(presets['PS1 trends'])

    await project.displays.add({
      name: 'Overview',
      elements: { graph: [{ preset: 'PS1 curves' }] },
    })
    const swap = [
      { from: 'PS1', to: 'PS3' },
      { from: 'PS3', to: 'PS1' },
    ]
    await project.renames.apply({ devices: swap, yes: true })
    const swapped = await displaysOf(project)
    expect([swapped['Station PS3'], swapped['Station PS1']]).toEqual([ids.PS1, ids.PS3])
    const overview = await project.displays.get({ id: swapped.Overview ?? 0 })
    expect(overview.elements).toEqual({ graph: [{ preset: 'PS3 curves' }] })

    const [template] = await project.templates.list()
    await project.templates.edit({ id: template?.id ?? 0, name: 'PUMPING', yes: true })
    expect(await displaysOf(project)).toEqual(swapped)
    expect((await project.patterns.list()).displays).toMatchObject([
      { forEach: 'PUMPING', instances: 3, edited: [] },
    ])
    await expectRoundTrip(project)
  })

  it("follows a variable's rename in the template", async () => {
    const { project, ids } = await applied()
    const boundIn = async (id = 0) =>
      (await project.displays.get({ id })).elements.textBox?.[0]?.variable
    const inTemplate = { template: 'STATION', from: 'WELL.LEVEL', to: 'WELL.DEPTH' }
    await project.renames.apply({ variables: [inTemplate], yes: true })
    expect(await boundIn(ids.PS1)).toBe('PS1.WELL.DEPTH')
    expect(await project.patterns.list()).toMatchObject({
      displays: [{ edited: [] }],
      presets: [{ edited: [], trends: ['{device}.WELL.DEPTH'] }],
    })
    await project.history.undo({})
    expect(await boundIn(ids.PS1)).toBe('PS1.WELL.LEVEL')
    expect((await trendsOf(project))[0]).toEqual(['PS1 trends', 'PS1.WELL.LEVEL'])
  })

  it('keeps an edited instance through applies, says that they pass it by, and exports it', async () => {
    const { project, folder, ids, patternId } = await applied()
    const id = ids.PS2 ?? 0
    const first = await latestRevision(project)
    await project.displays.edit(await project.displays.get({ id }))
    expect(await latestRevision(project)).toBe(first)
    await project.displays.edit({ id, name: 'Old mill', title: 'Mine' })

    retitle(folder, 'Station {device}')
    const { plan } = await apply(project, folder, { prune: true })
    expect(plan.warnings.join()).toMatch(/passes by .*Old mill/)
    expect(plan.kept).toMatchObject([{ name: 'Old mill', action: 'change' }])
    await apply(project, folder, { prune: true })
    expect((await titlesOf(project)).sort()).toEqual(['Mine', 'Station PS1', 'Station PS3'])

    const whole = await expectRoundTrip(project)
    expect(whole['displays/Old mill.json']).toContain('"insteadOf": "PS2"')
    delete whole['displays/Old mill.json']
    await apply(project, whole)
    expect(await displaysOf(project)).toEqual(ids)
    expect(await titlesOf(project)).toContain('Station PS2')

    await project.history.undo({})
    expect(await titlesOf(project)).toContain('Mine')
    await project.patterns.reset({ kind: 'display', id: patternId, devices: ['ps2'] })
    expect(await titlesOf(project)).toContain('Station PS2')
  })

  it('lets a file take the place of an instance, until the file goes again', async () => {
    const { project, folder, ids } = await applied()
    folder['displays/PS2.json'] = JSON.stringify({ name: 'PS2', title: 'Special' })
    expect((await apply(project, folder)).plan.conflicts).toEqual([])
    retitle(folder, 'New')
    edit(folder, displayFile, 'Level {value}', 'Depth')
    await apply(project, folder)
    const { elements } = await project.displays.get({ id: ids.PS2 ?? 0 })
    expect(elements.textBox).toEqual([{ text: 'Depth', variable: 'PS2.WELL.LEVEL' }])
    expect(await titlesOf(project)).toEqual(['New', 'Special', 'New'])
    delete folder['displays/PS2.json']
    await apply(project, folder)
    expect(await titlesOf(project)).toEqual(['New', 'New', 'New'])
    editJson(folder, displayFile, (json) => delete json.title)
    await apply(project, folder)
    expect(await titlesOf(project)).toEqual(['', '', ''])
    expect(await displaysOf(project)).toEqual(ids)
  })

  it('takes over the displays that a script had written, with their ids', async () => {
    const folder = plant()
    delete folder[displayFile]
    for (const name of ['PS1', 'PS2']) folder[`displays/${name}.json`] = JSON.stringify({ name })
    const { project, ids } = await applied(folder)
    for (const name of displayFiles(folder)) delete folder[name]
    folder[displayFile] = JSON.stringify(station)
    await apply(project, folder, { prune: true })
    expect(await displaysOf(project)).toMatchObject(ids)
    expect(await titlesOf(project)).toEqual(['PS1 in East', 'PS2 in East', 'PS3 in West'])
  })

  it('remembers a deleted or moved instance in its pattern', async () => {
    const { project, folder, ids, patternId } = await applied()
    await project.displays.remove({ id: ids.PS1 ?? 0 })
    await project.displays.reorder({ displays: [{ id: ids.PS3 ?? 0, order: 0 }] })
    await project.presets.remove({ id: (await idsOf(project.presets.list()))['PS1 trends'] ?? 0 })
    retitle(folder, 'At {device}')
    expect((await apply(project, folder)).plan.conflicts).toEqual([])
    expect(await titlesOf(project)).toEqual(['At PS3', 'At PS2'])
    const whole = await expectRoundTrip(project)
    expect(JSON.parse(whole[displayFile] ?? '')).toMatchObject({
      except: ['PS1'],
      orders: { PS3: 0 },
    })

    await project.renames.apply({ devices: [{ from: 'PS1', to: 'PS0' }], yes: true })
    expect((await project.patterns.list()).presets).toMatchObject([{ except: ['PS0'] }])
    await project.history.undo({})
    await project.patterns.reset({ kind: 'display', id: patternId })
    expect(Object.entries(await displaysOf(project))).toEqual(Object.entries(ids))
  })

  it('undoes a change of a pattern also for later devices, and an edit beside later changes', async () => {
    const { project, folder, ids } = await applied()
    await project.displays.edit({ id: ids.PS1 ?? 0, title: 'Mine' })
    const edited = await latestRevision(project)
    retitle(folder, 'Second')
    const { revision } = await apply(project, folder)
    folder[devicesFile] += row('PS4')
    await apply(project, folder)
    await project.history.undo({ revision: edited })
    expect(await titlesOf(project)).toEqual(['Second', 'Second', 'Second', 'Second'])
    await project.history.undo({ revision: revision ?? 0 })
    expect(await titlesOf(project)).toEqual([
      'PS1 in East',
      'PS2 in East',
      'PS3 in West',
      'PS4 in East',
    ])
  })

  it('keeps what was edited when its device or pattern goes', async () => {
    const { project, ids, patternId } = await applied()
    await project.displays.edit({ id: ids.PS1 ?? 0, title: 'Mine' })
    const { plan } = await project.patterns.remove({ kind: 'display', id: patternId, yes: true })
    expect(plan.warnings.join()).toMatch(/stay without their pattern: PS1/)
    expect(await displaysOf(project)).toEqual({ PS1: ids.PS1 })
    await project.history.undo({})
    expect(await displaysOf(project)).toEqual(ids)
    expect((await project.patterns.list()).displays).toMatchObject([{ edited: ['PS1'] }])
    await project.patterns.remove({ kind: 'display', id: patternId, detach: true })
    expect((await project.displays.list()).map(({ instance }) => instance)).toEqual(
      Array(3).fill(undefined),
    )
  })

  it("keeps an edited preset, and gives the others a template's new trend", async () => {
    const { project, folder } = await applied()
    const [first] = await project.presets.list()
    await project.presets.removeTrend({
      presetId: first?.id ?? 0,
      trendId: first?.trends[0]?.id ?? 0,
    })
    edit(folder, 'templates/STATION.COMEXT', /$/, 'PLC.TEMP;INT;yes\n')
    edit(folder, 'project.json', '.LEVEL"', '.LEVEL","{device}.PLC.TEMP","{device}.PLC.TMEP"')
    const { plan } = await apply(project, folder)
    expect(plan.warnings.join()).toMatch(/PLC\.TMEP, which is no trend for PS2, PS3/)
    expect((await trendsOf(project)).slice(0, 2)).toEqual([
      ['PS1 trends'],
      ['PS2 trends', 'PS2.WELL.LEVEL', 'PS2.PLC.TEMP'],
    ])
    await expectRoundTrip(project)
  })

  it('refuses what cannot be made, naming the place', async () => {
    const { project } = await applied()
    const faultOf = (change: object): Promise<string[]> => {
      const files = filesOf({ 'a.json': JSON.stringify({ ...station, ...change }, null, 1) })
      return problemsOf(outcomeOf(uploadDisplays(project, files)))
    }
    expect((await faultOf({ forEach: 'STATON' })).join()).toMatch(
      /^a.json:2:\d+: .*Did you mean STATION/,
    )
    expect((await faultOf({ title: '{devise}' })).join()).toMatch(/^a.json:4:\d+: .*\{devise\}/)
    expect((await faultOf({ name: 'One' })).join()).toMatch(/needs a placeholder/)
    expect((await faultOf({ except: ['PS9'] })).join()).toMatch(/"PS9", which is no device/)
    expect((await faultOf({ title: '{label.town}' }))[0]).toMatch(/PS1.*town/)
    expect(await faultOf({ name: '{label.district}' })).toEqual([
      expect.stringMatching(/For PS2 it gives the name "East", as .* does for PS1/),
    ])
    const [template] = await project.templates.list()
    const removal = project.templates.remove({ ids: [template?.id ?? 0], detach: true, yes: true })
    await expect(removal).rejects.toThrow(/needs the template STATION/)
  })

  it("takes a pattern through the specification's upload too", async () => {
    const { project } = await applied()
    const files = filesOf({
      'pumps.json': JSON.stringify({ forEach: 'station', name: '{device} pumps' }),
    })
    await project.displays.addFiles({ files })
    expect(Object.keys(await displaysOf(project)).slice(3)).toEqual([
      'PS1 pumps',
      'PS2 pumps',
      'PS3 pumps',
    ])
  })

  it('shows an instance only to users who have its device, and it or its pattern', async () => {
    const user = await addAccount(client, 'users')
    const { project, projectId, folder, ids } = await applied()
    await project.projects.setStatus({ status: 1 })
    const { token } = await createClient({ url: server.url }).runner.login(user)
    const asUser = createClient({ url: server.url, credentials: { token }, project: projectId })
    async function seenWith(member: object): Promise<string[]> {
      const members = [{ username: user.username, selector: '', ...member }]
      editJson(folder, 'project.json', (json) => Object.assign(json, { members }))
      const { plan } = await apply(project, folder)
      expect(plan.consequences.filter(({ kind }) => kind === 'extraConfDangling')).toEqual([])
      return Object.keys(await idsOf(asUser.runner.displays()))
    }
    expect(await seenWith({ extraConf: 'PS1|PS3' })).toEqual(['PS1', 'PS3'])
    expect(await seenWith({ extraConf: 'PS1|PS3||PS2;PS3' })).toEqual(['PS3'])
    expect(await seenWith({ extraConf: '||{device}', selector: 'district=East' })).toEqual([
      'PS1',
      'PS2',
    ])
    await expect(asUser.runner.display({ id: ids.PS3 ?? 0 })).rejects.toThrow(/no display/)
    await expect(asUser.runner.values({ display: ids.PS3 })).rejects.toThrow(/no display/)
    expect((await exported(project))['project.json']).toContain('"||STATION/{device}"')
  })
})

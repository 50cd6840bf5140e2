import { gunzipSync, gzipSync } from 'node:zlib'
import {
  createClient,
  type DisplayElements,
  outcomeOf,
  type Plan,
  uploadDisplays,
  type VelinClient,
  validateFolder,
} from '@velin/sdk'
import { linksOfDisplay } from '@velin/sdk/internal'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount, addProject } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import {
  actionsOf,
  apply,
  edit,
  editJson,
  type Folder,
  filesOf,
  latestRevision,
  nextIdentificator,
  planOf,
} from './folders.ts'

const row = (name: string, district: string): string =>
  `${name};${nextIdentificator()};5000;STATION;district=${district}\n`
const tile = (name: string) => ({ variable: `${name}.WELL.LEVEL`, opens: name })
const linkTo = (opens: string): DisplayElements => ({ label: [{ text: 'Go', opens }] })

const station = {
  symbol: [{ symbol: 'pump', variable: '{device}.P1.RUN', faultWhen: '{device}.P1.FAULT' }],
  label: [{ opens: 'Overview' }, { opens: '{device} pumps' }],
}

const overview = {
  textBox: [tile('PS1'), tile('PS-2')],
  label: [{ text: 'Fault', visibleWhen: 'PS1.P1.FAULT || "PS-2".P1.FAULT' }],
  rectangle: [{ opens: 'PS-2' }],
}

function plant(): Folder {
  const each = (name: string, elements: object) =>
    JSON.stringify({ forEach: 'STATION', name, elements })
  return {
    'project.json': JSON.stringify({ formatVersion: 1, name: 'Stations' }),
    'templates/STATION.COMEXT':
      'name;type;alarm\nWELL.LEVEL;INT;\nP1.RUN;BOOL;\nP1.FAULT;BOOL;yes\n',
    'devices/devices.csv': `shortname;identificator;port;template;labels\n${row('PS1', 'East')}${row('PS-2', 'West')}`,
    'displays/station.json': each('{device}', station),
    'displays/pumps.json': each('{device} pumps', linkTo('{device}')),
    'displays/overview.json': JSON.stringify({ name: 'Overview', elements: overview }),
  }
}

const consequencesOf = ({ consequences }: Pick<Plan, 'consequences'>): string[] =>
  consequences.map((one) => `${one.exactKind ?? one.kind} ${one.subject}: ${one.detail}`)

/** Each display's links by its name, with a `*` on an instance that no longer follows its pattern. */
async function linksOf(project: VelinClient): Promise<Record<string, string>> {
  const entries = (await project.displays.list()).map(async ({ id, name, instance }) => {
    const { elements } = await project.displays.get({ id })
    return [instance?.own ? `${name}*` : name, linksOfDisplay(elements).join()]
  })
  return Object.fromEntries(await Promise.all(entries))
}

describeOnBoth('links and expressions of displays', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  async function applied(folder = plant()) {
    const { project, id: projectId } = await addProject(client, 'Stations')
    const { plan } = await apply(project, folder)
    const ids = new Map((await project.displays.list()).map(({ id, name }) => [name, id]))
    const idOf = (name: string) => ({ id: ids.get(name) ?? 0 })
    return { project, projectId, folder, plan, idOf, first: await linksOf(project) }
  }

  it("follow a display's rename into patterns and what came later, and back", async () => {
    const { project, folder, plan, idOf, first } = await applied()
    expect(consequencesOf(plan)).toEqual([])
    const before = await latestRevision(project)
    await project.displays.edit({ ...idOf('Overview'), name: 'Home' })
    expect(await latestRevision(project)).toBe(before + 1)
    expect(await linksOf(project)).toMatchObject({
      PS1: 'Home,PS1 pumps',
      'PS-2': 'Home,PS-2 pumps',
    })
    expect((await planOf(project, folder)).differences).toEqual([])

    await project.displays.add({ name: 'Later', elements: linkTo('home') })
    await project.history.undo({ revision: before + 1 })
    expect(await linksOf(project)).toEqual({ ...first, Later: 'Overview' })
  })

  it('that a folder adds lead to the display that it still knows by its old name', async () => {
    const { project, folder, idOf } = await applied()
    await project.displays.edit({ ...idOf('Overview'), name: 'Home' })
    folder['displays/later.json'] = JSON.stringify({ name: 'Later', elements: linkTo('Overview') })
    const label = [{ opens: '{device}' }, { opens: 'Overview' }]
    editJson(folder, 'displays/pumps.json', (json) => Object.assign(json.elements, { label }))
    expect(consequencesOf((await apply(project, folder)).plan)).toEqual([])
    expect(await linksOf(project)).toMatchObject({ Later: 'Home', 'PS1 pumps': 'PS1,Home' })
    expect((await planOf(project, folder)).differences).toEqual([])
  })

  it('follow devices that trade names, with each display once in the plan', async () => {
    const { project, idOf } = await applied()
    const stored = await project.displays.get(idOf('Overview'))
    const devices = [
      { from: 'PS1', to: 'PS-2' },
      { from: 'PS-2', to: 'PS1' },
    ]
    const { plan } = await project.renames.apply({ devices, yes: true })
    expect(actionsOf(plan).filter((one) => one.endsWith('Overview'))).toHaveLength(1)
    expect(consequencesOf(plan)).toEqual([])
    expect((await project.displays.get(idOf('Overview'))).elements).toEqual({
      textBox: [tile('PS-2'), tile('PS1')],
      label: [{ text: 'Fault', visibleWhen: '"PS-2.P1.FAULT" || PS1.P1.FAULT' }],
      rectangle: [{ opens: 'PS1' }],
    })
    expect(await linksOf(project)).toMatchObject({ PS1: 'Overview,PS1 pumps', 'PS1 pumps': 'PS1' })
    await project.history.undo({})
    expect((await project.displays.get(idOf('Overview'))).elements).toEqual(stored.elements)
  })

  it("follow a variable's rename in the template", async () => {
    const { project, idOf } = await applied()
    const variables = [{ template: 'STATION', from: 'P1.FAULT', to: 'P1.TRIP' }]
    await project.renames.apply({ variables, yes: true })
    expect(await project.displays.get(idOf('PS-2'))).toMatchObject({
      elements: { symbol: [{ faultWhen: '"PS-2".P1.TRIP' }] },
    })
    expect(await project.displays.missingVariables()).toEqual([])
    expect((await project.patterns.list()).displays).toMatchObject([{ edited: [] }, { edited: [] }])
  })

  it('follow a pattern that a folder renames, though its files have the old names', async () => {
    const { project, folder } = await applied()
    editJson(folder, 'displays/station.json', (json) =>
      Object.assign(json, { name: 'At {device}' }),
    )
    const planned = await planOf(project, folder)
    const { plan } = await apply(project, folder, { yes: false, expect: planned.fingerprint })
    expect(consequencesOf(plan)).toEqual([])
    expect(await linksOf(project)).toMatchObject({
      Overview: 'At PS1,At PS-2',
      'PS1 pumps': 'At PS1',
    })
    const again = await planOf(project, folder)
    expect([actionsOf(again), consequencesOf(again)]).toEqual([[], []])
  })

  it('are read with the new name while a folder says renamedFrom', async () => {
    const { project, folder } = await applied()
    edit(
      folder,
      'devices/devices.csv',
      /labels\nPS1(.*)\n(.*)/,
      'labels;renamedFrom\nPS9$1;PS1\n$2;',
    )
    expect(consequencesOf((await apply(project, folder)).plan)).toEqual([])
    expect((await linksOf(project)).Overview).toBe('PS9,PS-2')
    editJson(folder, 'displays/overview.json', (json) => Object.assign(json, { title: 'All' }))
    expect(consequencesOf((await apply(project, folder)).plan)).toEqual([])
    expect((await linksOf(project)).Overview).toBe('PS9,PS-2')
    expect(actionsOf(await planOf(project, folder, { overwrite: true }))).toEqual([])
  })

  it('take an instance off its pattern to follow a display that was renamed by itself', async () => {
    const { project, idOf, first } = await applied()
    await project.displays.edit({ ...idOf('PS1 pumps'), name: 'Special' })
    expect(await linksOf(project)).toMatchObject({
      'PS1*': 'Overview,Special',
      'PS-2': first['PS-2'],
    })
    await project.history.undo({})
    expect(await linksOf(project)).toEqual(first)
  })

  it('are consequences when they break, and are flagged in the list', async () => {
    const { project, folder, idOf } = await applied()
    edit(folder, 'devices/devices.csv', /PS-2;.*\n/, '')
    expect(consequencesOf(await planOf(project, folder, { prune: true }))).toEqual(
      expect.arrayContaining([
        'linkBroken Overview: PS-2',
        'bindingBroken Overview: PS-2.P1.FAULT',
      ]),
    )
    expect((await validateFolder(filesOf(folder))).warnings).toContain(
      'Displays with a link to one that the project does not have: Overview: PS-2',
    )
    const files = filesOf({
      'a.json': JSON.stringify({ name: 'PS1 pumps', active: false }),
      'b.json': JSON.stringify({ name: 'New', elements: linkTo('Ovreview') }),
    })
    const { plan } = await outcomeOf(uploadDisplays(project, files, { dryRun: true }))
    expect(consequencesOf(plan)).toEqual([
      'linkMissing New: Ovreview',
      'linkInactive PS1: PS1 pumps',
    ])

    const listed = async (name: string) =>
      (await project.displays.list()).find((one) => one.name === name)
    expect((await listed('Overview'))?.linkedFrom).toEqual(['PS-2', 'PS1'])
    await project.displays.remove(idOf('Overview'))
    expect((await listed('PS1'))?.brokenLinks).toEqual(['Overview'])
  })

  it('keep an undo from deleting a display that a later one leads to', async () => {
    const { project } = await applied()
    await project.displays.add({ name: 'Target' })
    const revision = await latestRevision(project)
    await project.displays.add({ name: 'Later', elements: linkTo('Target') })
    await expect(project.history.undo({ revision })).rejects.toThrow(/Later.*Target/)
  })

  it('give a user only what their rights let through, and follow a change of those', async () => {
    const { project, idOf } = await applied()
    await project.projects.setStatus({ status: 1 })
    const user = await addAccount(client, 'users')
    await project.members.addUser({ username: user.username, extraConf: 'PS1' })
    const { runner } = project.with({ viewAs: user.id })
    const listed = async () => (await runner.displays()).find(({ name }) => name === 'Overview')
    const shown = await runner.display(idOf('Overview'))
    expect(shown.elements).toEqual({
      textBox: [tile('PS1')],
      label: [{ text: 'Fault', visibleWhen: '0/0' }],
      rectangle: [],
    })
    expect((await listed())?.version).toBe(shown.version)
    const values = await runner.values({ display: idOf('Overview').id })
    const map = await runner.displayMap()
    expect(JSON.stringify([values, map, await runner.displays()])).not.toMatch(/PS-2|West/)
    expect(JSON.stringify(values)).toContain('PS1.P1.FAULT')
    expect(map.at(-1)).toEqual({
      ...{ ...idOf('Overview'), name: 'Overview', opens: [idOf('PS1').id], level: 0 },
      ...{ devices: ['PS1'], alarmed: [], labels: { district: ['East'] } },
    })

    await project.members.setRights({ userId: user.id, level: 3 })
    expect((await runner.displayMap()).at(-1)?.alarmed).toEqual(['PS1.P1.FAULT'])
    await project.displays.edit({ ...idOf('PS1'), active: false })
    expect((await listed())?.version).not.toBe(shown.version)
    const { textBox } = (await runner.display(idOf('Overview'))).elements
    expect(textBox).toEqual([{ variable: 'PS1.WELL.LEVEL' }])
  })

  it('are not sent to a server that would neither draw nor filter them', async () => {
    const { projectId, idOf, folder } = await applied()
    const older = createClient({
      url: server.url,
      project: projectId,
      credentials: { token: (await server.signIn()).token },
      async fetch(url, init) {
        const answer = await fetch(url, init)
        if (!String(url).endsWith('/capabilities')) return answer
        return new Response((await answer.text()).replace('"displays.map",', ''), answer)
      },
    })
    const display = { name: 'New', elements: linkTo('Overview') }
    await expect(older.displays.add(display)).rejects.toThrow('New uses "label"')
    const files = filesOf({ 'a.json': JSON.stringify(display) })
    await expect(outcomeOf(uploadDisplays(older, files))).rejects.toThrow('a.json uses "label"')
    await older.displays.edit({ ...(await older.displays.get(idOf('Overview'))), title: 'Mended' })
    expect((await older.displays.get(idOf('Overview'))).title).toBe('Mended')
    // What it holds already may be keys of a user's own, in files that it has always taken.
    expect((await planOf(older, folder)).differences).toEqual([])
  })

  it('are found in displays that a release stored, which left them out of its digests', async () => {
    const { project } = await applied()
    const [map, list] = [await project.displays.map(), await project.displays.list()]
    const backup = gunzipSync(await (await client.backups.download()).arrayBuffer()).toString()
    const earlier = backup
      .replace(/,\\"links\\":\[[^\]]*\]/g, '')
      .replace(/,\\"[\w-]+\.P1\.FAULT\\"(?=[,\]])/g, '')
    expect(
      ['links', 'PS1.WELL.LEVEL\\",\\"PS-2.WELL.LEVEL\\"]'].map((one) => earlier.includes(one)),
    ).toEqual([false, true])
    await client.backups.restore({ content: new Blob([gzipSync(earlier)]).stream() })
    expect(await project.displays.list()).toEqual(list)
    // The map is kept until the next revision.
    await project.presets.add({ name: 'Any' })
    const overviewIn = (all: typeof map) => all.find(({ name }) => name === 'Overview')
    expect(overviewIn(await project.displays.map())).toEqual(overviewIn(map))
  })
})

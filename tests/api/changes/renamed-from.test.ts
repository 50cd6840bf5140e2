import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount } from '../../support/seed.ts'
import {
  actionsOf,
  apply,
  contentOf,
  edit,
  type Folder,
  nextIdentificator,
  planOf,
  problemsOf,
} from './folders.ts'

const source = 'git'
const well = (rows = 'T.LEVEL;INT;yes;yes;;\nT.FLOW;INT;yes;;;\nT.SUM;INT;;yes;T.LEVEL + 1;') =>
  `name;type;alarm;trend;expression;renamedFrom\n${rows}\n`
const station = 'name;type;alarm;above;trend;renamedFrom\nW.LVL;INT;yes;4;yes;\n'
let count = 0

describeOnBoth('renames in a folder', ({ start }) => {
  let client: VelinClient
  let username: string
  beforeAll(async () => {
    client = (await (await start()).signIn()).client
    username = (await addAccount(client, 'users')).username
  })

  async function plant() {
    const ids = [nextIdentificator(), nextIdentificator(), nextIdentificator()]
    const list = (...rows: string[]): string =>
      `shortname;renamedFrom;template;identificator;port\n${rows.map((row, at) => `${row};${ids[at]};1\n`).join('')}`
    const folder: Folder = {
      'project.json': JSON.stringify({
        formatVersion: 1,
        name: `Renamed ${++count}`,
        presets: [
          { name: 'Levels', trends: ['WELL.T.LEVEL', 'PS1.W.LVL'] },
          { name: '{device} trends', forEach: 'STATION', trends: ['{device}.W.LVL'] },
        ],
        members: [{ username, extraConf: 'WELL=T|PS1' }],
      }),
      'templates/STATION.COMEXT': station,
      'devices/devices.csv': list('WELL;;', 'PS1;;STATION', 'PS2;;STATION'),
      'devices/WELL.COMEXT': well(),
      'devices/PS2.COMEXT': 'name;above\nW.LVL;7\n',
      'displays/hall.json': '{"name":"Hall","elements":{"textBox":[{"variable":"WELL.T.LEVEL"}]}}',
      'displays/each.json': JSON.stringify({
        name: '{device}',
        forEach: 'STATION',
        elements: { textBox: [{ variable: '{device}.W.LVL' }] },
      }),
    }
    const { projectId } = await apply(client, folder, { source, create: true })
    const project = client.forProject(projectId)
    /** Applies a commit, and sees that it loses nothing and that a second apply has nothing to do. */
    async function commit(next: Folder) {
      const { plan } = await apply(project, { ...next }, { source, prune: true })
      expect([plan.consequences, plan.conflicts]).toEqual([[], []])
      expect(actionsOf(plan).filter((one) => !one.startsWith('change'))).toEqual([])
      expect(actionsOf(await planOf(project, { ...next }, { source, prune: true }))).toEqual([])
      return plan
    }
    const state = async () => ({
      etalons: (await project.devices.list()).map(({ id, etalon }) => [id, etalon]),
      codes: (await project.definitions.listTrends()).map(({ id, active }) => [id, active]),
      displays: (await project.displays.list()).map(({ id }) => id).sort(),
    })
    const trends = async () =>
      (await project.definitions.listTrends()).map((one) => one.fullVariable).sort()
    return { project, folder, list, commit, state, trends }
  }

  it('follows renamedFrom once, reads old names as new, and goes back on a revert', async () => {
    const { project, folder, list, commit, state, trends } = await plant()
    const [content, known] = [await contentOf(project), await state()]
    const { 'devices/WELL.COMEXT': _, ...rest } = folder
    const renamed: Folder = {
      ...rest,
      'devices/devices.csv': list('MILL;WELL;', 'EAST;PS1;STATION', 'PS2;;STATION'),
      'devices/MILL.COMEXT': well(
        'T.DEPTH;INT;yes;yes;;T.LEVEL\nT.FLOW;INT;yes;;;\nT.ALL;INT;;yes;T.LEVEL + 1;T.SUM',
      ),
      'templates/STATION.COMEXT': station.replace('W.LVL', 'W.LEVEL').replace(/;\n$/, ';W.LVL\n'),
    }
    expect((await commit(renamed)).warnings.join()).toContain('are read as the new ones')
    expect(await trends()).toEqual(['EAST.W.LEVEL', 'MILL.T.ALL', 'MILL.T.DEPTH', 'PS2.W.LEVEL'])
    expect(await state()).toEqual(known)
    const after = await contentOf(project)
    expect(JSON.parse(after['project.json'])).toMatchObject({
      members: expect.arrayContaining([expect.objectContaining({ extraConf: 'MILL=T|EAST' })]),
      presets: expect.arrayContaining([
        { name: 'Levels', trends: ['MILL.T.DEPTH', 'EAST.W.LEVEL'] },
      ]),
    })
    expect(after['displays/each.json']).toContain('{device}.W.LEVEL')
    expect(after['devices/PS2.COMEXT']).toContain('W.LEVEL;7')

    const elsewhere = { ...renamed }
    edit(elsewhere, 'devices/devices.csv', /;70/g, ';90')
    edit(elsewhere, 'project.json', 'Renamed', 'Elsewhere')
    const { plan } = await apply(client, elsewhere, { create: true, dryRun: true })
    expect(plan.consequences, 'on a new server').toEqual([])
    expect(plan.warnings.join()).toContain('Where MILL is new, its etalon has the present names')

    await commit(folder)
    expect(await contentOf(project)).toEqual(content)
    // An export has no renamedFrom, and renames all the same.
    await commit(after)
    expect([await contentOf(project), await state()]).toEqual([after, known])
  })

  it('trades names once, and goes back through a chain of them', async () => {
    const { project, folder, list, commit, state } = await plant()
    const [content, known] = [await contentOf(project), await state()]
    const alarms = async () =>
      (await project.definitions.listAlarms()).map((one) => `${one.fullVariable} ${one.above}`)
    const { 'devices/PS2.COMEXT': override, ...rest } = folder
    await commit({
      ...rest,
      'devices/devices.csv': list('WELL;;', 'PS2;PS1;STATION', 'PS1;PS2;STATION'),
      'devices/PS1.COMEXT': override,
      'devices/WELL.COMEXT': well(
        'T.FLOW;INT;yes;yes;;T.LEVEL\nT.LEVEL;INT;yes;;;T.FLOW\nT.SUM;INT;;yes;T.FLOW + 1;',
      ),
      'project.json': folder['project.json']
        .replace('WELL.T.LEVEL', 'WELL.T.FLOW')
        .replaceAll('PS1', 'PS2'),
    })
    expect(await alarms()).toEqual([
      'PS2.W.LVL 4',
      'PS1.W.LVL 7',
      'WELL.T.FLOW null',
      'WELL.T.LEVEL null',
    ])
    await commit(folder)

    const called = (name: string, from = ''): Folder => ({
      ...folder,
      'devices/WELL.COMEXT': well().replace('T.FLOW;INT;yes;;;', `${name};INT;yes;;;${from}`),
    })
    for (const next of [
      called('T.B', 'T.FLOW'),
      called('T.B'),
      called('T.C', 'T.B'),
      called('T.B'),
      folder,
    ])
      await commit(next)
    expect([await contentOf(project), await state()]).toEqual([content, known])
  })

  it('keeps a rename that was made on the server, and applies the rest', async () => {
    const { project, folder, commit, state, trends } = await plant()
    const known = await state()
    await project.renames.apply({
      devices: [{ from: 'WELL', to: 'MILL' }],
      variables: [
        { device: 'WELL', from: 'T.LEVEL', to: 'T.DEPTH' },
        { template: 'STATION', from: 'W.LVL', to: 'W.LEVEL' },
      ],
    })
    expect(actionsOf(await commit(folder))).toEqual([])
    edit(folder, 'devices/WELL.COMEXT', /$/, 'T.NEW;INT;;;T.LEVEL * 3;\n')
    edit(folder, 'devices/PS2.COMEXT', '7', '8')
    folder['displays/more.json'] = folder['displays/hall.json'].replace('Hall', 'More')
    const { plan } = await apply(project, folder, { source })
    expect([plan.consequences, plan.conflicts]).toEqual([[], []])
    const content = await contentOf(project)
    expect(content['devices/MILL.COMEXT']).toContain('T.DEPTH * 3')
    expect(content['devices/PS2.COMEXT']).toContain('W.LEVEL;8')
    expect(content['displays/More.json']).toContain('MILL.T.DEPTH')
    expect(await trends()).toEqual(['MILL.T.DEPTH', 'MILL.T.SUM', 'PS1.W.LEVEL', 'PS2.W.LEVEL'])

    // The folder catches up, by hand.
    const caughtUp = Object.fromEntries(
      Object.entries(folder).map((entry) =>
        entry.map((text) =>
          text
            .replaceAll('WELL', 'MILL')
            .replaceAll('T.LEVEL', 'T.DEPTH')
            .replaceAll('W.LVL', 'W.LEVEL'),
        ),
      ),
    )
    expect(actionsOf(await commit(caughtUp))).toEqual([])
    expect((await state()).etalons).toEqual(known.etalons)
  })

  it('refuses both names, and hints at renamedFrom where it seems forgotten', async () => {
    const { project, folder, list } = await plant()
    const planned = (more: Folder, prune = false) =>
      planOf(project, { ...folder, ...more }, { source, prune })
    const rows = 'T.LEVEL;INT;;;;\nT.DEPTH;INT;;;;T.LEVEL'
    expect(await problemsOf(planned({ 'devices/WELL.COMEXT': well(rows) }))).toEqual([
      expect.stringMatching(
        /WELL.COMEXT:3:6: T.DEPTH is renamed from T.LEVEL, but the files still/,
      ),
    ])
    const twice = list('MILL;WELL;', 'PS1;;STATION', 'PS2;;STATION')
    const both = planned({ 'devices/devices.csv': twice, 'devices/MILL.COMEXT': well() })
    expect((await problemsOf(both))[0]).toContain('devices.csv:2: MILL is renamed from WELL, but')

    const forgotten = { 'devices/devices.csv': list('WELL;;', 'EAST;;STATION', 'PS2;;STATION') }
    expect((await problemsOf(planned(forgotten)))[0]).toContain(
      'write PS1 in the column renamedFrom',
    )
    expect((await planned(forgotten, true)).warnings.join()).toContain('EAST looks like PS1')
    const { warnings } = await planned({
      'templates/STATION.COMEXT': station.replace('LVL', 'X'),
      'devices/PS2.COMEXT': 'name\n',
    })
    expect(warnings.filter((one) => one.includes('looks like'))).toEqual([
      expect.stringContaining('STATION.W.X looks like STATION.W.LVL'),
    ])
    const typo = well().replace('T.FLOW;INT;yes;;;', 'T.RATE;INT;yes;;;T.FLWO')
    expect((await planned({ 'devices/WELL.COMEXT': typo })).warnings.join()).toContain(
      'there is no T.FLWO to rename. Did you mean T.FLOW?',
    )
  })
})

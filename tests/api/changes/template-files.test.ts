import { exportFolder, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { releasedSdk, skipWithoutRelease } from '../../support/released-sdk.ts'
import { addProject } from '../../support/seed.ts'
import {
  apply,
  contentOf,
  type Folder,
  filesOf,
  nextIdentificator,
  planOf,
  upload,
  withoutBaseline,
} from './folders.ts'

const station = 'name;type;alarm;above\nWELL.LEVEL;REAL;yes;4\nP1.RUN;BOOL;;\nP2.RUN;BOOL;;\n'

function stationsFolder(): Folder {
  const rows = ['PS1', 'PS2'].map((name) => `${name};${nextIdentificator()};5000;STATION\n`)
  return {
    'project.json': JSON.stringify({ formatVersion: 1, name: 'Waterworks' }),
    'templates/STATION.COMEXT': station,
    'devices/devices.csv': `shortname;identificator;port;template\n${rows.join('')}`,
    'devices/PS2.COMEXT': 'name;above\nWELL.LEVEL;5\n',
    'environments/prod.csv': 'shortname;port\nPS1;6000\n',
  }
}

const limitsOf = async (project: VelinClient) =>
  (await project.definitions.listAlarms()).map(({ above }) => above)

describeOnBoth('the files of templates and environments', ({ start }) => {
  let client: VelinClient
  beforeAll(async () => {
    client = (await (await start()).signIn()).client
  })

  async function applied() {
    const { project } = await addProject(client)
    const folder = stationsFolder()
    await apply(project, folder, { env: 'prod' })
    return { project, folder }
  }

  it('give the same bytes again, also for a pin, a lack and a place', async () => {
    const { project, folder } = await applied()
    const own = 'name;type;above;after\nP2.RUN;;;none\nWELL.LEVEL;;4;\nP1.RUN;none;;\n'
    await apply(project, { ...folder, 'devices/PS1.COMEXT': own }, { env: 'prod' })
    const first = await contentOf(project)
    expect((await planOf(project, first, { env: 'prod', prune: true })).differences).toEqual([])
    await apply(project, withoutBaseline(folder), { env: 'prod' })
    await apply(project, { ...first }, { env: 'prod' })
    expect(await contentOf(project)).toEqual(first)
    expect(first['devices/PS1.COMEXT']).toMatch(/WELL.LEVEL;;4;.*P1.RUN;none;;/s)
  })

  it("leave other devices' overrides alone when a released client sends one file", async () => {
    const { project, folder } = await applied()
    const list = folder['devices/devices.csv'] ?? ''
    const files = filesOf({ 'devices.csv': list, 'PS1.COMEXT': 'name;above\nWELL.LEVEL;7\n' })
    for await (const _report of await project.changes.uploadDevices({ files }));
    expect(await limitsOf(project)).toEqual([7, 5])
  })

  const released = "a released client's prune"
  it.skipIf(skipWithoutRelease(released))(`outlast ${released}, and not today's`, async () => {
    const { project } = await addProject(client)
    const folder = stationsFolder()
    const pattern = JSON.stringify({ forEach: 'STATION', name: '{device}' })
    folder['displays/station.json'] = pattern
    await apply(project, { ...folder, 'templates/SPARE.COMEXT': station })
    const old = await releasedSdk()
    const files = await old.exportFolder(project)
    const { plan } = await old.outcomeOf(
      old.applyFolder(project, files, { prune: true, yes: true }),
    )
    expect(plan).toMatchObject({ differences: [], kept: [], left: [] })
    expect(plan.warnings).toEqual([expect.stringContaining('templates stay as they are')])
    const empty = { 'project.json': folder['project.json'] ?? '' }
    await apply(project, empty, { prune: true })
    expect(await project.templates.list()).toEqual([])
  })

  it("agree with the server once a colleague's override has left with its variable", async () => {
    const { project } = await addProject(client)
    const { 'devices/PS2.COMEXT': _own, ...folder } = stationsFolder()
    const options = { source: 'git' }
    await apply(project, folder, options)
    const deviceVariables = [{ variable: 'PS1.WELL.LEVEL', above: 7 }]
    await project.definitions.updateVariables({ deviceVariables })
    const less = { ...folder, 'templates/STATION.COMEXT': station.replace(/WELL.*\n/, '') }
    expect((await apply(project, less, options)).plan.kept).toEqual([])
    expect(await planOf(project, less, options)).toMatchObject({ differences: [], kept: [] })
  })

  it('still apply after their template was renamed on the server', async () => {
    const { project } = await addProject(client)
    const folder = stationsFolder()
    folder['displays/station.json'] = JSON.stringify({ forEach: 'STATION', name: '{device}' })
    const options = { source: 'git', prune: true }
    await apply(project, folder, options)
    const [{ id = 0 } = {}] = await project.templates.list()
    await project.templates.edit({ id, name: 'PUMPING' })
    folder['templates/STATION.COMEXT'] = station.replace(';4', ';6')
    folder['devices/devices.csv'] += `PS3;${nextIdentificator()};5000;STATION\n`
    const { plan } = await apply(project, folder, options)
    expect(plan.kept).toMatchObject([{ exactKind: 'template', exactName: 'PUMPING' }])
    expect(await limitsOf(project)).toEqual([6, 5, 6])
    expect(await project.displays.list()).toHaveLength(3)
  })

  it('do not call the caller one whom a prune would remove', async () => {
    const { project, folder } = await applied()
    const main = JSON.stringify({ formatVersion: 1, name: 'Waterworks', members: [] })
    const bare = { ...withoutBaseline(folder), 'project.json': main }
    expect((await planOf(project, bare, { env: 'prod' })).left).toEqual([])
  })

  it('tell where overrides go when they are given as new files', async () => {
    const { project } = await applied()
    const [{ id = 0 } = {}] = await project.devices.list()
    const files = filesOf({ 'PS1.COMEXT': 'name;above\nWELL.LEVEL;7\n' })
    const refusal = await project.changes.replaceDeviceFiles({ id, files }).catch(String)
    expect(refusal).toContain('Send overrides with velin device upload')
  })

  it('hold up to a thousand templates', async () => {
    const many = Array.from({ length: 1000 }, (_, n) => [`templates/T${n}.COMEXT`, station])
    const { project, folder } = await applied()
    const plan = planOf(project, { ...folder, ...Object.fromEntries(many) }, { env: 'prod' })
    await expect(plan).rejects.toThrow('A project holds up to 1000 templates.')
  })

  it('keep the meaning of a whole file from before the template', async () => {
    const { project } = await applied()
    const whole = station.replace(';4', ';').replace('P2.RUN;BOOL;;\n', '')
    await upload(project, { 'PS1.COMEXT': whole }, { yes: true })
    expect(await limitsOf(project)).toEqual([null, 5])
    expect(await project.devices.list()).toMatchObject([
      { variableCount: 2, template: 'STATION' },
      {},
    ])
  })

  it('are not sent to a server that would pass over them', async () => {
    const { project } = await addProject(client)
    const older: VelinClient = Object.assign(Object.create(project), {
      supports: async (feature: string) => feature.startsWith('changes.'),
    })
    const { 'project.json': _main, ...files } = stationsFolder()
    const refusal = { code: 'unsupported' }
    await expect(upload(older, files)).rejects.toMatchObject(refusal)
    const { 'devices/devices.csv': _list, ...unused } = stationsFolder()
    await expect(apply(older, unused)).rejects.toMatchObject(refusal)
    await expect(exportFolder(older, { env: 'prod' })).rejects.toMatchObject(refusal)
    expect(await project.devices.list()).toEqual([])
  })
})

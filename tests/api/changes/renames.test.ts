import type { Plan, RenameRequest, VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount, addDevice, addProject, textFile } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import { addStation } from '../../support/station.ts'
import { actionsOf, addPlant, boiler, contentOf, latestRevision, upload } from './folders.ts'

const rename = (project: VelinClient, request: RenameRequest) =>
  project.renames.apply({ ...request, yes: true })
const device = (...names: string[]): RenameRequest => ({
  devices: names.map((pair) => pair.split('>')).map(([from, to]) => ({ from, to })),
})
const variable = (owner: string, ...names: string[]): RenameRequest => ({
  variables: device(...names).devices.map((one) => ({ device: owner, ...one })),
})
const exact = ({ consequences }: Plan): string[] =>
  consequences.map((one) => `${one.exactKind ?? one.kind} ${one.subject} ${one.detail}`)
const extraConfs = async (project: VelinClient): Promise<string[]> =>
  JSON.parse((await contentOf(project))['project.json'])
    .members.filter(({ role }) => role === 'user')
    .map(({ extraConf }) => extraConf)
const etalons = async (project: VelinClient) =>
  (await project.devices.list()).map(({ etalon }) => etalon)

const well = `name;type;alarm;above;event;trend;trigger;expression;suppressWhen
TANK.LEVEL;INT;yes;4;yes;yes;3;;P1.RUN
P1.RUN;BOOL;;;;;;;
TANK.SPARE;INT;;;;;;;
SUM.TWICE;INT;;;yes;;3;TANK.LEVEL * 2;
`

describeOnBoth('renaming', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  it('keeps values, alarms, histories and trends, with the controller as it is', async () => {
    const { project, device: controller, settle } = await addStation(server, client, well)
    controller.variables = controller.variables.slice(0, 3)
    await controller.send({ 'TANK.LEVEL': 1, 'TANK.SPARE': 7 })
    await controller.send({ 'TANK.LEVEL': 9 })
    await settle()
    await expect.poll(() => project.alarms.list()).toHaveLength(1)
    const [raised] = await project.alarms.list()
    await project.alarms.acknowledge({ alarmIds: [raised.alarmId] })

    const variables = variable('PLANT1', 'TANK.LEVEL>TANK.SPARE', 'TANK.SPARE>TANK.LEVEL')
    const { plan } = await rename(project, { ...device('plant1>MILL'), ...variables })
    expect(plan.consequences).toEqual([])
    const values = async () =>
      (await project.values.list({})).map((one) => `${one.variable} ${one.value}`)
    expect(await values()).toEqual([
      'MILL.TANK.SPARE 9',
      'MILL.P1.RUN 0',
      'MILL.TANK.LEVEL 7',
      'MILL.SUM.TWICE 18',
    ])
    const name = 'MILL.TANK.SPARE'
    await expect
      .poll(() => project.alarms.list())
      .toMatchObject([{ alarmId: raised.alarmId, variable: name, state: 'acknowledged' }])
    await controller.send({ 'TANK.LEVEL': 2 })
    await expect.poll(() => project.alarms.list()).toEqual([])

    const history = await project.alarms.history({ variable: name })
    expect(history.map(({ change, device }) => `${change} ${device}`)).toEqual([
      'returned MILL',
      'acknowledged MILL',
      'raised MILL',
    ])
    expect(await project.alarms.history({ variable: 'MILL.TANK.LEVEL' })).toEqual([])
    const events = await project.events.history({ device: 'mill' })
    expect(events.filter((one) => one.variable === name).map(({ value }) => value)).toEqual([2, 9])
    expect(events).toHaveLength(4)
    const [trend] = await project.trends.read({ variables: [name] })
    expect(trend.values[0]).toBe(1)

    // The controller is to get a program with the new name, and has the old one for a while.
    const deviceVariables = [{ variable: name, sentAs: 'TANK.DEPTH' }]
    await project.definitions.updateVariables({ deviceVariables })
    await expect
      .poll(() => controller.send({ 'TANK.LEVEL': 3 }).then(values))
      .toContain('MILL.SUM.TWICE 6')

    const [{ id }] = await project.devices.list()
    expect(exact(await project.changes.planDeviceRemoval({ ids: [id] }))).toContain(
      'recordingsLost MILL TANK.SPARE',
    )
  })

  it('takes bindings, presets, expressions and extraConfs along, and an undo back', async () => {
    const { project, display } = await addPlant(client)
    await addDevice(project, 'SUM', 'name;type;expression\nA.B;INT;boiler.K1.TEMP+1\n')
    const [before, known] = [await contentOf(project), await etalons(project)]
    const request = {
      ...device('BOILER>KOTEL-1'),
      ...variable('BOILER', 'K1.TEMP>K7.FLOW', 'K1.FAULT>K7.FAULT'),
    }
    const planned = await project.renames.apply({ ...request, dryRun: true })
    expect(await contentOf(project)).toEqual(before)
    expect(planned.plan.consequences).toEqual([])
    await project.renames.apply({ ...request, expect: planned.plan.fingerprint })
    const after = await contentOf(project)
    expect(after['devices/SUM.COMEXT']).toContain('KOTEL-1"".K7.FLOW+1')
    expect(JSON.parse(after['project.json']).presets[0].trends).toEqual(['KOTEL-1.K7.FLOW'])
    expect(await extraConfs(project)).toEqual(['KOTEL-1=K7||Hall%3B east'])
    expect((await project.displays.get(display)).elements.textBox).toMatchObject([
      { variable: 'KOTEL-1.K7.FLOW', custom: { kept: true } },
    ])
    expect(await etalons(project)).toEqual(known)
    await project.history.undo({})
    expect(await contentOf(project)).toEqual(before)
  })

  it('is undone beside later changes, which follow it back, and they beside it', async () => {
    const { project } = await addPlant(client)
    const set = (name: string, settings: object) =>
      project.definitions.updateVariables({ deviceVariables: [{ variable: name, ...settings }] })
    await set('BOILER.K1.TEMP', { divider: 10 })
    const { revision } = await rename(project, {
      ...device('BOILER>PUMP', 'PUMP>BOILER'),
      ...variable('BOILER', 'K1.TEMP>K1.FLOW'),
    })
    await project.history.undo({ revision: revision - 1 })
    await set('PUMP.K1.FLOW', { phUnit: 'K' })
    const elements = { textBox: [{ variable: 'PUMP.K1.FLOW' }, { variable: 'BOILER.P1.RUN' }] }
    const later = await project.displays.add({ name: 'Later', elements })
    await project.history.undo({ revision })
    expect(await project.definitions.listTrends()).toMatchObject([
      { fullVariable: 'BOILER.K1.TEMP', phUnit: 'K', divider: 1 },
    ])
    expect((await project.displays.get(later)).elements.textBox).toMatchObject([
      { variable: 'BOILER.K1.TEMP' },
      { variable: 'PUMP.P1.RUN' },
    ])
    expect(await extraConfs(project)).toEqual(['BOILER=K1||Hall%3B east'])
  })

  it('goes back to a revision, past a variable that has taken the old name', async () => {
    const { project } = await addPlant(client)
    await addDevice(project, 'C', 'name;type;trend;expression\nA.X;INT;yes;1\n')
    const [before, revision] = [await contentOf(project), await latestRevision(project)]
    await rename(project, { ...device('C>PUMP', 'PUMP>C'), ...variable('C', 'A.X>A.Y') })
    await upload(project, { 'PUMP.COMEXT': 'name;type;expression\nA.Y;INT;1\nA.X;INT;2\n' })
    await project.history.undoTo({ revision })
    expect(await contentOf(project)).toEqual(before)
  })

  it('gives nobody access unasked, and says who loses some', async () => {
    const { project, user } = await addPlant(client, 'a-rename')
    const other = await addAccount(client, 'users', 'b-rename')
    await project.members.addUser({ username: other.username, extraConf: 'BOILER=K2|MILL' })
    const { plan } = await rename(project, device('PUMP>MILL'))
    expect(plan.warnings.join()).toContain('b-rename named MILL, which did not exist')
    expect(await extraConfs(project)).toContain('BOILER=K2|PUMP')
    await project.history.undo({})

    const move = variable('BOILER', 'K1.TEMP>K2.TEMP')
    const asked = await project.renames.apply(move)
    expect(asked.applied).toBe(false)
    expect(exact(asked.plan)).toEqual([
      'accessWidened b-rename BOILER.K2.TEMP',
      `accessNarrowed ${user.username} BOILER.K2.TEMP`,
    ])
    await rename(project, move)
    await expect(project.history.undo({})).rejects.toThrow(
      'a-rename would get to see BOILER.K1.TEMP',
    )
  })

  it('refuses what cannot be, naming the cause', async () => {
    const { project } = await addPlant(client)
    const refusals: [RenameRequest, string][] = [
      [{}, 'Name a device or a variable'],
      [device('BOILRE>X'), 'There is no device BOILRE. Did you mean BOILER?'],
      [device('BOILER>pump'), 'Another device is called pump.'],
      [device('BOILER>X', 'PUMP>x'), 'Another device is called x.'],
      [device('BOILER>X', 'boiler>Y'), 'BOILER is given two new names.'],
      [device('BOILER>A.B'), 'has a dot'],
      [variable('BOILER', 'K1.TEMP>K1.FAULT'), 'Another variable of BOILER is called K1.FAULT.'],
      [variable('BOILER', 'K1.TMEP>K1.X'), 'Did you mean K1.TEMP?'],
      [variable('BOILER', 'K1.TEMP>PUMP.K1.TEMP'), 'A variable stays in its device.'],
    ]
    for (const [request, cause] of refusals)
      await expect(rename(project, request)).rejects.toThrow(cause)
    await addDevice(project, 'C', 'name;type;expression\nA.X;INT;A.Y\nA.Y;INT;\nA.Z;INT;A.X\n')
    await upload(
      project,
      { 'C.COMEXT': 'name;type;expression\nA.X;INT;A.Y\nA.Z;INT;A.X\n' },
      { yes: true },
    )
    await expect(rename(project, variable('C', 'A.Z>A.Y'))).rejects.toThrow('C.A.X → C.A.Y')
  })

  it('stays under the controller’s old list, and follows renamedFrom in any upload', async () => {
    const { project, device: stored, display } = await addPlant(client)
    const known = await etalons(project)
    await rename(project, variable('BOILER', 'K1.TEMP>K1.FLOW', 'K2.SPARE>k2.spare'))
    const files = [textFile('BOILER.COMEXT', boiler)]
    const { plan } = await project.changes.replaceDeviceFiles({ id: stored.id, files })
    expect(actionsOf(plan)).toEqual([])
    expect(plan.warnings.join()).toContain('K1.TEMP → K1.FLOW')

    const again = 'name;type;renamedFrom\nK1.HEAT;INT;K1.FLOW\nK1.FAULT;BOOL;\nK2.SPARE;INT;\n'
    await project.devices.uploadFiles({ id: stored.id, files: [textFile('BOILER.COMEXT', again)] })
    expect((await project.displays.get(display)).elements.textBox).toMatchObject([
      { variable: 'BOILER.K1.HEAT' },
    ])
    expect(actionsOf((await upload(project, { 'BOILER.COMEXT': again })).plan)).toEqual([])
    expect(await etalons(project)).toEqual(known)
    const both = `${again.replace(';K1.FLOW', ';')}K1.TEMP;INT;\n`
    await expect(upload(project, { 'BOILER.COMEXT': both })).rejects.toThrow(
      'both K1.HEAT and K1.TEMP would be sent as K1.TEMP',
    )
  })

  it('renames a template’s variable in all instances, and makes no override', async () => {
    const { project } = await addProject(client)
    const variables = [
      { name: 'W.LVL', type: 'INT', description: 'At {device}', alarm: true, above: 4 },
      { name: 'W.HIGH', type: 'BOOL', expression: '{device}.W.LVL > 3 && W.LVL < 9' },
    ]
    const [id] = (await project.templates.add({ name: 'STATION', variables })).ids
    const devices = ['PS1', 'PS-2'].map((shortname) => ({
      shortname,
      identificator: 'auto',
      port: 1,
    }))
    await project.templates.addDevices({ id, devices })
    await project.definitions.updateVariables({
      deviceVariables: [{ variable: 'PS1.W.LVL', above: 5 }],
    })
    const [before, known] = [await contentOf(project), await etalons(project)]
    await expect(rename(project, variable('PS1', 'W.LVL>W.X'))).rejects.toThrow('template STATION')

    const ofTemplate = [{ template: 'STATION', from: 'W.LVL', to: 'W.DEPTH' }]
    await rename(project, { ...device('PS1>PS-2', 'PS-2>PS1'), variables: ofTemplate })
    const [level, high] = (await project.templates.get({ id })).variables
    const edited = [{ ...level, name: 'W.LEVEL', renamedFrom: level.name }, high]
    const { plan } = await project.templates.edit({ id, variables: edited })
    expect([plan.consequences, plan.warnings.filter((one) => /rename/.test(one))]).toEqual([[], []])
    expect(await project.definitions.listAlarms()).toMatchObject([
      { id: 1, fullVariable: 'PS-2.W.LEVEL', above: 5, longUserDesc: 'At PS-2' },
      { id: 2, fullVariable: 'PS1.W.LEVEL', above: 4, longUserDesc: 'At PS1' },
    ])
    const overrides = (await project.templates.instances({})).flatMap((one) => one.overrides)
    expect(overrides).toMatchObject([{ part: 'W.LEVEL', field: 'above' }])
    expect(await etalons(project)).toEqual(known)
    await project.history.undo({})
    await project.history.undo({})
    expect(await contentOf(project)).toEqual(before)
  })
})

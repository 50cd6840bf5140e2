import {
  createClient,
  datagramKinds,
  decodeDatagram,
  outcomeOf,
  projectStatus,
  uploadDisplays,
  type VelinClient,
} from '@velin/sdk'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { startProxy } from '../../support/proxy.ts'
import { releasedSdk, skipWithoutRelease } from '../../support/released-sdk.ts'
import { addAccount, addDevice, addProject, textFile } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import { addStation } from '../../support/station.ts'
import {
  apply,
  auto,
  contentOf,
  edit,
  editJson,
  filesOf,
  latestRevision,
  namesIn,
  planOf,
  problemsOf,
  upload,
} from './folders.ts'

const header = 'name;type;alarm;expression\n'
const well = `${header}TANK.LEVEL;INT;;\nTANK.FULL;BOOL;;TANK.LEVEL > 4\n`
const wellWithoutLevel = `${header}TANK.DEPTH;INT;;\nTANK.FULL;BOOL;;TANK.LEVEL > 4\n`
const pump = `${header}P1.RUN;BOOL;;\nP1.IDLE;BOOL;yes;WELL.TANK.FULL && !P1.RUN\n`

const lost = (subject: string, detail: string) => ({
  kind: 'bindingBroken',
  exactKind: 'inputLost',
  subject,
  detail,
})
const silenced = { kind: 'alarmSilenced', subject: 'PUMP.P1.IDLE', detail: '' }

const setExpression = (project: VelinClient, variable: string, expression: string) =>
  project.definitions.updateVariables({ deviceVariables: [{ variable, expression }] })

describeOnBoth('computed variables in a project', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  let token: string
  beforeAll(async () => {
    server = await start()
    ;({ client, token } = await server.signIn())
  })

  async function addWaterworks() {
    const { project, id } = await addProject(client)
    const ids = {
      well: (await addDevice(project, 'WELL', well)).id,
      pump: (await addDevice(project, 'PUMP', pump)).id,
    }
    return { project, id, ids }
  }

  it('may read one another across an upload, whatever its order', async () => {
    const { project } = await addProject(client)
    const files = {
      'A.COMEXT': `${header}X.IN;INT;;\nX.OUT;INT;;Z.X.OUT + 1\n`,
      'Z.COMEXT': `${header}X.OUT;INT;;a.x.in * 2\n`,
    }
    const { plan } = await upload(project, files, { ...auto, dryRun: true })
    const { applied, plan: stored } = await upload(project, files, auto)
    expect([applied, stored.consequences, stored.fingerprint]).toEqual([true, [], plan.fingerprint])
  })

  it.each([{ dryRun: true }, { yes: true }])('are refused at their cells, with %o', async (how) => {
    const { project } = await addWaterworks()
    const revision = await latestRevision(project)
    const files = {
      'd/GOOD.COMEXT': well,
      'd/NEW.COMEXT': `${header}X.A;INT;;1\n\nX.B;INT;;2 * WELL.TANK.LEVLE\n`,
      'd/WELL.COMEXT': well.replace('> 4', '> PUMP.P1.IDLE'),
    }
    expect(await problemsOf(upload(project, files, { ...auto, ...how }))).toEqual([
      'd/NEW.COMEXT:4:4: NEW.X.B: At character 5 of the expression: There is no variable WELL.TANK.LEVLE. Did you mean WELL.TANK.LEVEL?',
      'd/WELL.COMEXT:3:4: WELL.TANK.FULL: At character 14 of the expression: The variable depends on itself: WELL.TANK.FULL → PUMP.P1.IDLE → WELL.TANK.FULL.',
    ])
    expect([await latestRevision(project), await namesIn(project)]).toEqual([
      revision,
      ['WELL', 'PUMP'],
    ])
  })

  it.each([
    ['TANK.LEVEL +', 'At character 13 of the expression: A number or a name is missing'],
    ['1 + NO.SUCH.NAME', 'At character 5 of the expression: There is no variable NO.SUCH.NAME'],
    ['!TANK.FULL', 'At character 2 of the expression: The variable depends on itself'],
  ])('are refused on every route for %s', async (expression, cause) => {
    const { project, ids } = await addWaterworks()
    const revision = await latestRevision(project)
    const wrong = well.replace('TANK.LEVEL > 4', expression)
    const input = { id: ids.well, files: [textFile('WELL.COMEXT', wrong)] }
    const folder = await contentOf(project)
    edit(folder, 'devices/WELL.COMEXT', 'TANK.LEVEL > 4', expression)
    const routes = [
      () => addDevice(project, 'OTHER', wrong),
      () => project.devices.uploadFiles(input),
      () => project.devices.uploadFiles({ ...input, dryRun: true }),
      () => project.changes.replaceDeviceFiles({ ...input, yes: true }),
      () => setExpression(project, 'WELL.TANK.FULL', expression),
      () => apply(project, folder),
    ]
    for (const route of routes) {
      const refusal = { code: 'invalid', message: expect.stringContaining(cause) }
      await expect(route(), String(route)).rejects.toMatchObject(refusal)
    }
    expect(await latestRevision(project)).toBe(revision)
  })

  it('let only one of two admins write half of a cycle', async () => {
    const { project } = await addProject(client)
    for (const name of ['A', 'B']) await addDevice(project, name, `${header}X.Y;INT;;1\n`)
    const outcomes = await Promise.allSettled([
      setExpression(project, 'A.X.Y', 'B.X.Y'),
      setExpression(project, 'B.X.Y', 'A.X.Y'),
    ])
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  })

  it('are not undone into a cycle', async () => {
    const { project } = await addWaterworks()
    await setExpression(project, 'PUMP.P1.IDLE', '!P1.RUN')
    const revision = await latestRevision(project)
    await setExpression(project, 'WELL.TANK.FULL', 'PUMP.P1.IDLE')
    await expect(project.history.undo({ revision })).rejects.toMatchObject({
      code: 'conflict',
      message: expect.stringContaining('PUMP.P1.IDLE → WELL.TANK.FULL → PUMP.P1.IDLE'),
    })
  })

  it.each([
    ['is removed', wellWithoutLevel],
    ['becomes a text', well.replace('INT', 'STRING[4]')],
  ])('are a consequence, with all that reads them, when an input %s', async (_, comext) => {
    const { project } = await addWaterworks()
    const files = { 'WELL.COMEXT': comext }
    const { plan, applied } = await upload(project, files)
    expect([applied, ...plan.consequences.slice(0, 3)]).toEqual([
      false,
      silenced,
      lost('WELL.TANK.FULL', 'WELL.TANK.LEVEL'),
      lost('PUMP.P1.IDLE', 'WELL.TANK.FULL'),
    ])
    expect((await upload(project, files, { confirm: () => true })).applied).toBe(true)
    const described = comext.replace('TANK.FULL', 'TANK.NEW;INT;;1\n$&')
    const later = await upload(project, { 'WELL.COMEXT': described })
    expect([later.applied, later.plan.consequences]).toEqual([true, []])
  })

  it('outlive a deleted device, in edits, exports and undo', async () => {
    const { project, ids } = await addWaterworks()
    const expected = [silenced, lost('PUMP.P1.IDLE', 'WELL.TANK.FULL')]
    const pruned = await contentOf(project)
    delete pruned['devices/WELL.COMEXT']
    expect((await planOf(project, pruned, { prune: true })).consequences).toEqual(expected)
    const plan = await project.changes.planDeviceRemoval({ ids: [ids.well] })
    expect(plan.consequences).toEqual(expected)
    await project.devices.remove({ id: ids.well })
    const deletion = await latestRevision(project)
    expect((await project.computed.problems()).missingInputs).toEqual([
      { deviceId: ids.pump, variable: 'PUMP.P1.IDLE', input: 'WELL.TANK.FULL' },
    ])
    await setExpression(project, 'PUMP.P1.IDLE', 'WELL.TANK.FULL && P1.RUN')

    const folder = await contentOf(project)
    expect((await planOf(project, folder)).differences).toEqual([])
    const { project: copy } = await addProject(client)
    edit(folder, 'devices/devices.csv', /PUMP;\d+/, `PUMP;${8_000_000 + ids.pump}`)
    const unlisted = { ...folder }
    editJson(unlisted, 'project.json', (json) => delete json.missingInputs)
    expect(await problemsOf(apply(copy, unlisted))).toHaveLength(1)
    expect((await apply(copy, { ...folder })).plan.consequences).toEqual([
      expect.objectContaining({ exactKind: 'projectRenamed' }),
      ...expected,
    ])
    expect(await contentOf(copy)).toEqual(folder)

    await project.history.undo({ revision: deletion })
    expect((await project.computed.problems()).missingInputs).toEqual([])
    expect((await contentOf(project))['project.json']).not.toMatch('missingInputs')
  })

  it('come back with their device, also before their input does', async () => {
    const { project, ids } = await addWaterworks()
    await project.devices.remove({ id: ids.pump })
    const revision = await latestRevision(project)
    await project.devices.remove({ id: ids.well })
    const { plan } = await project.history.undo({ revision })
    expect(plan.consequences).toContainEqual(lost('PUMP.P1.IDLE', 'WELL.TANK.FULL'))
  })

  it('flag a command that is bound to one', async () => {
    const { project } = await addWaterworks()
    const command = ['PUMP.P1.RUN', 'WELL.TANK.FULL'].map((variable) => ({ variable, value: 1 }))
    const elements = { command, textBox: [{ variable: 'PUMP.P1.IDLE' }] }
    const files = filesOf({ 'hall.json': JSON.stringify({ name: 'Hall', elements }) })
    const vain = (name: string) =>
      `The display "Hall" has a command for ${name}, which is computed and cannot be written.`
    const { plan } = await outcomeOf(uploadDisplays(project, files))
    expect(plan.warnings).toEqual([vain('WELL.TANK.FULL')])
    const later = await upload(project, { 'PUMP.COMEXT': pump.replace('BOOL;;', 'BOOL;;1') })
    expect(later.plan.warnings).toContain(vain('PUMP.P1.RUN'))
    const { commands } = await project.computed.problems()
    expect(commands.map(({ variable }) => variable)).toEqual(['PUMP.P1.RUN', 'WELL.TANK.FULL'])
  })

  it('leave the etalon, the image and the addresses of commands alone', async () => {
    const sent = `${header}X.A;INT;;\nX.B;INT;;\n`
    const station = await addStation(server, client, sent, { ipAddress: '127.0.0.1' })
    const { project, projectId, id, device, settle, values } = station
    await device.send({ 'X.A': 1, 'X.B': 2 })
    await settle()
    const { etalon } = await project.devices.get({ id })
    const mixed = `${header}X.SUM;DINT;;X.A + X.B\nX.A;INT;;\nX.HALF;LREAL;;X.B / 2\nX.B;INT;;\n`
    expect((await upload(project, { 'PLANT1.COMEXT': mixed })).plan.consequences).toEqual([])
    await device.send({ 'X.A': 4, 'X.B': 7 })
    await settle()
    expect(await values()).toEqual([11, 4, 3.5, 7])
    expect(await project.devices.get({ id })).toMatchObject({ etalon, variableCount: 4 })
    expect((await project.deviceStatus.get({ id })).previousEtalon).toBeNull()
    const user = await addAccount(client, 'users')
    await project.members.addUser({ username: user.username })
    await project.members.setRights({ userId: user.id, level: 1 })
    await project.projects.setStatus({ status: projectStatus.active })
    await project.displays.add({
      name: 'Hall',
      elements: { command: [{ variable: 'PLANT1.X.B', value: 9 }] },
    })
    const { token } = await client.runner.login(user)
    const { runner } = createClient({ url: server.url, credentials: { token }, project: projectId })
    await runner.command({ variable: 'PLANT1.X.B', value: 9 })
    expect(decodeDatagram(device.received[0], [datagramKinds.write])).toMatchObject({
      etalon,
      offset: 2,
    })
  })

  it('are not sent to a server that would expect them from the controller', async () => {
    const { id } = await addProject(client)
    const proxy = await startProxy(server.url)
    onTestFinished(proxy.close)
    const limited = createClient({ url: proxy.url, credentials: { token }, project: id })
    await expect(
      upload(limited, { 'WELL.COMEXT': well }, { ...auto, dryRun: true }),
    ).rejects.toMatchObject({ code: 'unsupported', message: expect.stringContaining('TANK.FULL') })
  })

  it.skipIf(skipWithoutRelease('a lost input'))('stop an upload by the SDK of 0.1.0', async () => {
    const { id } = await addWaterworks()
    const sdk = await releasedSdk()
    const old = sdk.createClient({ url: server.url, credentials: { token }, project: id })
    const files = filesOf({ 'WELL.COMEXT': wellWithoutLevel })
    const { plan, applied } = await sdk.outcomeOf(sdk.uploadDevices(old, files))
    expect([applied, plan.consequences[1]]).toEqual([
      false,
      { kind: 'bindingBroken', subject: 'WELL.TANK.FULL', detail: 'WELL.TANK.LEVEL' },
    ])
  })
})

import { createClient, type VelinClient } from '@velin/sdk'
import { entryText, findingText, toCzech } from '@velin/sdk/internal'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { lacksTerminal, runInTerminal, Velin, velinFor } from '../cli/support/index.ts'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { addSender, addUnit, finds, meterFile, startGateway, suggestedIn } from './stage.ts'

let server: TestServer
let client: VelinClient
let token: string
let water: VelinClient
let waterId: number
let velin: Velin
/** The admin of Water alone. */
let night: Velin

beforeAll(async () => {
  server = await startServer()
  ;({ client, token } = await server.signIn())
  ;({ id: waterId, project: water } = await addProject(client, 'Water'))
  const heat = (await addProject(client, 'Heat')).project
  const login = await addAccount(client, 'admins', 'night')
  await water.members.addAdmin(login)
  velin = velinFor(server, { project: 'Water' })
  night = velinFor(server, { login })
  await addDevice(heat, 'BOILERS')
  for (const project of [water, heat]) await addDevice(project, 'TWIN')
  await addSender(server, water, 'PS17')
})
afterAll(() => server.stop())

async function follow(text: string, which = 0): Promise<void> {
  const words = (await suggestedIn(text))[which] ?? []
  await velin.ok(words.includes('--end') ? words : [...words, '--yes'])
}

describe('the name', () => {
  test.each([
    ['PS71', 1, 'None of your projects has a device "PS71". Did you mean "PS17"?'],
    ['PS71 -p Water', 1, 'Did you mean "PS17"?'],
    ['BOILERS -p Water', 1, 'BOILERS'],
    ['PS17 --around 2999-01-01', 2, 'still to come'],
  ])('why %s fails', async (words, exitCode, message) => {
    const outcome = await velin.run(`why ${words}`)
    expect(outcome).toMatchObject({
      exitCode,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  })

  test('is looked for in the saved project first, then in the others, and must be in one', async () => {
    expect(await velin.json('why TWIN')).toMatchObject({ project: 'Water', state: 'neverHeard' })
    expect(await velin.json('why boilers')).toMatchObject({ project: 'Heat', device: 'BOILERS' })
    expect((await velinFor(server).run('why TWIN')).stderr).toMatch(/-p \w+, or -p \w+/)
  })

  test("of another's project is neither found nor suggested", async () => {
    for (const name of ['BOILERS', 'BOILER'])
      expect((await night.run(`why ${name}`)).stderr).toMatch(/has a device "\w+"\.\n/)
    const { deviceId } = await velin.json('why BOILERS')
    await expect(water.why.get({ deviceId })).rejects.toMatchObject({ code: 'not-found' })
  })

  test('may be an earlier one, or that of a deleted device, which the mend brings back', async () => {
    await addSender(server, water, 'OLD')
    await velin.ok('device rename OLD NEW --yes')
    expect(await velin.json('why OLD')).toMatchObject({ device: 'NEW' })
    await velin.ok('device remove NEW --yes')
    await follow(await finds(velin, 'NEW', ['deleted']))
    expect((await velin.json('why NEW')).state).toBe('heard')
  })
})

describe('the suggested command mends', () => {
  test.each([0, 1])('a static IP that was changed (mend %i)', async (which) => {
    const station = await addSender(server, water, `IP${which}`)
    await velin.ok(`device edit IP${which} --ip-address 127.0.0.2`)
    await station.isRefused(/Wrong address/)
    await follow(await finds(velin, `IP${which}`, ['wrongAddress']), which)
    await station.isHeard()
  })

  test('numbers that went back', async () => {
    const station = await addSender(server, water, 'REPLAY', { isNew: true })
    station.device.key = (await water.deviceStatus.setKey({ id: station.id })).key
    station.device.boot = 9
    await station.isHeard()
    station.device.boot = 1
    await station.isRefused(/went back/)
    await follow(await finds(velin, 'REPLAY', ['sequenceBack']))
    await station.isHeard()
  })

  test('a unit number that was changed', async () => {
    const gateway = await startGateway()
    gateway.away.add(9)
    const id = await addUnit(water, 'UNIT', gateway, 1)
    await velin.ok('device edit UNIT --poll-unit 9')
    await follow(await finds(velin, 'UNIT', ['connectionChanged']))
    const since = Date.now()
    const heardAt = async () => Number((await water.deviceStatus.get({ id })).lastMessage)
    await expect.poll(heardAt).toBeGreaterThan(since)
  })

  test('a device that is out of service', async () => {
    await addSender(server, water, 'RESTING')
    await velin.ok('device out-of-service RESTING --until 1h --reason Repair')
    await follow(await finds(velin, 'RESTING', ['outOfService']))
    await finds(velin, 'RESTING', ['healthy'])
  })
})

test('it finds an exception, a wrong identificator, and a device that only computes', async () => {
  await addUnit(water, 'HOLED', await startGateway(), 1, `${meterFile}METER.GONE;INT;hr:500\n`)
  const { device } = await addSender(server, water, 'ASTRAY')
  await device.send({}, { identificator: 77 })
  await addDevice(water, 'SUMS', 'name;type;expression\nALL.HEAT;REAL;PS17.BOILER.FLOW_TEMP * 2\n')

  expect(await finds(velin, 'HOLED', ['readRefused'])).toMatch(/METER.GONE.*exception 2/)
  expect(await finds(velin, 'SUMS', ['computed'])).toMatch(/only computes/)
  await velin.ok('device edit ASTRAY --timeout 1')
  expect(await finds(night, 'ASTRAY', ['wrongIdentificator'])).toMatch(/identificator 77, which no/)
})

test('the timeline has commands, alarms and messages, also in Czech and for a limited token', async () => {
  const { id: deviceId, device } = await addSender(server, water, 'PUMP', {
    ipAddress: '127.0.0.1',
  })
  const variable = 'PUMP.BOILER.FLOW_TEMP'
  const elements = { command: [{ variable, min: 0, max: 99 }] }
  await water.displays.add({ name: 'Controls', active: true, elements })
  await water.projects.setStatus({ status: 1 })
  const login = await addAccount(client, 'users', 'operator')
  await water.members.addUser(login)
  await water.members.setRights({ userId: login.id, level: 1 })
  const credentials = await createClient({ url: server.url }).runner.login(login)
  await createClient({ url: server.url, credentials, project: waterId }).runner.command({
    variable,
    value: 70,
  })
  await velin.ok('alarm set PUMP.BOILER.FAULT --send-msg --sms-numbers +420000000001 --yes')
  await device.send({ 'BOILER.FAULT': 1 })

  const limited = (await velin.ok('token add monitor --read-only --only-project Water')).trim()
  const script = new Velin({ VELIN_URL: server.url, VELIN_TOKEN: limited })
  await expect
    .poll(() => script.ok('why PUMP'))
    .toMatch(/\tmessage\tMessage to \+420000000001 not sent/)
  const text = await script.ok('why PUMP')
  expect(text).toMatch(
    /\tcommand\tCommand PUMP.BOILER.FLOW_TEMP = 70 by operator: the device confirmed/,
  )
  expect(text).toMatch(/\talarm\tAlarm raised: PUMP.BOILER.FAULT = 1 · Burner fault/)

  const keyed = createClient({ url: server.url, credentials: { token }, sentenceKeys: true })
  const { findings, timeline } = await keyed.forProject(waterId).why.get({ deviceId })
  const czech = [
    ...findings.map((one) => toCzech(findingText(one, () => '02:10'))),
    ...timeline.map((one) => toCzech(entryText(one, () => '02:10'))),
  ].join('\n')
  expect(czech).toMatch(/Podle záznamů mu od 02:10 do 02:10/)
  expect(czech).toMatch(/Povel PUMP.BOILER.FLOW_TEMP = 70 \(operator\): zařízení ho potvrdilo/)
})

test.each([
  [{ onlySpecified: true }, "it answers only the specification's calls"],
  [{ onlySpecified: false, without: ['why.get'] }, 'it is an older version of Velin'],
])('an older server says that it cannot: %j', async (options, cause) => {
  const proxy = await startProxy(server.url, options)
  onTestFinished(proxy.close)
  proxy.interfere = ({ url }) => (url?.includes('/v1/why') ? 404 : undefined)
  for (const words of ['why PS17', 'why PS17 -p Water']) {
    const { stderr } = await velinFor(proxy).run(words)
    expect(stderr).toContain(`This server cannot say why a device is silent: ${cause}.`)
  }
})

test.skipIf(lacksTerminal('velin why'))('a terminal has the cause above the timeline', async () => {
  const station = await addSender(server, water, 'SHOWN')
  await velin.ok('device edit SHOWN --ip-address 127.0.0.2')
  await station.isRefused(/Wrong address/)
  const terminal = await runInTerminal(velin.with({ TZ: 'Asia/Kolkata' }), 'why SHOWN')

  expect(await terminal.waitFor('[exit 0]')).toMatch(
    /^Water: SHOWN has not been heard.*! Its datagrams.*\n {4}velin undo \d+ -p Water\n.*\n\d\d:\d\d:\d\d GMT\+5:30 ! Refused/s,
  )
})

import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { addSender, addUnit, startGateway } from '../why/stage.ts'
import {
  lacksTerminal,
  runInTerminal,
  type Terminal,
  type Velin,
  velinFor,
} from './support/index.ts'

let server: TestServer
let client: VelinClient
let velin: Velin

/** Presses keys, and waits for the screen to show something. */
async function step(terminal: Terminal, keys: string, wanted: string | RegExp): Promise<string> {
  await terminal.press(...keys.split(' '))
  return terminal.waitFor(wanted)
}

/** The UI at 80×24, once it shows the status. */
async function openUi(command: Velin, ...words: string[]): Promise<Terminal> {
  const terminal = await runInTerminal(command, ['ui', ...words])
  await terminal.waitFor(/\[0 Status\].*PROJECT/s)
  return terminal
}

beforeAll(async () => {
  server = await startServer()
  velin = velinFor(server)
  ;({ client } = await server.signIn())
})
afterAll(() => server.stop())

describe.skipIf(lacksTerminal('velin ui on call'))('velin ui on call', () => {
  test('an ordinary admin goes from the status to an alarm, to its cause, to undoing it', async () => {
    const { project } = await addProject(client, 'Waterworks')
    const login = await addAccount(client, 'admins')
    await project.members.addAdmin(login)
    const station = await addSender(server, project, 'PS17', { timeout: 2 })
    const sending = setInterval(() => void station.device.send(), 200)
    onTestFinished(() => clearInterval(sending))
    await velin.ok('project status active -p Waterworks')
    await velin.ok('device edit PS17 --ip-address 127.0.0.2 -p Waterworks')
    const [{ revision }] = await velin.json('history -p Waterworks')

    const terminal = await openUi(velinFor(server, { login }))
    await terminal.waitFor(
      /needs a person.*› ! Waterworks.*1 to acknowledge.*1 of 1 silent \(PS17\)/s,
    )
    await step(terminal, 'Enter', /Active alarms.*›.*unacknowledged +PS17/s)
    const cause = await step(terminal, 'Enter', new RegExp(`revision\\s+${revision}`))
    expect(cause).toMatch(/127\.0\.0\.2/)
    await terminal.waitFor(`u undo ${revision}`)
    await step(
      terminal,
      'u',
      new RegExp(`127\\.0\\.0\\.2.*Undo revision ${revision}\\? \\[y/N\\]`, 's'),
    )
    expect(await project.devices.get(station)).toMatchObject({ ipAddress: '127.0.0.2' })
    await step(terminal, 'y Enter', `Undid revision ${revision}`)

    // On a busy machine it would otherwise fall silent again.
    await velin.ok('device edit PS17 --timeout 5m -p Waterworks')
    await station.isHeard()
    await step(terminal, 'Escape', /Active alarms.*›.*returned +PS17/s)
    await step(terminal, 'a', 'Acknowledge PS17.')
    await step(terminal, 'Enter', 'No alarm of Waterworks is active.')
    await step(terminal, '0', 'Nothing needs a person.')
    await step(terminal, 'q', '[exit 0]')
  })

  test('the watchdog finds devices by any of their texts, and acts on the marked ones', async () => {
    const { project } = await addProject(client, 'Sewers')
    const add = (name: string, location: string, district: string) =>
      addDevice(project, name, undefined, {
        longname: `Lift ${name}`,
        location,
        labels: { district },
      })
    await add('S1', 'Harbour', 'East')
    await add('S2', 'Harbour', 'West')
    await add('S3', 'Harbour', 'East')
    await add('S4', 'Žižkov', 'East')
    await addUnit(project, 'METER', await startGateway(), 1)
    const reasons = async () =>
      (await project.deviceStatus.list()).flatMap(({ shortname, outOfService }) =>
        outOfService ? `${shortname} ${outOfService.reason}` : [],
      )

    const terminal = await openUi(velin, '-p', 'sewers')
    expect(await terminal.screen()).not.toContain('Waterworks')
    await terminal.resize(200, 50)
    await step(terminal, '2', /S4 +never heard .*Lift S4 +Žižkov +district=East/)
    await terminal.enter('/harbour district=east')
    // All in one write: each answer has to find its question.
    await terminal.type('*oPower cut\r0s\r')
    await terminal.waitFor(/is not in the future.\n Take S1, S3 out of service. Until/)
    await step(terminal, 'C-u 6 h Enter', 'S1, S3 are out of service until')
    expect(await reasons()).toEqual(['S1 Power cut', 'S3 Power cut'])

    await terminal.enter('/power !s1')
    await terminal.waitFor(/› S3 +out of service .*Power cut/)
    await step(terminal, 'O', 'S3 is in service.')
    expect(await reasons()).toEqual(['S1 Power cut'])

    await terminal.enter(':METRE')
    await terminal.waitFor('Did you mean METER?')
    await step(terminal, 'BSpace BSpace Tab Enter', /Project +Sewers/)
    await step(terminal, 'T', /METER.METER.POWER +hr:1 +0.*Read 1 variable of METER/s)
  })

  test('an action that stops halfway says what became of each device', async () => {
    const { project } = await addProject(client, 'Halfway')
    for (const name of ['H1', 'H2', 'H3']) await addDevice(project, name)
    const proxy = await startProxy(server.url, { onlySpecified: false })
    onTestFinished(() => proxy.close())
    const terminal = await openUi(velinFor(proxy), '-p', 'Halfway')
    await step(terminal, 'Enter', /Watchdog of Halfway.*H3/s)
    const isMarking = (request: string): boolean => request.includes('out-of-service')
    proxy.interfere = () => (proxy.requests.filter(isMarking).length > 1 ? 'drop' : undefined)
    await terminal.type('*oWorks\r1h\r')
    await terminal.waitFor(/OFFLINE.*no answer +mark H2.*done +mark H1.*not sent +mark H3/s)

    const status = await step(terminal, '0 0', 'Not known now. This is how it was at')
    expect(status).not.toContain('needs a person')
    proxy.interfere = undefined
    await terminal.waitFor(/needs a person.*1 out of service/s)
  })

  test('a read-only token and a server with only the 81 calls say why they do not act', async () => {
    const { project } = await addProject(client, 'Refusing')
    await addDevice(project, 'R1')
    const token = (await velin.ok('token add watcher --read-only')).trim()
    const reader = await openUi(velin.with({ VELIN_TOKEN: token }), '-p', 'Refusing')
    await step(reader, 'w', '› R1')
    await reader.type('oWorks\r1h\r')
    await reader.waitFor('The token "watcher" is read-only.')

    const proxy = await startProxy(server.url)
    onTestFinished(() => proxy.close())
    const old = await openUi(velinFor(proxy), '-p', 'Refusing')
    await old.waitFor(/too old to tell its own health.*Refusing +\? +\?/s)
    await step(old, 'w', '› R1')
    await step(old, 'o', 'This server cannot mark a device out of service')
  })
})

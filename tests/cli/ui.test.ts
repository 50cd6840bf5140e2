import { rmSync } from 'node:fs'
import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { scratchFolder, writeTree } from '../support/scratch.ts'
import { addAccount, addDevice, addProject, boilerFile } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import {
  lacksTerminal,
  openTerminal,
  runInTerminal,
  type Terminal,
  type Velin,
  velinFor,
} from './support/index.ts'
import { sendValues, writeLog } from './watched-plant.ts'

let server: TestServer
let velin: Velin
let client: VelinClient
let plant: VelinClient

const numbered = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => {
    const n = from + index
    const what = n % 10_000 === 5 ? 'WARN Refused code=-1' : 'INFO Heard'
    return `2026-03-10T08:00:00.000Z ${what} n=${n};`
  })

/** A log that is the newest until the test ends. */
function newestLog(name: string, lines: string[]): void {
  const path = writeLog(server, name, lines)
  onTestFinished(() => rmSync(path))
}

/** Presses keys, and waits for the screen to show something. */
async function step(terminal: Terminal, keys: string, wanted: string | RegExp): Promise<string> {
  await terminal.press(...keys.split(' '))
  return terminal.waitFor(wanted)
}

/** The UI, in the view that has the key 1. */
async function openUi(command = velin, options = {}): Promise<Terminal> {
  const terminal = await runInTerminal(command, 'ui', options)
  await terminal.waitFor('[0 Status]')
  await step(terminal, '1', '[1 ')
  return terminal
}

beforeAll(async () => {
  server = await startServer()
  velin = velinFor(server)
  ;({ client } = await server.signIn())
  plant = (await addProject(client, 'Plant')).project
  await sendValues(server, plant, await addDevice(plant, 'BOILER'))
  await sendValues(
    server,
    plant,
    await addDevice(plant, 'PUMP', boilerFile, { longname: '給水ポンプ' }),
    { etalon: 1 },
  )
  await plant.displays.add({ name: 'Overview' })
})
afterAll(() => server.stop())

test('without a terminal it says what to use instead', async () => {
  const stderr = expect.stringContaining('velin logs tail -f')
  expect(await velin.spawn('ui')).toMatchObject({ exitCode: 2, stdout: '', stderr })
})

describe.skipIf(lacksTerminal('velin ui'))('velin ui', () => {
  test('a log is followed, paused, and scrolled to its very top', async () => {
    newestLog('follow.log', numbered(0, 30_000))
    const terminal = await openUi()
    await terminal.waitFor('n=29999;')
    writeLog(server, 'follow.log', numbered(30_000, 30_001))
    await terminal.waitFor('n=30000;')
    await step(terminal, 'k k', /›.* n=29998;/)
    writeLog(server, 'follow.log', numbered(30_001, 30_101))
    expect(await terminal.waitFor('PAUSED +100')).not.toContain('n=30100;')
    await step(terminal, 'PageUp', /›.* n=29981;/)
    await step(terminal, 'g j', /›.* n=1;/)
    expect(await step(terminal, 'G', 'n=30100;')).toContain('FOLLOWING')
  })

  test('a filter applies as it is typed, and n and N jump through the whole log', async () => {
    newestLog('search.log', numbered(0, 30_000))
    const terminal = await openUi()
    await terminal.waitFor('n=29999;')
    await terminal.type('/refu')
    const filtered = await terminal.waitFor(/\[-1 unknown ident\] Refused code=-1 n=5;/)
    expect(filtered).not.toContain('Heard')
    await step(terminal, 'Enter c', 'n=29999;')
    await step(terminal, 'N N', /n=10004;\n›.* n=10005;\n.* n=10006;/)
    await step(terminal, 'n', /›.* n=20005;/)
    await step(terminal, 'n', 'There is no newer match.')
    await step(terminal, 'Enter', /Meaning +unknown ident\. No device has/)
    await step(terminal, 'Escape Escape G', /FOLLOWING\n/)
    await terminal.enter('/n=2999 !98')
    await terminal.waitFor(/n=29997;\n.*n=29999;/)
  })

  test('another file is picked, and scrolling leads into the one before its rotation', async () => {
    newestLog('day-2026-03-09.log', ['yesterday'])
    newestLog('day-2026-03-10.log', ['today'])
    newestLog('other.log', ['elsewhere'])
    const terminal = await openUi()
    await terminal.waitFor('elsewhere')
    await step(terminal, 'f', 'day-2026-03-09.log')
    await step(terminal, '/ 0 3 - 1 0 . Enter Enter', /yesterday\n today/)
    await step(terminal, 'k', /day-2026-03-09.log .*\n›yesterday/)
  })

  test('a regular expression that would run for ever does not freeze it', async () => {
    newestLog('trap.log', [`${'a'.repeat(60)}!`])
    const terminal = await openUi()
    await terminal.waitFor('aaa!')
    await terminal.enter('rc/(a+)+$')
    await terminal.waitFor('/(a+)+$ regex all lines')
    await step(terminal, 'c', 'takes too long')
    await step(terminal, 'Escape', /FOLLOWING\n a+!/)
  })

  test('the watchdog is live and sortable, and leads to the log lines of a device', async () => {
    const terminal = await openUi()
    const screen = await step(terminal, 'Tab', /› PUMP +never heard +Plant.*\n +BOILER +online/)
    expect(screen).toContain('[2 Watchdog]')
    await step(terminal, 'j', 'Project Plant is New, so it sends no notifications.')
    await step(terminal, 'k', /\n Etalon mismatch/)
    await step(terminal, 'd', /Code +-2 etalon mismatch/)
    const lines = await step(terminal, 'Escape Enter', '[-2] Etalon mismatch')
    expect(lines).not.toContain('Velin has started')
    await step(terminal, 'Escape s', /DEVICE↑.*\n› BOILER/)
    await step(terminal, 'S', /DEVICE↓.*\n› PUMP/)
    const added = await addDevice(plant, 'VALVE')
    await terminal.waitFor('VALVE')
    await plant.devices.remove(added)
  })

  test('a project opens down to its variables, displays and definitions', async () => {
    const terminal = await openUi()
    await step(terminal, '3', /› +\d+ +Plant/)
    const devices = await step(terminal, 'Enter', '給水ポンプ')
    const columnOfIdent = (name: string) => {
      const row = devices.split('\n').find((line) => line.includes(name)) ?? ''
      return row.replace(/[給水ポンプ]/g, '..').search(/\d{5}/)
    }
    expect(columnOfIdent('PUMP')).toBe(columnOfIdent('BOILER'))
    await step(terminal, 'Enter', /BOILER.FLOW_TEMP +INT +trend/)
    await step(terminal, 'Escape Right', 'Overview')
    await step(terminal, 'Right', 'PUMP.BOILER.FAULT')
    await step(terminal, '/ p u m p Enter', /\/pump +1\/1/)
  })

  test('an ordinary admin has no logs, and only their own projects', async () => {
    const login = await addAccount(client, 'admins')
    const { project } = await addProject(client, 'Theirs')
    await project.members.addAdmin(login)
    const own = await addDevice(project, 'OWN')
    onTestFinished(() => project.devices.remove(own))
    const terminal = await openUi(velinFor(server, { login }))
    expect(await terminal.waitFor('OWN')).not.toMatch(/Logs|PUMP| log /)
    expect(await step(terminal, 'Tab', /› +\d+ +Theirs/)).not.toContain('Plant')
  })

  async function openUpload(command: Velin, name: string, folder: string) {
    const { project } = await addProject(client, name)
    const terminal = await openUi(command)
    await step(terminal, '4', name)
    await terminal.enter(`/${name}`)
    await step(terminal, 'Enter', 'type a path')
    await terminal.enter(`o${folder}`)
    await terminal.waitFor('› Upload the devices')
    return { terminal, project }
  }

  test('an upload shows a fault, then what would change, and stores only once confirmed', async () => {
    const list = 'shortname;identificator;port\nA;801;5000\nB;802;5000\n'
    const folder = scratchFolder({
      'devices/A.COMEXT': boilerFile,
      'devices/B.COMEXT': 'name;type\nX;NOTATYPE\n',
      'devices/devices.csv': list,
      'displays/one.json': '{"name": "One"}',
    })
    const { terminal, project } = await openUpload(velin, 'Uploads', folder)
    await step(terminal, 'Enter', /invalid +B.COMEXT +line 2.*\n +valid +A.COMEXT/)
    await step(terminal, 'Enter', 'NOTATYPE')
    writeTree(folder, { 'devices/B.COMEXT': boilerFile })
    await step(terminal, 'Escape r', /add +device A.*\n +add +device B/)
    await step(terminal, 'u Enter', 'Nothing was changed.')
    expect(await project.devices.list()).toEqual([])
    await step(terminal, 'u y Enter', /stored +device A.*\n +stored +device B/)
    expect(await project.devices.list()).toHaveLength(2)

    writeTree(folder, { 'devices/B.COMEXT': boilerFile.replace('fault;yes', 'fault;no') })
    await step(terminal, 'r', /danger +B.BOILER.FAULT +Alarms that go silent/)
    await step(terminal, 'Escape j Enter', /add +display One/)
    await step(terminal, 'u y Enter', /Stored as revision \d+: 1 added/)
  })

  test('an upload with only the 81 calls shows which file failed, and why', async () => {
    const proxy = await startProxy(server.url)
    onTestFinished(() => proxy.close())
    const adds = () => proxy.requests.filter((request) => request.endsWith('/device/add')).length
    proxy.interfere = ({ url }) => (url?.endsWith('/device/add') && adds() === 2 ? 507 : undefined)
    const folder = scratchFolder({
      'C.COMEXT': boilerFile,
      'D.COMEXT': boilerFile,
      'E.COMEXT': boilerFile,
    })
    const { terminal } = await openUpload(velinFor(proxy), 'Old server', folder)
    await step(terminal, 'Enter', 'a auto ident')
    await terminal.enter('a5000')
    await terminal.waitFor('3 to add')
    await step(
      terminal,
      'u y Enter',
      /stored +device C.*\n +failed +device D.*answered 507.*\n +not stored +device E/,
    )
  })

  test('it fills the terminal, follows a resize, and shows control sequences as text', async () => {
    newestLog('wide.log', [`${'日本語'.repeat(30)} end`, 'bell\x07 \x1b[2J'])
    const terminal = await openUi(velin.with({ CI: 'true', NO_COLOR: '1' }))
    const screen = await terminal.waitFor('bell\\x07 \\x1b[2J')
    expect(screen.split('\n')).toHaveLength(24)
    expect(screen.split('\n')[2]).toBe(` ${'日本語'.repeat(13)}…`)
    expect(await terminal.screen({ colors: true })).toBe(screen)
    await step(terminal, 'w', '語 end')
    await terminal.resize(200, 40)
    await terminal.waitFor(/^(.*\n){2} (日本語){30} end\n(.*\n){36} \/ filter.*quit$/)
    await terminal.resize(20, 5)
    await terminal.waitFor('Too small.')
    await terminal.resize(40, 10)
    await terminal.waitFor(/^(.*\n){9}.*\? help {2}q quit$/)
  })

  test('a lost connection is shown, and no line is lost to it', async () => {
    newestLog('outage.log', ['before'])
    const terminal = await openUi()
    await terminal.waitFor('before')
    await server.stop()
    await terminal.waitFor(/OFFLINE.*Connection lost at/s)
    writeLog(server, 'outage.log', ['meanwhile'])
    await server.start()
    await terminal.waitFor(/History\n.*\n before\n meanwhile\n\n/)
  })

  test('pasted text is never taken for keys', async () => {
    const terminal = await openUi()
    await terminal.tmux('set-buffer', 'q\nq')
    await terminal.tmux('paste-buffer', '-p')
    await step(terminal, '?', /\n Keys /)
  })

  test.each(['q', 'C-c', 'SIGTERM', 'SIGHUP'])(
    '%s gives the terminal back as it was',
    async (way) => {
      const script = `echo earlier; was=$(stty -g); sh -c 'echo "pid $$"; exec velin ui'
      echo "[exit $?]"; [ "$was" = "$(stty -g)" ] && echo same settings; exec cat`
      const terminal = await openTerminal(velin, ['sh', '-c', script])
      await terminal.waitFor('? help')
      const hidden = await terminal.tmux('capture-pane', '-p', '-a')
      if (way.startsWith('SIG')) process.kill(Number(/pid (\d+)/.exec(hidden)?.[1]), way)
      else await terminal.press(way)
      await terminal.waitFor(/^earlier\npid \d+\n\[exit 0\]\nsame settings$/)
      const modes = '#{alternate_on} #{cursor_flag} #{wrap_flag}'
      expect(await terminal.tmux('display-message', '-p', modes)).toBe('0 1 1')
    },
  )

  test('an account that is deleted ends it with the reason', async () => {
    const login = await addAccount(client, 'admins')
    const terminal = await openUi(velinFor(server, { login }))
    await client.admins.remove(login)
    expect(await terminal.exitCode()).toBe(4)
    expect(await terminal.screen()).toMatch(/^error: /)
  })
})

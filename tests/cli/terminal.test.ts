import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { findProgram, skipWithout } from '../support/programs.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addDevice, addProject, boilerFile } from '../support/seed.ts'
import { firstAdmin, startServer, type TestServer } from '../support/server.ts'
import { lacksTerminal, openTerminal, runInTerminal, Velin, velinFor } from './support/index.ts'

describe.skipIf(lacksTerminal('commands on a terminal'))('commands on a terminal', () => {
  let server: TestServer
  let project: VelinClient
  let velin: Velin

  beforeAll(async () => {
    server = await startServer()
    const added = await addProject((await server.signIn()).client, 'North pumps')
    project = added.project
    velin = velinFor(server, { project: added.id })
    await addDevice(project, 'BOILERS', boilerFile, { longname: '日本語の長い名前'.repeat(9) })
    await addDevice(project, 'WELL', boilerFile, { longname: 'a\x1b[2Jb' })
  })
  afterAll(() => server.stop())

  test('a table fits the width, a row to a line, with control sequences made visible', async () => {
    const terminal = await runInTerminal(velin, 'device list')
    expect(await terminal.exitCode()).toBe(0)
    const lines = (await terminal.screen()).split('\n')
    expect(lines).toHaveLength(4)
    expect(lines[0]).toMatch(/^ID {2}SHORTNAME {2}LONGNAME/)
    expect(lines[1]).toMatch(/BOILERS +日本語.*… +\d+ {2}Never heard$/)
    expect(lines[2]).toContain('a\\x1b[2Jb')
    // Each of these characters takes two cells.
    const cellsBefore = (line) => line.replace(/[\u3040-\u9fff]/g, '..').indexOf('Never heard')
    expect(cellsBefore(lines[1])).toBe(lines[0].indexOf('STATUS'))
    expect(await terminal.screen({ colors: true })).toContain('\x1b[33mNever heard')
  })

  test('NO_COLOR takes the colours away', async () => {
    const terminal = await runInTerminal(velin.with({ NO_COLOR: '1' }), 'device list')
    await terminal.exitCode()
    expect(await terminal.screen({ colors: true })).not.toContain('\x1b')
  })

  test('a list longer than a screenful is whole and aligned', async () => {
    const rows = Array.from({ length: 120 }, (_, n) => `A.V${n};BOOL;yes`)
    await addDevice(project, 'MANY', ['name;type;event', ...rows].join('\n'))
    const terminal = await runInTerminal(velin, 'event list', { rows: 130 })
    await terminal.exitCode()
    const lines = (await terminal.screen()).split('\n').slice(1, -1)
    expect(lines).toHaveLength(120)
    expect(new Set(lines.map((line) => line.indexOf('rising'))).size).toBe(1)
  })

  test('login asks for the name and the password, and shows only the name', async () => {
    const fresh = new Velin({ VELIN_URL: server.url })
    const terminal = await runInTerminal(fresh, 'login')
    await terminal.waitFor('Admin name:')
    await terminal.enter(firstAdmin.username)
    await terminal.waitFor('Password:')
    await terminal.enter(firstAdmin.password)
    expect(await terminal.exitCode()).toBe(0)
    expect(await terminal.screen()).toContain('Admin name: root')
    expect(await terminal.screen()).not.toContain('horse')
    expect(readFileSync(join(fresh.env.VELIN_CONFIG_DIR, 'config.json'), 'utf8')).toContain('token')
  })

  test.each([
    { keys: ['Enter'], exitCode: 1, isKept: true },
    { keys: ['C-c'], exitCode: 130, isKept: true },
    { keys: ['y', 'Enter'], exitCode: 0, isKept: false },
  ])('answering a question with $keys exits $exitCode', async ({ keys, exitCode, isKept }) => {
    const name = `OLD${exitCode}`
    await addDevice(project, name)
    const terminal = await runInTerminal(velin, `device remove ${name}`)
    await terminal.waitFor('[y/N]')
    await terminal.press(...keys)
    expect(await terminal.exitCode()).toBe(exitCode)
    const names = (await project.devices.list()).map(({ shortname }) => shortname)
    expect(names.includes(name)).toBe(isKept)
  })

  test('progress leaves no trace, and a restore shows the backup before it asks', async () => {
    const cwd = scratchFolder()
    await velin.ok('backup b.backup', { cwd })
    const terminal = await runInTerminal(velin, 'restore b.backup', { cwd, columns: 160 })
    const asked = await terminal.waitFor('[y/N]')
    expect(asked).toMatch(/^It was taken on .* 1 project \(North pumps\).*\nReplace every project/)
    await terminal.enter('y')
    expect(await terminal.exitCode()).toBe(0)
    expect(await terminal.screen()).toMatch(/\[y\/N\] y\n✓ Restored the backup/)
    expect(await terminal.tmux('display-message', '-p', '#{cursor_flag}')).toBe('1')
  })

  const shells = {
    bash: [['bash', '--norc'], 'eval "$(velin completion bash)"'],
    zsh: [['zsh', '-f'], 'autoload compinit; compinit -u; eval "$(velin completion zsh)"'],
    fish: [['fish', '-N'], 'set fish_autosuggestion_enabled 0; velin completion fish | source'],
  }
  for (const [shell, [program, setUp]] of Object.entries(shells)) {
    const isMissing = skipWithout(findProgram(shell), `completion in ${shell}`, `install ${shell}`)

    test.skipIf(isMissing)(`${shell} completes commands, options, names and files`, async () => {
      await velin.ok('device label WELL --set district=Riverside')
      const cwd = scratchFolder({ 'METERS.COMEXT': '' })
      const terminal = await openTerminal(velin, program, { cwd, columns: 120 })
      await terminal.enter(`${setUp}; echo rea''dy`)
      await terminal.waitFor('ready')
      const completions = [
        ['velin devi', 'velin device'],
        ['velin device sho', 'velin device show'],
        ['velin device show BOI', 'velin device show BOILERS'],
        ['velin alarm set --no-inv', 'velin alarm set --no-inverse'],
        ['velin project status sus', 'velin project status suspended'],
        ['velin sms list -p Nor', 'velin sms list -p North\\ pumps'],
        ['velin preset list --project=Nor', 'velin preset list --project=North\\ pumps'],
        ['velin value list WELL.BOILER.FA', 'velin value list WELL.BOILER.FAULT'],
        ['velin device list -l district=Ri', '-l district=Riverside'],
        ['velin watchdog --selector=district=', '--selector=district=Riverside'],
        ['velin device add MET', 'velin device add METERS.COMEXT'],
      ]
      for (const [typed, completed] of completions) {
        await terminal.type(typed)
        await terminal.press('Tab')
        await terminal.waitFor(completed)
        await terminal.press('C-u')
      }
    })
  }
})

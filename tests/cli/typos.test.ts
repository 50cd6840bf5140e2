import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { readCommands } from '../../scripts/build/command.js'
import { declarationsOf } from '../../scripts/build/gather-commands.js'
import { fakeDevice } from '../support/device.ts'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { repository, startServer, type TestServer } from '../support/server.ts'
import { type Velin, velinFor } from './support/index.ts'

const entries = declarationsOf(await readCommands(repository))

const comext = `name;type;alarm;event;trend
PUMP.FAULT;BOOL;yes;yes;yes
WELL.LEVEL;INT;;;
`

let server: TestServer
let client: VelinClient
let projectId: number
let velin: Velin
beforeAll(async () => {
  server = await startServer()
  client = (await server.signIn()).client
  const { id, project } = await addProject(client)
  projectId = id
  velin = velinFor(server, { project: id })
  await addDevice(project, 'PS17', comext, { labels: { district: 'East' } })
  for (const name of ['MILL', 'DAM']) {
    const { identificator } = await addDevice(project, name, comext, { labels: { district: name } })
    const device = await fakeDevice(server, { identificator, comext })
    let fault = 0
    await vi.waitUntil(
      async () => {
        await device.send({ 'PUMP.FAULT': fault++ % 2 })
        return (await project.events.history({ device: name })).length > 0
      },
      { interval: 50, timeout: 30_000 },
    )
  }
  await velin.ok('device rename MILL FORGE --yes')
  await velin.ok('device remove DAM --yes')
  await velin.ok('preset add Levels')
}, 120_000)
afterAll(() => server.stop())

const device = ['PS71', 'PS17']
const variable = ['PS17.PUMP.FALT', 'PS17.PUMP.FAULT']

/** A typo for each argument or option that takes a name, and what it was meant to be. */
const typos: Record<string, string[]> = {
  device,
  variable,
  pattern: variable,
  alarm: variable,
  trend: variable,
  exclude: device,
  preset: ['Levls', 'Levels'],
  author: ['rot', 'root'],
  actor: ['rot', 'root'],
  selector: ['district=Eats', 'East'],
}

/** What a command needs to get as far as its names. */
const rightly: Record<string, string> = {
  device: 'PS17',
  pattern: 'PS17.PUMP.FAULT',
  preset: 'Levels',
}
const needs: Record<string, string> = {
  'alarm set': '--delay 1s',
  'event set': '--trigger any',
  'trend set': '--period 5m',
  'variable set': '--divider 2',
  'alarm shelve': '--for 1h --reason test',
  'device edit': '--location Hall',
  'device label': '--set kind=pump',
  'device out-of-service': '--until 1h --reason test',
  'device replace-files': 'examples/utility/templates/STATION.COMEXT',
  'device rename': 'NEW',
  'variable rename': 'PUMP.NEW',
  'preset edit': '--name New',
}

/** These define a name, take another kind of name under the same word, or only warn. */
const others = /^(logs|member|policy|pattern|template|ui)\b|^(device|preset) add$/

function* mistypedLines(): Generator<[string, string]> {
  for (const { path, isGroup, arguments: given = {}, options = {} } of entries) {
    const command = path.join(' ')
    if (isGroup || others.test(command)) continue
    const places = Object.keys(given).filter((key) => key in typos)
    const flags = Object.keys(options).filter((key) => key in typos && options[key]?.value)
    for (const [key, isFlag] of [...places.map((one) => [one]), ...flags.map((one) => [one, 1])]) {
      const [typo, meant = ''] = typos[key]
      const words = places.map((one, index) => {
        if (one === key && !isFlag) return typo
        const isNeeded = !given[one].optional || one === 'device' || index < places.indexOf(key)
        return isNeeded && (rightly[one] ?? typos[one][1])
      })
      const all = 'all' in options && isFlag && '--all'
      const line = [command, ...words, needs[command], all, isFlag && `--${key} ${typo}`]
      const isOwnName = command === 'variable rename' && key === 'variable'
      yield [line.filter(Boolean).join(' '), isOwnName ? 'PUMP.FAULT' : meant]
    }
  }
}

describe('a name that the project never had', () => {
  test.each([
    ...mistypedLines(),
    ['value list PS*.WELL.LEVL', 'PS*.WELL.LEVEL'],
    ['value list PS17.WELL.LEVEL PS17.WELL.LEVL --watch', 'PS17.WELL.LEVEL'],
    ['alarm history --device PS71 --csv', 'PS17'],
    ['alarm active --check -l district=East|MIL', 'MILL'],
    ['trend history PS17.PUMP.FALT --csv', 'PS17.PUMP.FAULT'],
    ['notification explain PS17.PUMP.FALT', 'PS17.PUMP.FAULT'],
    ['preset list --with PS17.PUMP.FALT', 'PS17.PUMP.FAULT'],
    ['preset add New PS17.PUMP.FALT', 'PS17.PUMP.FAULT'],
    ['template extract NEW PS71', 'PS17'],
    ['template reset PS71', 'PS17'],
    ['member show rot', 'root'],
  ])('fails velin %s, which offers %s', async (line, meant) => {
    const { exitCode, stdout, stderr } = await velin.run(line)
    expect(stderr.replaceAll('"', '')).toContain(`Did you mean ${meant}?`)
    expect([1, 2]).toContain(exitCode)
    expect(stdout).toBe('')
  })

  test('is told by a server that has only the 81 calls too', async () => {
    const proxy = await startProxy(server.url)
    const { exitCode, stderr } = await velinFor(proxy, { project: projectId }).run(
      'alarm list *.FALT',
    )
    await proxy.close()
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining('Did you mean "*.FAULT"?')])
  })
})

describe('a name that it once had', () => {
  const renamed = /MILL\S* is now FORGE\S*, renamed by root at .* \(revision \d+\)/
  const removed = /DAM\S* was removed by root at .* \(revision \d+\)/

  test.each([
    ['event history --device MILL', 'FORGE.PUMP.FAULT', renamed],
    ['alarm history --variable MILL.PUMP.FAULT --csv', 'FORGE.PUMP.FAULT', renamed],
    ['value list MILL.WELL.LEVEL', 'FORGE.WELL.LEVEL', renamed],
    ['alarm list MILL.*', 'FORGE.PUMP.FAULT', renamed],
    ['event history --device DAM', 'DAM.PUMP.FAULT', removed],
    ['event history DA*.FAULT', 'DAM.PUMP.FAULT', removed],
    ['alarm history --variable DAM', 'DAM.PUMP.FAULT', removed],
    ['device list -l district=East|DAM', 'PS17', /No device has district=DAM/],
  ])('still serves velin %s', async (line, listed, told) => {
    const { exitCode, stdout, stderr } = await velin.run(line)
    expect(stderr).toMatch(told)
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining(listed)])
  })

  test.each([
    ['device show MILL', renamed],
    ['alarm set MILL.PUMP.FAULT --delay 1s', renamed],
    ['alarm active --check --device DAM', removed],
    ['device list -l district=DAM', removed],
  ])('stops velin %s, which says what became of it', async (line, told) => {
    const { exitCode, stderr } = await velin.run(line)
    expect(stderr).toMatch(told)
    expect(exitCode).not.toBe(0)
  })
})

test('an older Velin tells a typo from a name under which something was recorded', async () => {
  const without = ['names.lookUp', 'historyFilters']
  const proxy = await startProxy(server.url, { onlySpecified: false, without })
  const older = velinFor(proxy, { project: projectId })
  const failure = (text: string) => ({ exitCode: 1, stderr: expect.stringContaining(text) })
  expect(await older.ok('event history --device DAM')).toContain('DAM.PUMP.FAULT')
  await velin.ok('device rename FORGE SMITHY --yes')
  await velin.ok('device rename SMITHY FORGE --yes')
  expect(await older.run('alarm history --device SMITHY')).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('The project has no "SMITHY" now.'),
  })
  expect(await older.run('alarm history --device PS71')).toMatchObject(failure('mean "PS17"?'))
  expect(await older.run('history --author root')).toMatchObject(failure('This server cannot'))
  expect(proxy.requests.join()).not.toMatch(/v1\/names|authors/)
  await proxy.close()
})

describe('a right name', () => {
  test.each([
    ['alarm history --device PS17', 'Nothing was recorded.'],
    ['event history PS17.PUMP.FAULT --csv', 'Nothing was recorded.'],
    ['event history PS17.* --json', 'Nothing matches.'],
    ['alarm list PS17.WELL.LEVEL', 'No alarm matches "PS17.WELL.LEVEL".'],
    ['trend history PS17.WELL.LEVEL', '"PS17.WELL.LEVEL" has no trend.'],
    ['value list PS17.WELL.LEVEL --device FORGE', 'No variable is among those chosen.'],
    ['history --device PS17 --until 2020-01-01', 'No change matches.'],
  ])('with nothing to show lets velin %s say so', async (line, told) => {
    const { exitCode, stderr } = await velin.run(line)
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining(told)])
  })

  test.each(['value list PS17', 'value list PS*.PUMP.FAULT', 'alarm list ps17'])(
    'may be a device or a pattern in velin %s',
    async (line) => {
      const stdout = await velin.ok(line)
      expect(stdout).toContain('PS17.PUMP.FAULT')
      expect(stdout).not.toContain('FORGE')
    },
  )
})

describe('words in place of codes', () => {
  test('are in history and in a member, and JSON keeps its numbers', async () => {
    const { id, project } = await addProject(client)
    const own = velinFor(server, { project: id })
    const { username } = await addAccount(client, 'users')
    await own.ok('display add Overview')
    const [display] = await project.displays.list()
    await own.ok(`member add ${username} --extra-conf ||${display?.id};9999`)
    await own.ok(`member edit ${username} --level 2`)
    await own.ok('project status active')

    const history = await own.ok('history')
    expect(history).toContain('status: New → Active')
    expect(history).toContain('level: 0 (view) → 2 (view, commands, AET)')
    expect((await own.json('history'))[0].differences[0].fields).toMatchObject([
      { before: 0, after: 1 },
    ])
    const displays = 'Overview, 9999 (no such display)'
    expect(await own.ok(`member show ${username}`)).toContain(`Displays\t${displays}`)
    expect(await own.ok('member list')).toContain(`||${display?.id};9999\t${displays}`)
  })

  test('count all the devices of a change, also those of one variable', async () => {
    const { id, project } = await addProject(client)
    for (let number = 1; number <= 22; number++) await addDevice(project, `PS${number}`, comext)
    const own = velinFor(server, { project: id })
    await own.ok('event set *.FAULT --trigger falling')
    expect(await own.ok('history -n 1')).toMatch(
      / {4}22 devices: PUMP.FAULT trigger: rising → falling/,
    )
    expect(await own.ok('history -n 1 --variable *.FAULT')).toContain('~ 22 devices: PS1 … PS22')
    expect(await own.json('history -n 1')).toMatchObject([{ omitted: 2 }])
  })
})

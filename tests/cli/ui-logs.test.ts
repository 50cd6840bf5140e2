import { rmSync } from 'node:fs'
import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { countFile } from '../../packages/cli/src/tui/logs/file-counts.ts'
import { startProxy } from '../support/proxy.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, velinFor } from './support/index.ts'
import { openAt, type UiInProcess } from './support/ui-in-process.ts'
import { sendValues, writeLog } from './watched-plant.ts'

let server: TestServer
let client: VelinClient

/** A log that is the newest until the test ends. */
function newestLog(name: string, lines: string[]): void {
  const path = writeLog(server, name, lines)
  onTestFinished(() => rmSync(path))
}

/** A line each minute, numbered from 0. */
function minutely(from: string, count: number, textOf = (_n: number) => 'INFO Heard'): string[] {
  return Array.from({ length: count }, (_, n) => {
    return `${new Date(Date.parse(from) + n * 60_000).toISOString()} ${textOf(n)} n=${n};`
  })
}

async function openLogs(zone: string, place = {}): Promise<UiInProcess> {
  vi.stubEnv('TZ', zone)
  onTestFinished(() => void vi.unstubAllEnvs())
  const ui = await openAt(client, { kind: 'logs', ...place })
  await ui.waitFor(/\d:\d\d (INFO|WARN)/)
  return ui
}

async function goTo(ui: UiInProcess, time: string, wanted: RegExp): Promise<void> {
  ui.press('@')
  await ui.answer('Go to', time)
  await ui.waitFor(wanted)
}

function press(ui: UiInProcess, keys: string[], wanted: string | RegExp): Promise<string> {
  ui.press(...keys)
  return ui.waitFor(wanted)
}

const filterKeys = (text: string): string[] => ['/', ...text, 'enter']
const numbersOn = (screen: string) => screen.match(/(?<= n=)\d+/g)?.join(' ')

beforeAll(async () => {
  server = await startServer()
  ;({ client } = await server.signIn())
  const { project } = await addProject(client, 'North works')
  await sendValues(server, project, await addDevice(project, 'PS17'), { etalon: 1 })
})
afterAll(() => server.stop())

test('a file that has grown is counted only from where it was left, to the same result', async () => {
  const lines = minutely('2025-03-10T00:00Z', 700, (n) => (n % 7 ? 'INFO Heard' : 'ERROR Failed'))
  newestLog('grown.log', lines.slice(0, 600))
  const request = { file: 'grown.log', filter: { exclude: ['n=3'] } }
  const options = { signal: new AbortController().signal }
  const earlier = await countFile(client, request, undefined, options)
  writeLog(server, 'grown.log', lines.slice(600))
  const count = vi.spyOn(client.logStats, 'count')

  const grown = await countFile(client, request, earlier, options)

  expect(count.mock.calls.map(([{ since }]) => since?.toISOString().slice(11, 16))).toEqual([
    '09:58',
  ])
  const whole = await countFile(client, request, undefined, options)
  expect(grown).toEqual(whole)
  expect([...(whole?.cells.values() ?? [])].reduce((sum, cell) => sum + cell.count, 0)).toBe(589)
})

const wordLines = [
  '2025-03-10T04:34:00.000Z WARN Etalon mismatch code=-2 device=PS17 n=1;',
  '2025-03-10T10:04:00.000Z WARN Etalon mismatch code=-2 device=PS18 n=2;',
  '2025-03-10T18:29:00.000Z INFO The device is heard again device=PS17 n=3;',
  '2025-03-10T18:30:00.000Z WARN Refused code=-1 n=4;',
]

test('every word has to be in the line as a half-hour zone shows it', async () => {
  newestLog('words.log', wordLines)
  const ui = await openLogs('Asia/Kolkata')
  await ui.waitFor(/2025-03-10 GMT\+5:30 .*n=3;\n ── 2025-03-11 GMT\+5:30 ──\n 00:00:00/s)
  for (const [filter, numbers] of [
    ['PS17 etalon', '1'],
    ['"unknown ident"', '4'],
    ['!PS18 mismatch', '1'],
    ['2025-03-10', '1 2 3'],
    ['10:04', '1'],
  ]) {
    ui.press(...filterKeys(filter))
    await expect.poll(() => numbersOn(ui.screen()), { message: filter }).toBe(numbers)
  }
})

test('it goes to a time in an earlier file, through the hour that comes twice', async () => {
  newestLog('turn-2025-10-25.log', minutely('2025-10-25T20:00Z', 120))
  newestLog('turn-2025-10-26.log', minutely('2025-10-26T00:00Z', 180))
  const ui = await openLogs('Europe/Prague')
  await goTo(ui, '2025-10-26 02:00 CET', /02:59:00 .*\n ── 2025-10-26 CET ──\n›02:00:00/)
  await goTo(ui, '2025-10-25 22:10', /turn-2025-10-25.log .*›22:10:00 INFO +Heard n=10;/s)
  await goTo(ui, '2025-10-26 01:00', /›02:00:00 .*No line at .* The next is 1h later\./s)
  await goTo(ui, '2025-10-27', /›03:59:00 .*No line since 2025-10-27 00:00:00 CET/s)
  ui.press('G', ...filterKeys('02:10:'))
  await expect.poll(() => numbersOn(ui.screen())).toBe('10 70')
})

test('it opens at a time in files that are rotated by number, and leads back out', async () => {
  newestLog('app.log.2', minutely('2025-03-10T01:00Z', 2))
  newestLog('app.log.1', minutely('2025-03-10T02:00Z', 2))
  newestLog('app.log', minutely('2025-03-10T03:00Z', 2))
  const ui = await openLogs('UTC', { around: new Date('2025-03-10T01:01Z') })
  await ui.waitFor(/app\.log\.2 .*›01:01:00.*02:00:00 I.*02:01:00 I.*03:00:00 I.*03:01:00 I/s)
  expect(numbersOn(ui.screen())).toBe('0 1 0 1 0 1')
})

test('the histogram follows the filter and new lines, marks the place, and can be hidden', async () => {
  const textOf = (n: number) => (n === 20 ? 'ERROR Failed' : n < 40 ? 'INFO Heard' : 'WARN Refused')
  newestLog('bars.log', minutely('2025-03-10T08:00Z', 50, textOf))
  const count = vi.spyOn(client.logStats, 'count').mockClear()
  const ui = await openLogs('UTC')
  await ui.waitFor(/ 1 █{50} per 1m\n.*\n 08:00 .{20}!.{28}▲ 08:49 UTC/)
  await press(ui, filterKeys('!Heard'), / 1 {21}█ {19}█{10} per 1m/)
  writeLog(server, 'bars.log', ['2025-03-10T08:51:00.000Z WARN Refused'])
  await ui.waitFor(/ 1 {21}█ {19}█{10} █ per 1m/)
  await goTo(ui, '2025-03-10 08:40', /08:00 .{40}▲.*›08:40:00/s)
  await press(ui, ['['], /08:00 .{20}▲.*›08:20:00/s)
  await press(ui, ['['], 'This file has no older bar.')
  await press(ui, ['b'], /PAUSED.*\n›08:20:00/)
  const ofWholeFile = count.mock.calls.filter(([{ since }]) => !since)
  expect(ofWholeFile.map(([{ exclude }]) => exclude)).toEqual([undefined, ['Heard']])
})

test("a line leads to its change, and to its device's timeline and lines", async () => {
  const ui = await openLogs('UTC')
  await press(ui, filterKeys('revision=2'), /▲.*\n.* Add a device.*\n\n/)
  await press(ui, ['R'], /Revision 2 of North works.*PS17/s)
  await press(ui, ['escape', 'enter', 'enter'], /Line › Revision 2 of North works/)
  await press(ui, ['escape', 'escape', ...filterKeys('PS17 mismatch')], /▲.*\n \S+ WARN +\[-2\]/)
  await press(ui, ['R'], 'This line has no revision=.')
  await press(ui, ['t'], 'Why PS17')
  await press(ui, ['escape', 'L'], /PS17 in velin.*›\S+ WARN +\[-2\]/s)
})

test('a revision of another time than its line is doubted, and a lost project is said', async () => {
  newestLog('old.log', [
    '2025-03-10T08:00:00.000Z INFO Edit a device project=Gone revision=2',
    '2025-03-10T08:00:00.000Z INFO Edit a device project="North works" revision=2',
  ])
  const ui = await openLogs('UTC')
  await press(ui, ['R'], 'so it may be another change')
  await press(ui, ['escape', 'k', 'R'], 'There is no project "Gone"')
})

describe.skipIf(lacksTerminal('the log view'))('on a terminal', () => {
  test('with only the 81 calls and a zone without a name, a local time is found and highlighted', async () => {
    newestLog('words.log', wordLines)
    const proxy = await startProxy(server.url)
    onTestFinished(() => proxy.close())
    const terminal = await runInTerminal(velinFor(proxy).with({ TZ: 'GMT+3' }), 'ui')
    await terminal.waitFor('[0 Status]')
    await terminal.enter('1/mismatch 07:04')
    await expect.poll(async () => numbersOn(await terminal.screen())).toBe('2')
    expect(await terminal.screen({ colors: true })).toContain('\x1b[43m07:04\x1b[')
    await terminal.type('b')
    await terminal.waitFor(/ 1 +█+ +per /)
  })
})

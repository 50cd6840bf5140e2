import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, type Velin, velinFor } from './support/index.ts'
import { writeLog } from './watched-plant.ts'

let server: TestServer
let velin: Velin

/** The night on which Prague's clocks go back, at 01:00 UTC. */
const night = (clock: string, rest: string) => `2025-10-26T${clock}:00.000Z ${rest}`

beforeAll(async () => {
  server = await startServer()
  velin = velinFor(server)
  const { project } = await addProject((await server.signIn()).client, 'East')
  await addDevice(project, 'PS17', undefined, { labels: { kind: 'pump' } })
  const earlier = writeLog(server, 'plant.log', ['2025-10-25T12:00:00.000Z WARN Unknown code=-1'])
  renameSync(earlier, `${earlier}.1`)
  writeLog(server, 'plant.log', [
    night('00:10', 'INFO Saved project=East note="code=-6 device=PS1"'),
    night('00:20', 'WARN Refused code=-2 project=East device=PS17'),
    night('01:20', 'WARN Refused (the last of 9 more) code=-2 project=East device=PS17 count=9'),
    night('03:40', 'ERROR No answer code=-3 via=poll project="West 2" device=PS17'),
  ])
})
afterAll(() => server.stop())

const rows = async (words: string, of = velin) =>
  (await of.ok(`logs stats ${words}`.trim())).split('\n').map((row) => row.replaceAll('\t', '|'))

test('a pipe gets the key, the count and the lines', async () => {
  expect(await rows('')).toEqual(['-2|etalon mismatch|10|2', '-3|poll failed|1|1'])
  expect(await rows('--by device')).toEqual(['PS17|East|10|2', 'PS17|West 2|1|1'])
  expect(await rows('--by level')).toEqual(['error|1|1', 'warn|10|2', 'info|1|1'])
})

test("it takes tail's filters and files", async () => {
  expect(await rows('--by level --level error')).toEqual(['error|1|1'])
  expect(await rows('--by level --regex --grep ^2.*Saved')).toEqual(['info|1|1'])
  expect(await rows('--by device -p East')).toEqual(['PS17|East|10|2'])
  expect(await rows('--by device -l kind=pump')).toEqual(['PS17|East|10|2'])
  expect(await rows('--since 2025-10-26T00:20Z --until 2025-10-26T01:19Z')).toEqual([
    '-2|etalon mismatch|1|1',
  ])
  expect(await rows('--all-files')).toContain('-1|unknown ident|1|1')
})

test('hours are those of a zone that is half an hour off', async () => {
  const { stdout } = await velin.spawn('logs stats --by hour', { env: { TZ: 'Asia/Kolkata' } })
  expect(
    String(stdout)
      .match(/\d\d:\d\d(?=:00\.)|\t\d+(?=\t)/g)
      ?.join(''),
  ).toBe('23:30\t200:30\t901:30\t002:30\t003:30\t1')
})

test('--local lets it count the lines that tail finds by their local time', async () => {
  const words = 'plant.log --local --grep T05:40'
  const env = { TZ: 'Asia/Kolkata' }
  const [tail, stats] = await Promise.all([
    velin.spawn(`logs tail ${words}`, { env }),
    velin.spawn(`logs stats ${words} --json`, { env }),
  ])
  expect(String(tail.stdout).trim()).toMatch(/^2025-10-26T05:40:[^\n]*$/)
  expect(JSON.parse(String(stats.stdout)).total.lines).toBe(1)
})

test.each(['', ' --since 1d'])('tail%s names the log in which nothing matches', async (more) => {
  const { stderr } = await velin.run(`logs tail --grep absent${more}`)
  expect(stderr).toContain('No line matches in plant.log')
})

test('--json accounts for every line', async () => {
  expect(await velin.json('logs stats --limit 1')).toMatchObject({
    by: 'code',
    files: ['plant.log'],
    first: '2025-10-26T00:10:00.000Z',
    total: { count: 12, lines: 4 },
    groups: [{ code: '-2', explanation: 'etalon mismatch', count: 10, levels: { warn: 10 } }],
    without: { lines: 1 },
    rest: { lines: 1 },
  })
})

test('a log that two threads share has each line counted once', async ({ onTestFinished }) => {
  const path = join(server.data, 'logs', 'large.log')
  const lineOf = (n: number) => night(`0${n}:00`, `INFO ${'x'.repeat(300 + n)} device=D${n}\n`)
  const three = [0, 1, 2].map(lineOf).join('')
  writeFileSync(path, Buffer.alloc(three.length * 60_000, three))
  onTestFinished(() => rmSync(path))
  const { groups, total } = await velin.json('logs stats large.log --by device')
  expect([...groups, total].map(({ lines }) => lines)).toEqual([60_000, 60_000, 60_000, 180_000])
})

test.each([
  ['--device PS71', 0, 'PS17'],
  ['--grep absent', 0, 'No line matches in plant.log.'],
  ['--limit 1', 0, 'Not shown: 1 line of other codes.'],
  ['--limit 0', 2, 'from 1 to'],
  ['--by day', 2, 'hour'],
  ['--regex --grep (', 2, 'is not a regular expression'],
  ['absent.log', 1, 'There is no log file "absent.log".'],
])('stats %s exits %i and says so', async (words, exitCode, said) => {
  const result = await velin.run(`logs stats ${words}`)
  expect(result).toMatchObject({ exitCode, stderr: expect.stringContaining(said) })
})

test("a super admin's read-only token may count, and an ordinary admin may not", async () => {
  const { client } = await server.signIn()
  const { token } = await velin.json('token add counting --read-only')
  const reader = velin.with({
    VELIN_TOKEN: token,
    VELIN_USER: undefined,
    VELIN_PASSWORD: undefined,
  })
  expect(await rows('--level error', reader)).toEqual(['-3|poll failed|1|1'])
  const login = await addAccount(client, 'admins')
  expect((await velinFor(server, { login }).run('logs stats')).exitCode).toBe(4)
})

test.for([true, false])(
  'an older server gives the same counts (only the 81 calls: %s)',
  async (onlySpecified, { onTestFinished }) => {
    const proxy = await startProxy(server.url, { onlySpecified })
    onTestFinished(() => proxy.close())
    proxy.interfere = ({ url = '' }) => (/logs\/stats|capabilities/.test(url) ? 404 : undefined)
    for (const words of ['--by device', '--by hour --until 2025-10-26T01:30Z plant.log']) {
      expect(await rows(words, velinFor(proxy))).toEqual(await rows(words))
    }
  },
)

describe.skipIf(lacksTerminal('velin logs stats in a terminal'))('in a terminal', () => {
  test('it draws bars, and tells the two hours of a clock change apart', async () => {
    const inPrague = velin.with({ TZ: 'Europe/Prague' })
    const terminal = await runInTerminal(inPrague, 'logs stats --by hour', { columns: 80 })
    expect(await terminal.exitCode()).toBe(0)
    const screen = await terminal.screen()
    expect(screen).toMatch(/02:00:00 CEST +2 +2 +▒+░+\n.*02:00:00 CET +9 +1 +▒{20,}\n/)
    expect(screen).toMatch(/03:00:00 CET +0 +0\n.*04:00:00 CET +1 +1 +█+\n4 lines in plant.log/)
  })
})

import { compileLogFilter, type LogStats } from '@velin/sdk'
import { LogTally } from '@velin/sdk/internal'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { formatLogLine } from '../log-writer.ts'
import { LineScanner, type ScannedQuery } from './stats-scanner.ts'

const read = { files: [], unread: [], begins: null, ends: null }
const start = Date.UTC(2026, 9, 25)

function byBytes(text: string, query: ScannedQuery): LogStats {
  const tally = new LogTally(query)
  new LineScanner(tally, query).scan(Buffer.from(text))
  return tally.result(read)
}

function byText(text: string, query: ScannedQuery): LogStats {
  const tally = new LogTally(query)
  const lines = text.split('\n').map((line) => line.replace(/^\ufeff|\r$/g, ''))
  for (const line of lines.filter(compileLogFilter(query))) tally.addLine(line)
  return tally.result(read)
}

const moment = fc.integer({ min: 0, max: 12 }).map((step) => new Date(start + step ** 3 * 4999))
const stamp = fc.oneof(
  { weight: 8, arbitrary: moment.map((time) => `${time.toISOString()} `) },
  fc.constantFrom(
    ...['', '\ufeff2026-10-25T00:00:00.000Z ', '2026-10-25 00:00:01+02:00 '],
    ...['2026-10-25T00:00:60.000Z ', '2026-13-25T00:00:00.000Z ', '2026-10-25T00:00:0:.00aZ '],
  ),
)
const level = fc.constantFrom('INFO', 'INFO', 'WARN', 'WARN', 'ERROR', 'ERRO', 'debug', 'WARNING')
const piece = fc.constantFrom(
  ...[' code=-2', ' code=-3', ' via=poll', ' count=7', ' device=PS1', ' project=East'],
  ...[' code=', ' via=', ' count=', ' device=', ' project=', ' error=', 'code=', 'device='],
  ...[' service=x', ' account=3', ' projectId=1', 'count=', 'via=', ' 1=', ' project="A b"'],
  ...[' ', '"', '"', '\\', '=', 'ps1', 'Č', '-2', '\t', '\r', '\u00a0', '\v', '\u0001'],
)
const line = fc
  .tuple(stamp, level, fc.array(piece, { maxLength: 8 }))
  .map(([time, word, pieces]) => time + word + pieces.join(''))
const anyQuery = fc.record(
  {
    by: fc.constantFrom('code', 'device', 'level', 'hour', 'time'),
    since: moment,
    until: moment,
    level: fc.constantFrom('debug', 'warn', 'error'),
    codes: fc.constant([-2]),
    devices: fc.constantFrom(['ps1'], ['P*'], ['NEW']),
    project: fc.constantFrom('East', 'A b'),
    projectIds: fc.constant([1]),
    renames: fc.constant([
      { project: 'East', device: 'NEW', was: 'PS1', from: 0, until: start + 1e6 },
    ]),
  },
  { requiredKeys: ['by'] },
)
// With all parts of a filter at once, hardly a line would pass.
const query = fc.tuple(anyQuery, anyQuery).map(([one, other]): ScannedQuery => {
  const shared = Object.entries(one).filter(([key]) => key in other)
  return { by: one.by, ...Object.fromEntries(shared) }
})

test('bytes are counted exactly as the parser of lines would have them', () => {
  const sameBothWays = fc.property(fc.array(line, { maxLength: 12 }), query, (lines, asked) => {
    const text = lines.join('\n')
    expect(byBytes(text, asked)).toEqual(byText(text, asked))
  })
  fc.assert(sameBothWays, { seed: 17, numRuns: 1500 })
})

test("an earlier name counts as its device's only until the rename", () => {
  const lines = [0, 2].map((minutes) =>
    formatLogLine(new Date(start + minutes * 60_000), 'info', 'Heard', {
      project: 'East',
      device: 'OLD',
    }),
  )
  const renames = [{ project: 'East', device: 'NEW', was: 'OLD', from: 0, until: start + 60_000 }]
  const asked: ScannedQuery = { by: 'level', devices: ['NEW'], renames }
  expect(byBytes(`${lines.join('\n')}${'\n'.repeat(9)}`, asked).total.lines).toBe(1)
})

test("the server's own lines are not decoded, and what they quote is no field", () => {
  const fields = { code: -2, project: 'Čistírna "1"', device: 'PS1', error: 'a device=PS2 code=-1' }
  const lines = (['info', 'warn', 'error'] as const).map((level) =>
    formatLogLine(new Date(start), level, 'Refused', fields),
  )
  const addLine = vi.spyOn(LogTally.prototype, 'addLine')
  onTestFinished(() => addLine.mockRestore())
  const { groups } = byBytes(`${lines.join('\n')}${'\n'.repeat(9)}`, { by: 'device' })
  expect(groups).toMatchObject([{ project: 'Čistírna "1"', device: 'PS1', count: 3 }])
  expect(addLine.mock.calls.flat().join('')).toBe('')
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { LogStats, LogStatsQuery } from '../../wire/log-stats.ts'
import { type LogsRead, LogTally } from './stats-tally.ts'

function count(lines: string[], query: LogStatsQuery, read: Partial<LogsRead> = {}): LogStats {
  const tally = new LogTally(query)
  for (const line of lines) tally.addLine(line)
  return tally.result({ files: [], unread: [], begins: null, ends: null, ...read })
}

const at = (clock: string): Date => new Date(`2026-03-10T${clock}Z`)
const lineAt = (time: Date | number): string => `${new Date(time).toISOString()} INFO Saved`
const hoursOf = ({ groups }: LogStats): string[] =>
  groups.map(({ start, count }) => `${start?.toISOString().slice(11, 16)} ${count}`)

test("a refusal's count=N stands for N, and another line's does not", () => {
  const lines = ['WARN a code=-2', 'WARN b code=-2 count=995', 'WARN More alarms count=50', '']
  expect(count(lines, { by: 'code' })).toMatchObject({
    groups: [{ code: '-2', count: 996, lines: 2 }],
    without: { count: 1, lines: 1 },
    total: { count: 997, lines: 3 },
  })
})

test('failed polls are told from the other refusals of their code', () => {
  const { groups } = count(['code=-3', 'code=-3 via=poll', 'code=-3 via=poll'], { by: 'code' })
  expect(groups.map(({ via, count }) => [via, count])).toEqual([
    ['poll', 2],
    [undefined, 1],
  ])
})

test('a device is one in any case of its name, and another in another project', () => {
  const lines = ['project=West device=PS1', 'project=East device=PS1', 'project=west device=ps1']
  expect(count(lines, { by: 'device' }).groups).toMatchObject([
    { project: 'West', count: 2 },
    { project: 'East', count: 1 },
  ])
})

test('what the limit or the memory has no room for is counted as the rest', () => {
  const lines = Array.from({ length: 20_050 }, (_, n) => `device=D${n}`)
  expect(count([...lines, 'device=D7'], { by: 'device', limit: 1 })).toMatchObject({
    groups: [{ device: 'D7', count: 2 }],
    rest: { lines: 20_049 },
    total: { lines: 20_051 },
  })
})

test("hours start by the reader's clock, and the empty ones are there", () => {
  const lines = ['00:29:59.999', '00:30', '02:45'].map((clock) => lineAt(at(clock)))
  expect(hoursOf(count(lines, { by: 'hour', utcOffset: 330 }))).toEqual([
    '23:30 1',
    '00:30 1',
    '01:30 0',
    '02:30 1',
  ])
})

test('a quiet hour within the range is shown, but none that no log tells of', () => {
  const read = { begins: at('02:10'), ends: at('05:20') }
  const hours = (range: Pick<LogStatsQuery, 'since' | 'until'>): string[] =>
    hoursOf(count([lineAt(at('03:30'))], { by: 'hour', ...range }, read))
  expect(hours({ since: at('00:00') })).toEqual(['02:00 0', '03:00 1', '04:00 0', '05:00 0'])
  expect(hours({ since: at('03:00'), until: at('05:00') })).toEqual(['03:00 1', '04:00 0'])
})

test('a line from a clock that was far off does not push the others out', () => {
  const stats = count([lineAt(0), lineAt(at('03:30')), lineAt(Date.UTC(2099, 0))], { by: 'hour' })
  expect(hoursOf(stats)).toEqual(['00:00 1', '03:00 1', '00:00 1'])
  expect(stats.skipsEmpty).toBe(true)
})

test('stretches are equal, adjoin, fit the limit, and each holds its own lines', () => {
  const spread = fc.constantFrom(1e3, 1e6, 1e8, 1e11)
  const times = spread.chain((max) => fc.array(fc.nat(max), { minLength: 1 }))
  const limit = fc.integer({ min: 2, max: 200 })
  const holds = fc.property(
    times,
    limit,
    fc.constantFrom(0, 345, -210),
    (all, limit, utcOffset) => {
      const { groups, rest } = count(all.map(lineAt), { by: 'time', limit, utcOffset })
      const ranges = groups.map(({ start, end }) => [Number(start), Number(end)] as const)
      expect(groups.length).toBeLessThanOrEqual(limit)
      expect(rest.lines).toBe(0)
      expect(new Set(ranges.map(([start, end]) => end - start)).size).toBe(1)
      expect(ranges.slice(1).map(([start]) => start)).toEqual(
        ranges.slice(0, -1).map(([, end]) => end),
      )
      expect(groups.map(({ lines }) => lines)).toEqual(
        ranges.map(([start, end]) => all.filter((time) => time >= start && time < end).length),
      )
    },
  )
  fc.assert(holds, { seed: 17, numRuns: 200 })
})

test('a line for every second of a day loses none when cells and tallies are merged', () => {
  const tally = new LogTally({ by: 'time', limit: 24 })
  ;[tally.first, tally.last] = [Number(at('00:00')), Number(at('23:59:59'))]
  const other = new LogTally({ by: 'time' })
  for (let second = 0; second < 86_400; second++) {
    const one = second % 100 === 7 ? tally : other
    one.ofTime(tally.first + second * 1000).add(1, 1)
  }
  tally.absorb(structuredClone(other.counted()))
  const { groups } = tally.result({ files: [], unread: [], begins: null, ends: null })
  expect(groups.map(({ count }) => count)).toEqual(Array(24).fill(3600))
})

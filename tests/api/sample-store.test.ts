import fc from 'fast-check'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { readLine } from '../../packages/server/src/plant/trends/line.ts'
import { missingOf } from '../../packages/server/src/plant/trends/missing.ts'
import {
  addPast,
  dropOldSamples,
  isSummary,
  packProject,
  readPieces,
  readSamples,
  writeSamples,
} from '../../packages/server/src/plant/trends/store/index.ts'
import { samplesOf } from '../../packages/server/src/plant/trends/store/samples.ts'
import { noValue } from '../../packages/server/src/plant/values/no-value.ts'
import { readSettings } from '../../packages/server/src/platform/settings/read-settings.ts'
import { openStorage } from '../../packages/server/src/platform/storage/storage.ts'
import { describeOnBoth } from '../support/engines.ts'
import { repetitions } from '../support/repetitions.ts'
import { scratchFolder } from '../support/scratch.ts'

const minute = 60_000
const start = Date.UTC(2025, 0, 1)
const all = { from: -Infinity, to: Infinity }
const between = (min, max) => fc.integer({ min, max })

/** What a sample of each type can be, from any whole number. */
const types = {
  BOOL: (n) => (n >> 5) & 1,
  SINT: (n) => (n % 256) - 128,
  INT: (n) => (n % 65_536) - 32_768,
  UDINT: (n) => (n * 4099) % 2 ** 32,
  LINT: (n) => Number(BigInt(n) * 9_007_199_254_741n - 2n ** 62n),
  REAL: (n) => Number(Math.fround(Math.sin(n) * 40).toPrecision(7)),
  LREAL: (n) => Math.sin(n) * 10 ** ((n % 40) - 20),
}

const batch = fc.record({
  at: between(0, 6000),
  count: fc.oneof(between(1, 5), between(200, 3000)),
  every: fc.constantFrom(1, 1, 1, 2, 15),
  seed: between(0, 1e5),
  breakEvery: fc.constantFrom(Infinity, Infinity, 700, 3),
})
const action = fc.oneof(
  { weight: 3, arbitrary: fc.record({ is: fc.constantFrom('record', 'record', 'repeat'), batch }) },
  { weight: 2, arbitrary: fc.record({ is: fc.constant('import'), batch }) },
  {
    weight: 3,
    arbitrary: fc.record({ is: fc.constant('pack'), atLeast: fc.constantFrom(1, 256) }),
  },
  fc.record({ is: fc.constantFrom('drop', 'restart'), at: between(0, 4000) }),
)

function rowsOf({ at, count, every, seed, breakEvery }, valueFrom) {
  return Array.from({ length: count }, (_, index) => ({
    time: start + (at + index * every) * minute,
    value: (index + 1) % breakEvery === 0 ? noValue : valueFrom(seed + index),
  }))
}

describeOnBoth('The store of samples', ({ name, postgres }) => {
  let [settings, storage, db] = []
  let projects = 0

  async function reopen() {
    await storage?.close()
    storage = await openStorage(settings, 'runtime')
    db = await openLive({ storage })
  }
  beforeAll(async () => {
    const databaseUrl = name === 'PostgreSQL' ? await (await postgres()).newDatabase() : ''
    settings = readSettings({ data: scratchFolder(), databaseUrl }, {})
    await reopen()
  })
  afterAll(() => storage.close())

  function record({ projectId, code }, rows, isRepeated = false) {
    const samples = rows.map((row) => ({ project_id: projectId, code, ...row }))
    return db.transaction().execute((db) => writeSamples(db, samples, () => isRepeated))
  }

  async function read(trend, range = all) {
    const rows = []
    for await (const { times, values } of readSamples(db, trend, range)) {
      for (const [index, time] of times.entries()) rows.push([time, values[index]])
    }
    return rows
  }

  async function act(step, trend, model, valueFrom) {
    const rows = step.batch ? rowsOf(step.batch, valueFrom) : []
    const fresh = rows.filter(({ time }) => !model.has(time))
    if (step.is === 'import') {
      const foreseen = await addPast(db, trend, samplesOf(rows), { dryRun: true })
      expect(await addPast(db, trend, samplesOf(rows))).toEqual(foreseen)
      expect(foreseen.added).toBe(fresh.length)
      expect(foreseen.same).toBe(rows.filter(({ time, value }) => model.get(time) === value).length)
      expect(foreseen.added + foreseen.same + foreseen.different).toBe(rows.length)
    } else if (step.batch) await record(trend, rows, step.is === 'repeat')
    for (const { time, value } of step.is === 'repeat' ? rows : fresh) model.set(time, value)
    if (step.is === 'pack') await packProject(db, trend.projectId, step)
    if (step.is === 'restart') await reopen()
    if (step.is !== 'drop') return
    const before = start + step.at * minute
    await dropOldSamples(db, trend.projectId, before)
    for (const time of model.keys()) if (time < before) model.delete(time)
  }

  /** Each summary must be that of exactly the samples which it stands for. */
  async function checkPieces(trend, range, expected) {
    let next = 0
    for await (const page of readPieces(db, trend, range, { suffices: () => true })) {
      for (const piece of page) {
        const rows = expected.slice(
          next,
          next + (isSummary(piece) ? piece.count : piece.times.length),
        )
        const [times, values] = [rows.map(([time]) => time), rows.map(([, value]) => value)]
        next += rows.length
        if (!isSummary(piece)) {
          expect(String([piece.times, piece.values])).toBe(String([times, values]))
          continue
        }
        expect(values).not.toContain(noValue)
        expect(piece).toMatchObject({ from: times[0], to: times.at(-1), count: rows.length })
        expect(piece).toMatchObject({ low: Math.min(...values), high: Math.max(...values) })
        expect(piece.sum).toBe(values.reduce((sum, value) => sum + value, 0))
      }
    }
    expect(next).toBe(expected.length)
  }

  it.each(Object.keys(types))('reads what was written to a %s, in any order', async (type) => {
    const trial = fc.asyncProperty(
      fc.array(action, { minLength: 5, maxLength: 9 }),
      fc.tuple(between(0, 5000), between(1, 9000)),
      async (steps, [at, length]) => {
        const [trend, model] = [{ projectId: ++projects, code: 5 }, new Map()]
        const range = { from: start + at * minute - 1, to: start + (at + length) * minute }
        for (const step of [...steps, { is: 'pack', atLeast: 1 }]) {
          await act(step, trend, model, types[type])
          const expected = [...model].sort(([a], [b]) => a - b)
          expect(String(await read(trend))).toBe(String(expected))
          const inRange = expected.filter(([time]) => time >= range.from && time < range.to)
          await checkPieces(trend, range, inRange)
        }
      },
    )
    const numRuns = repetitions({ few: 2, many: 60 })
    await fc.assert(trial, { seed: Object.keys(types).indexOf(type), numRuns, endOnFailure: true })
  })

  it('reads every sample once while they are being packed, and leaves other trends alone', async () => {
    const projectId = ++projects
    const rows = rowsOf({ at: 0, count: 25_000, every: 1, seed: 0 }, types.INT)
    await record({ projectId, code: 1 }, rows)
    await record({ projectId, code: 2 }, rows.slice(0, 100))
    await record({ projectId, code: 3 }, rows.slice(0, 300))
    const expected = String(rows.map(({ time, value }) => [time, value]))
    let packed
    const packing = packProject(db, projectId).then((done) => (packed = done))
    do expect(String(await read({ projectId, code: 1 }))).toBe(expected)
    while (!packed)
    expect(await packing).toEqual({ samples: 25_300, replaced: 0 })
    expect(await read({ projectId, code: 2 })).toHaveLength(100)
    expect(await dropOldSamples(db, projectId, start + 3000 * minute)).toBe(3400)
  })

  it('counts the packed samples that a clock set back has replaced', async () => {
    const trend = { projectId: ++projects, code: 1 }
    await addPast(db, trend, samplesOf(rowsOf({ at: 0, count: 10, every: 1 }, () => 1)))
    await record(
      trend,
      rowsOf({ at: 7, count: 5, every: 1 }, () => 2),
      true,
    )
    expect(await packProject(db, trend.projectId, { atLeast: 1 })).toEqual({
      samples: 5,
      replaced: 3,
    })
  })

  it("keeps a long line's peaks, gaps and values that are not available", async () => {
    const trend = { projectId: ++projects, code: 1 }
    const odd = { 100001: 900, 300077: -900, 400000: 555, 500000: noValue }
    const isSkipped = (at) =>
      (at >= 600_000 && at < 650_000) || at % 1000 === 999 || (at > 880_100 && at < 880_120)
    const minutes = Array.from({ length: 900_000 }, (_, at) => at).filter((at) => !isSkipped(at))
    const rows = minutes.map((at) => ({ time: start + at * minute, value: odd[at] ?? at % 7 }))
    await addPast(db, trend, samplesOf(rows))
    const range = { from: start, to: start + 900_000 * minute, points: 1000, gap: 1.5 * minute }
    const missing = missingOf({ type: 'INT', notAvailable: ['555'] })
    const { times, values, thinned } = await readLine(db, trend, { ...range, missing })
    const at = (index) => (times[index] - start) / minute
    expect([thinned, values.length < 1400]).toEqual([true, true])
    expect([at(values.indexOf(900)), at(values.indexOf(-900))]).toEqual([100_001, 300_077])
    expect(values).not.toContain(555)
    const gaps = values.flatMap((value, index) =>
      value === null ? [[at(index - 1), at(index + 1)]] : [],
    )
    expect(gaps).toHaveLength(101)
    expect(gaps.slice(-2)).toEqual([
      [599_998, 650_000],
      [880_100, 880_120],
    ])
    expect(times).toEqual([...new Set(times)].sort((a, b) => a - b))
  })
})

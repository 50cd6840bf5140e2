import { Scale } from '@velin/sdk/internal'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { noValue } from '../../values/no-value.ts'
import { missingOf } from '../missing.ts'
import { partOf, samplesOf, within } from '../store/samples.ts'
import { summaryOf } from '../store/summary.ts'
import { figuresOf } from './figures.ts'
import { Dial } from './readings.ts'
import { tabulate } from './tabulate.ts'

const minute = 60_000
const start = Date.parse('2026-06-01')
const _ = undefined
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

/** One value a minute, in blocks of some size. An undefined one was never heard. */
function sourceOf(values, size, used) {
  const rows = values.map((value, index) => ({ time: start + index * minute, value }))
  const all = samplesOf(rows.filter(({ value }) => value !== undefined))
  return async function* (range, suffices = (_) => false) {
    for (let at = 0; at < all.times.length; at += size) {
      const block = partOf(all, at, at + size)
      const part = within(block, range)
      if (part.times.length === 0) continue
      const isWhole = part.times.length === block.times.length && !block.values.includes(noValue)
      const isSummed = isWhole && suffices(summaryOf(block))
      used.summaries += Number(isSummed)
      yield [isSummed ? summaryOf(block) : part]
    }
  }
}

/** By default one period, with all of the values but the last, which ends its last step. */
async function table(values, options = {}) {
  const { type = 'UDINT', edges = [0, values.length - 1], size = 1, direction = 1 } = options
  const { used = { summaries: 0 }, isCounter = true, ...settings } = options
  const at = edges.map((minutes) => start + minutes * minute)
  const periods = at.slice(1).map((to, index) => ({ from: at[index], to }))
  const tabulated = await tabulate(sourceOf(values, size, used), {
    periods,
    spacing: { period: minute, gap: 1.5 * minute },
    missing: missingOf({ type, ...settings }),
    now: start + values.length * minute,
    dial: isCounter ? new Dial(type, direction) : undefined,
  })
  const { fallsOften } = tabulated.consumption ?? {}
  return { ...figuresOf(tabulated, periods, new Scale(settings)), fallsOften }
}

const consumptions = ({ rows }) => rows.map(({ consumption, marks }) => [consumption, ...marks])

it('leaves an empty period empty, and counts no sample that is not available', async () => {
  const options = { edges: [0, 4, 8, 12], isCounter: false, notAvailable: ['999'], divider: -10 }
  const { rows, total } = await table([10, 30, 999, 20, _, _, noValue, _, 5, 5, 5, 5], options)
  expect(rows).toMatchObject([
    { count: 3, coverage: 0.75, lowest: -3, highest: -1, mean: -2, consumption: null },
    { count: 0, coverage: 0, lowest: null, highest: null, mean: null, consumption: null },
    { count: 4, coverage: 1, mean: -0.5 },
  ])
  expect(total).toMatchObject({ count: 7, coverage: 0.5833, lowest: -3, highest: -0.5 })
})

describe('a counter', () => {
  const rest = (value, count = 30) => Array(count).fill(value)
  const run = (from, step, count = 15) => times(count, (index) => from + index * step)
  const big = 1_000_000

  it.each([
    ['rises', [100, 110, 125], {}, [25]],
    ['is reset', [100, 110, 5, 15], {}, [25, 'reset']],
    ['is reset at rest', [...rest(big), ...rest(0), 4], {}, [4, 'reset']],
    ['is replaced by a used one', [...run(big, 10), ...run(5000, 10)], {}, [280, 'reset']],
    ['is replaced by a higher one', [...run(5000, 10), ...run(big, 10)], {}, [280, 'leap']],
    ['first shows 0', [...rest(0), ...run(big, 10)], {}, [140, 'leap']],
    ['wraps as a UINT', [65_500, 65_530, 24, 54], { type: 'UINT' }, [90, 'wrap']],
    ['wraps quickly', times(9, (n) => (n * 20_000) % 65_536), { type: 'UINT' }, [160_000, 'wrap']],
    ['wraps as a UDINT', [2 ** 32 - 15, 2 ** 32 - 5, 5, 15], {}, [30, 'wrap']],
    ['passes the top of an INT', [32_750, 32_760, -32_766, -32_756], { type: 'INT' }, [30]],
    ['falls below 0 as an INT', [0, 100, 200, -200, -100], { type: 'INT' }, [300, 'leap']],
    ['is reset near the top', [60_000, 60_010, 4, 14], { type: 'UINT' }, [24, 'reset']],
    ['is reset as a negative INT', [-9000, -8990, 4, 14], { type: 'INT' }, [24, 'reset']],
    ['shows 0 once', [big, big + 10, 0, big + 30], {}, [30, 'gap', 'glitch']],
    ['shows 0 once near the top', [65_520, 0, 65_530], { type: 'UINT' }, [10, 'gap', 'glitch']],
    ['shows 0 for long', [big, ...rest(0, 600), big + 70], {}, [70, 'glitch', 'reset']],
    ['gets its total back', [big, ...run(0, 5), ...run(big + 75, 5)], {}, [145, 'glitch', 'reset']],
    ['spikes', [500, 510, 2 ** 32 - 1, 530, 540], {}, [40, 'gap', 'glitch']],
    ['flips a bit', [big, big + 65_536, big + 2], {}, [2, 'gap', 'glitch']],
    ['spikes for long', [500, ...rest(2 ** 32 - 1), 530], {}, [30, 'glitch', 'leap']],
    ['counts batches', [0, 0, 50, 50, 0, 0, 40, 40], {}, [90, 'reset']],
    ['jitters', [1000.1, 1000.09, 1000.1, 1000.09, 1000.3], { type: 'REAL' }, [0.2]],
    ['runs back and on', [1000, 990, 980, 995, 1010], {}, [10, 'back']],
    ['is set back', [big, ...run(950_000, 10, 30)], {}, [290, 'back']],
    ['has a scale', [100, 110, 5], { divider: 10, valueOffset: 500 }, [1.5, 'reset']],
    ['has a negative scale', [100, 110, 125], { divider: -10 }, [-2.5]],
    [
      'counts down',
      [-100, -110, -5],
      { type: 'DINT', divider: -10, direction: -1 },
      [1.5, 'reset'],
    ],
    ['is not available', [100, 65_535, 120], { notAvailable: ['65535'] }, [20, 'gap']],
  ])('that %s', async (_name, values, options, expected) => {
    const ended = [...values, values.at(-1)]
    expect(consumptions(await table(ended, options))).toEqual([expected])
  })

  it('has what it counted in a gap once, in the period in which the gap ends', async () => {
    const found = await table([100, 101, _, _, _, _, _, 120, 121, 122], { edges: [0, 3, 6, 9] })
    expect(consumptions(found)).toEqual([[1, 'incomplete'], [null], [21, 'gap']])
    expect(found.total).toMatchObject({ consumption: 22, fromGaps: 19, marks: ['gap'] })
  })

  it('has what it counted between readings at the starts of periods in the earlier one', async () => {
    const monthly = [1000, _, _, 1030, _, _, 1070, _, _, 1120]
    const found = await table(monthly, { edges: [0, 3, 6, 9] })
    expect(consumptions(found)).toEqual([30, 40, 50].map((amount) => [amount, 'gap']))
    expect((await table(monthly, { edges: [3, 6] })).total).toMatchObject({
      consumption: 40,
      marks: ['gap'],
    })
  })

  it.each([
    ['a level that is emptied at once', true, (n) => 100 + (n % 60) * 5],
    ['a level that is pumped out', true, (n) => 100 + Math.min(n % 60, (60 - (n % 60)) * 11) * 5],
    ['noise', true, (n) => 1000 + ((n * n * 7919) % 997) * 9],
    ["a day's total", false, (n) => (n % 60) * 5],
    ['a meter with some backflow', false, (n) => 1000 + n * 5 - (n % 60 === 59 ? 20 : 0)],
  ])('tells whether %s falls too often for one', async (_name, expected, make) => {
    expect((await table(times(400, make))).fallsOften).toBe(expected)
  })

  it('goes on from the last reading before the range, however old', async () => {
    const values = [100, ...Array(200_000), 150, 151]
    const found = await table(values, { edges: [200_000, 200_002] })
    expect(found.total).toMatchObject({ consumption: 51, fromGaps: 50 })
  })

  it('knows a glitch that began before the range, or ends after it', async () => {
    const values = [big, ...rest(0, 3000), big + 7, big + 7]
    expect((await table(values, { edges: [2900, 3002] })).total.consumption).toBe(7)
    expect((await table([500, 510, 9e8, 520], { edges: [0, 3] })).total.consumption).toBe(20)
  })

  it('says where its readings begin late or have stopped', async () => {
    const found = await table([_, _, 5, 6, 7, 8, 9, ...Array(9)], { edges: [0, 4, 8, 12] })
    expect(consumptions(found)).toEqual([[2, 'incomplete'], [2, 'incomplete'], [null]])
    expect(found.total.marks).toEqual(['incomplete'])
  })
})

it('tells the raw value of any reading', () => {
  const raws = { INT: [-32_768, -2, 0, 32_767], UINT: [0, 2, 65_535], REAL: [-1.5, 0, 7e9] }
  for (const [type, some] of Object.entries(raws)) {
    for (const dial of [new Dial(type, 1), new Dial(type, -1)]) {
      expect(some.map((raw) => dial.rawOf(dial.readingOf(raw)))).toEqual(some)
    }
  }
})

describe('for any samples', () => {
  const mishap = fc.constantFrom('none', 'gap', 'break', 'zero', 'spike', 'reset', 'slip', 'leap')
  const stretch = fc.record({
    length: fc.integer({ min: 1, max: 150 }),
    pace: fc.constantFrom(0, 1, 7, 40),
    mishap,
    lasts: fc.constantFrom(1, 2, 9, 10, 11, 40),
  })
  const stretches = fc.array(stretch, { minLength: 1, maxLength: 12, size: 'max' })
  const cuts = fc.uniqueArray(fc.nat(900), { minLength: 2, maxLength: 6 })
  const size = fc.integer({ min: 11, max: 40 })

  function play(list, first, span) {
    const values = []
    let total = first
    for (const { length, pace, mishap, lasts } of list) {
      values.push(...times(length, (n) => (total + (n + 1) * pace) % span))
      total += length * pace
      const shown = { gap: _, break: noValue, zero: 0, spike: span - 1 }
      if (mishap in shown) values.push(...Array(lasts).fill(shown[mishap]))
      total = { reset: 0, slip: Math.floor(total * 0.97), leap: total * 20 }[mishap] ?? total
      total %= span
    }
    return values
  }

  it('gives by summaries what the samples give, in any table that has the period', async () => {
    const used = { summaries: 0 }
    const type = fc.constantFrom(['UINT', 2 ** 16], ['UDINT', 2 ** 32], ['LREAL', 2 ** 40])
    const property = fc.asyncProperty(
      fc.tuple(stretches, cuts, size, type, fc.constantFrom(0, 30_000, 64_000)),
      async ([list, cuts, size, [type, span], first]) => {
        const [values, edges] = [play(list, first, span), cuts.toSorted((a, b) => a - b)]
        const plain = await table(values, { type, edges, size: 10 })
        const { rows, total } = await table(values, { type, edges, size, used })
        expect([rows, total]).toEqual([plain.rows, plain.total])
        for (const [index, row] of plain.rows.entries()) {
          const own = edges.slice(index, index + 2)
          expect((await table(values, { type, edges: own, size })).rows).toEqual([row])
          const good = values.slice(...own).filter((value) => value >= 0)
          const sum = good.reduce((sum, value) => sum + value, 0)
          expect([row.count, row.highest]).toEqual([
            good.length,
            good.sort((a, b) => b - a)[0] ?? null,
          ])
          expect(((row.mean ?? 0) * row.count + 1) / (sum + 1)).toBeCloseTo(1, 6)
          expect(row.coverage).toBeCloseTo(good.length / (own[1] - own[0]), 3)
          const endsGap = row.marks.some((mark) => /gap|reset|leap/.test(mark))
          if (good.length === 0 && !endsGap) expect(row.consumption).toBeNull()
          expect(row.consumption ?? 0).toBeGreaterThanOrEqual(0)
        }
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 100 })
    expect(used.summaries).toBeGreaterThan(300)
  })

  it('loses and invents nothing of what a meter counted, through wraps, gaps and glitches', async () => {
    const harmless = (list) => list.filter(({ mishap }) => !/reset|slip|leap|spike/.test(mishap))
    const property = fc.asyncProperty(stretches, size, fc.nat(3000), async (list, size, short) => {
      const calm = { length: 25, pace: 40, mishap: 'none', lasts: 0 }
      const apart = harmless(list).map((one) => ({ ...one, lasts: Math.min(one.lasts, 9) }))
      const all = [calm, ...apart.flatMap((one) => [one, calm])]
      const values = play(all, 2 ** 16 - 4000 - short, 2 ** 16)
      const counted = all.reduce((sum, { length, pace }) => sum + length * pace, 0)
      const edges = [0, 7, 20, values.length]
      const { rows, total } = await table(values, { type: 'UINT', edges, size })
      expect(total.consumption).toBe(counted - calm.pace)
      expect(rows.reduce((sum, row) => sum + row.consumption, 0)).toBe(total.consumption)
    })
    await fc.assert(property, { seed: 2, numRuns: 100 })
  })
})

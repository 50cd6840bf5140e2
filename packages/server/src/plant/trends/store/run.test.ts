import { Scale } from '@velin/sdk/internal'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { noValue } from '../../values/no-value.ts'
import { blocksOf, packRun, unpackBlock, unpackRun } from './run.ts'

const real = (value) => Number(new Scale({}).shown(Math.fround(value), 'REAL'))
const between = (min, max) => fc.integer({ min, max })
const valueKinds = [
  between(0, 1),
  between(-128, 255),
  between(-32_768, 65_535),
  between(-(2 ** 31), 2 ** 32 - 1),
  fc.bigInt({ min: -(2n ** 63n), max: 2n ** 64n - 1n }).map(Number),
  fc.constantFrom(2 ** 50 - 1, 1 - 2 ** 50, 0, 1),
  fc.float({ noNaN: true, noDefaultInfinity: true }).map(real),
  between(-1e7, 1e7).map((value) => real(value / 977)),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
]

/** Long stretches come from repeating a few values, with a slope. */
const samples = fc
  .record({
    values: fc.oneof(
      ...valueKinds.flatMap((kind) => [
        fc.array(kind, { minLength: 1, maxLength: 40 }),
        fc.array(fc.oneof(kind, kind, fc.constant(noValue)), { minLength: 1, maxLength: 40 }),
      ]),
    ),
    steps: fc.array(fc.oneof(fc.constant(60_000), between(1, 4e9)), { minLength: 1 }),
    slope: fc.constantFrom(0, 0, 1, 0.25),
    count: fc.oneof(between(1, 70), between(250, 2048)),
    start: between(-1e12, 4e12),
  })
  .map(({ values, steps, slope, count, start }) => {
    let time = start
    const at = (list, index) => list[index % list.length]
    return {
      times: Float64Array.from({ length: count }, (_, index) => (time += at(steps, index))),
      values: Float64Array.from({ length: count }, (_, index) =>
        slope ? at(values, index) + slope * index : at(values, index),
      ),
    }
  })

const bytesOf = ({ times, values }) =>
  Buffer.concat([Buffer.from(times.buffer), Buffer.from(values.buffer)])

it('gives back every sample to the bit, of every type and with breaks', () => {
  fc.assert(
    fc.property(samples, (written) =>
      bytesOf(unpackRun(packRun(written))).equals(bytesOf(written)),
    ),
    { seed: 19, numRuns: 600 },
  )
})

it('has summaries that agree with their samples', () => {
  fc.assert(
    fc.property(samples, (written) => {
      const run = packRun(written)
      for (const block of blocksOf(run.summaries)) {
        const { times, values } = unpackBlock(run.blocks, block)
        expect(block.hasBreak).toBe(Number(values.includes(noValue)))
        expect(block).toMatchObject({ count: times.length, from: times[0], to: times.at(-1) })
        if (block.hasBreak) continue
        const lowAt = values.indexOf(Math.min(...values))
        const highAt = values.indexOf(Math.max(...values))
        expect(block).toMatchObject({
          ...{ first: values[0], last: values.at(-1), sum: values.reduce((a, b) => a + b, 0) },
          ...{
            low: values[lowAt],
            lowAt: times[lowAt],
            high: values[highAt],
            highAt: times[highAt],
          },
          longestStep: Math.max(0, ...times.slice(1).map((time, at) => time - times[at])),
          falls: values.slice(1).filter((value, at) => value < values[at]).length,
        })
      }
    }),
    { seed: 19, numRuns: 200 },
  )
})

it('refuses a run that is cut short, or of a later format', () => {
  const run = packRun({ times: Float64Array.of(1, 2, 4), values: Float64Array.of(0.1, 7, -3) })
  expect(() => unpackRun({ ...run, blocks: run.blocks.subarray(0, -1) })).toThrow('cut short')
  expect(() => blocksOf(Uint8Array.of(2, 1))).toThrow('unknown format')
})

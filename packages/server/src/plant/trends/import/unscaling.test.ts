import type { DataType } from '@velin/sdk'
import { integerRange, Scale } from '@velin/sdk/internal'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Refusal } from './findings.ts'
import { Unscaling } from './unscaling.ts'

const scales = [
  {},
  { divider: 10 },
  { divider: -3 },
  { divider: 0.001 },
  { divider: 10, valueOffset: -273.15 },
  { rawMin: 5530, rawMax: 27_648, min: 0, max: 16 },
  { rawMin: 0, rawMax: 4095, min: 100, max: -20 },
]
const wholeTypes = [
  'BOOL',
  'SINT',
  'USINT',
  'INT',
  'UINT',
  'DINT',
  'UDINT',
  'LINT',
  'ULINT',
] as const

function sampleOf(text: string, type: DataType, settings = {}, mayRound = false) {
  const trend = { scale: new Scale(settings), fullVariable: 'A.B', settings: { type } }
  const result = new Unscaling(trend, mayRound).sampleOf(text)
  return result instanceof Refusal ? result.say() : result
}

function exported(raw: number | bigint, type: DataType, settings: object) {
  const sample = Number(new Scale({}).shown(raw, type))
  return { sample, text: String(new Scale(settings).shown(sample, 'LREAL')) }
}

it.each(wholeTypes)('gives back the sample that an export shows, for %s and any scale', (type) => {
  const [min, max] = integerRange(type)
  const raws = fc.oneof(fc.bigInt(min, max), fc.bigInt(0n, max < 10n ** 14n ? max : 10n ** 14n))
  const property = fc.property(raws, fc.constantFrom(...scales), (raw, settings) => {
    const { sample, text } = exported(Number(raw), type, settings)
    const found = sampleOf(text, type, settings) as number
    if (Math.abs(sample) < 1e11) expect(found).toBe(sample)
    expect(exported(found, type, settings).text).toBe(text)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

it.each(['REAL', 'LREAL'] as const)('gives a sample of %s that is exported alike', (type) => {
  const range = { noNaN: true, min: -(2 ** 100), max: 2 ** 100 }
  const plantLike = fc.integer().map((whole) => whole / 7e5)
  const raws = fc.oneof(fc.float(range), plantLike, fc.double(range))
  const property = fc.property(raws, fc.constantFrom(...scales), (given, settings) => {
    const { sample, text } = exported(type === 'REAL' ? Math.fround(given) : given, type, settings)
    const found = sampleOf(text, type, settings) as number
    if (new Scale(settings).isPlain) expect(found).toBe(sample)
    expect(String(new Scale(settings).shown(found, 'LREAL'))).toBe(text)
  })
  fc.assert(property, { seed: 1, numRuns: 3000 })
})

it('rounds only what is the same value to every digit, unless it is asked to', () => {
  const points = { rawMin: 0, rawMax: 27_648, min: 0, max: 100 }
  expect(sampleOf('33.3', 'INT', points)).toEqual({ sample: 9207 })
  expect(sampleOf('21.37', 'INT', { divider: 10 })).toContain('the nearest is 21.4')
  expect(sampleOf('21.37', 'INT', { divider: 10 }, true)).toEqual({ sample: 214 })
  expect(sampleOf('21.299999237', 'REAL')).toEqual({ sample: 21.3 })
  expect(sampleOf('9007199254740993', 'LINT')).toEqual({ sample: 2 ** 53 })
  expect(sampleOf('0.5', 'BOOL', {}, true)).toContain('No raw value')
  expect(sampleOf('1.23457E+11', 'LINT')).toContain('A spreadsheet has cut')
})

it('refuses what the type cannot hold, also when it may round', () => {
  expect(sampleOf('3276.8', 'INT', { divider: 10 }, true)).toContain('from -3276.8 to 3276.7')
  expect(sampleOf('-1', 'UDINT')).toContain('does not fit')
  expect(sampleOf('2', 'BOOL')).toContain('does not fit')
  expect(sampleOf('1e39', 'REAL')).toContain('does not fit')
  expect(sampleOf('1e999', 'LREAL')).toContain('does not fit')
})

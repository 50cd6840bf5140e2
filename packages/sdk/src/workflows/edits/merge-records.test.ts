import fc from 'fast-check'
import { expect, it } from 'vitest'
import { defaultDeviceFields } from '../../domain/device.ts'
import type { DeviceRecord } from '../../domain/records/device.ts'
import { instantiate } from '../../domain/templates/instantiate.ts'
import type { Override } from '../../domain/templates/overrides.ts'
import type { StoredVariable } from '../../domain/variable.ts'
import { mergeItems, mergeNameless } from './merge-items.ts'
import { mergeRecords } from './merge-records.ts'

const fields = { ...defaultDeviceFields, id: 1, shortname: 'PS01', identificator: 1, port: 1 }
const int = (name: string, settings = {}): StoredVariable => ({ name, type: 'INT', ...settings })
const deviceOf = (variables: StoredVariable[]): DeviceRecord => ({
  ...fields,
  variables,
  vanished: [],
})

function merged(...[base = [], mine = [], theirs = []]: StoredVariable[][]) {
  const sides = { base: deviceOf(base), mine: deviceOf(mine), theirs: deviceOf(theirs) }
  const result = mergeRecords('device', sides)
  return { mine: result.mine.variables, theirs: result.theirs.variables }
}
const agreed = <Value>(value: Value) => ({ mine: value, theirs: value })

it("keeps both sides' additions, hers in their place, and the server's Codes", () => {
  const alarm = int('A.A', { alarm: true, codes: { alarm: 7 } })
  expect(
    merged([int('A.A')], [int('A.A', { above: 4 }), int('A.MINE')], [alarm, int('A.HERS')]),
  ).toEqual(agreed([{ ...alarm, above: 4 }, int('A.HERS'), int('A.MINE')]))
})

it('follows a variable that the server has renamed', () => {
  const renamed = int('A.NEW', { sentAs: 'A.OLD' })
  expect(merged([int('A.OLD')], [int('A.OLD', { above: 4 })], [renamed])).toEqual(
    agreed([{ ...renamed, above: 4 }]),
  )
})

it('takes the removal of what she has edited for a clash', () => {
  const hers = [int('A.A', { above: 7 })]
  expect(merged([int('A.A')], [], hers)).toEqual({ mine: [], theirs: hers })
})

it('gives up only the field of hers that makes the two invalid together', () => {
  const hers = int('A.A', { divider: 10, delay: 5 })
  const points = { rawMin: 0, rawMax: 9, min: 0, max: 1 }
  const { mine, theirs } = merged([int('A.A')], [int('A.A', points)], [hers])
  expect([mine, theirs[0]?.divider]).toEqual([[int('A.A', { ...points, delay: 5 })], 10])
})

it("lets an override that equals the template's value clash like any other", () => {
  const template = { name: 'T', variables: [int('A.A', { above: 4 }), int('A.B')] }
  const instance = (...overrides: Override[]): DeviceRecord => ({
    ...fields,
    template: 'T',
    ...instantiate(template, fields, overrides),
  })
  const [pin, lacks] = [
    { name: 'A.A', above: 4 },
    { name: 'A.B', type: 'none' },
  ] as const
  const hers = { name: 'A.A', above: 7 }
  const sides = { base: instance(), mine: instance(pin, lacks), theirs: instance(hers) }
  expect(mergeRecords('device', sides, template)).toEqual({
    mine: instance(pin, lacks),
    theirs: instance(hers, lacks),
  })
})

it('knows an element that has moved in its list and changed', () => {
  const box = (text: string, more = {}) => ({ text, variable: text, x: 1, y: 1, ...more })
  const sides = {
    base: [box('a'), box('b')],
    mine: [box('b', { x: 2 })],
    theirs: [box('new'), box('a'), box('b', { y: 2 })],
  }
  expect(mergeNameless(sides)).toEqual(agreed([box('new'), box('b', { x: 2, y: 2 })]))
})

it('loses, doubles and revives no item, in any order', () => {
  const list = fc.shuffledSubarray([...'abcdef'])
  const keyed = (keys: string[]) => new Map(keys.map((key) => [key, { key }]))
  const property = fc.property(list, list, list, (base, mine, theirs) => {
    const result = mergeItems({ base: keyed(base), mine: keyed(mine), theirs: keyed(theirs) })
    const wanted = [...new Set([...mine, ...theirs])].filter(
      (key) => !base.includes(key) || (mine.includes(key) && theirs.includes(key)),
    )
    for (const side of [result.mine, result.theirs]) {
      expect(side.map(({ key }) => key).sort()).toEqual(wanted.sort())
    }
    const alone = mergeItems({ base: keyed(base), mine: keyed(mine), theirs: keyed(base) })
    expect(alone).toEqual(agreed([...keyed(mine).values()]))
  })
  fc.assert(property, { seed: 7, numRuns: 500 })
})

import fc from 'fast-check'
import { expect, it } from 'vitest'
import { patch, patchBetween, patched } from './patch.ts'

const item = fc.record({ a: fc.nat(2), b: fc.constantFrom(null, 'x', [1]) }, { requiredKeys: [] })
const value = fc.record(
  { list: fc.array(item), words: fc.array(fc.nat(2)), inner: fc.option(item) },
  { requiredKeys: [] },
)
const viaJson = (given: unknown): unknown => JSON.parse(JSON.stringify(given))

it('makes one value of another, also after a trip through a file', () => {
  const property = fc.property(value, value, (from, to) => {
    const stored = patch.parse(viaJson(patchBetween(from, to)))
    expect(viaJson(patched(from, stored))).toEqual(viaJson(to))
  })
  fc.assert(property, { seed: 7, numRuns: 500 })
})

it('grows with what differs, and not with the list', () => {
  const from = Array.from({ length: 500 }, (_, name) => ({ name }))
  expect(patchBetween(from, from.with(9, { name: -1 }))).toEqual({
    items: [[0, 9], { to: { name: -1 } }, [10, 490]],
  })
})

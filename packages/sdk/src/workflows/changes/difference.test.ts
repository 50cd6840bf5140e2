import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { defaultDeviceFields } from '../../domain/device.ts'
import { elementChanges } from '../../domain/records/element-changes.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import type { StoredVariable } from '../../domain/variable.ts'
import { differenceOf } from './difference.ts'

const names = { trends: new Map(), displays: new Map(), presets: new Map([[3, 'Heat']]) }
const fields = { id: 1, shortname: 'A', identificator: 1, port: 1, ...defaultDeviceFields }

function variableLines(before: StoredVariable[], after: StoredVariable[]) {
  const [old, fresh] = [before, after].map((variables) => ({ ...fields, variables, vanished: [] }))
  return differenceOf({ kind: 'device', before: old, after: fresh }, names)?.fields.map(
    Object.values,
  )
}

describe('the difference of a device', () => {
  const [x, y] = [
    { name: 'M.X', type: 'INT' },
    { name: 'M.Y', type: 'INT' },
  ] as const

  it('shows a default as its value, and takes no notice of Codes', () => {
    expect(variableLines([x], [{ ...x, divider: 10 }])).toEqual([
      ['change', 'M.X', 'divider', 1, 10],
    ])
    expect(variableLines([x], [{ ...x, codes: { alarm: 1 } }])).toBeUndefined()
  })

  it('notices a change of order or of letter case alone', () => {
    expect(variableLines([x, y], [y, x])).toEqual([
      ['change', '', 'variables order', ['M.X', 'M.Y'], ['M.Y', 'M.X']],
    ])
    expect(variableLines([x], [{ ...x, name: 'm.x' }])).toEqual([
      ['change', 'm.x', 'name', 'M.X', 'm.x'],
    ])
  })
})

describe('the difference of elements', () => {
  it('does not take an insertion for a change of all that follow', () => {
    const [a, b, c] = [{ text: 'a' }, { text: 'b' }, { text: 'c' }]
    expect(elementChanges({ textBox: [b, c] }, { textBox: [a, b, c] })).toMatchObject([
      { action: 'add', part: 'textBox[0]' },
    ])
  })

  it('is empty exactly when they are equal, whatever the order of their keys', () => {
    const value = fc.constantFrom(1, 'a', null, [1])
    const element = fc.dictionary(fc.constantFrom('x', 'y', 'constructor'), value, {
      noNullPrototype: true,
    })
    const list = fc.array(element, { maxLength: 2 })
    const elements = fc.record({ textBox: list, extra: value }, { requiredKeys: [] })
    const sorted = (json: unknown) =>
      JSON.stringify(json, ['constructor', 'extra', 'textBox', 'x', 'y'])
    const property = fc.property(elements, elements, (before, after) => {
      const isEqual = sorted(before) === sorted(after)
      expect(sameJson(before, after)).toBe(isEqual)
      expect(elementChanges(before, after).length === 0).toBe(isEqual)
    })
    const inherited = [{ textBox: [{}] }, { textBox: [{ constructor: 1 }] }]
    fc.assert(property, { seed: 5, numRuns: 1000, examples: [inherited] })
  })
})

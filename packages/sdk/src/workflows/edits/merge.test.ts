import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isSameValue, mergeEdits } from './merge.ts'

// Few values, so that sides often agree and often clash.
const scalar = fc.constantFrom('a', 'b', '', 0, null)
const members = fc.shuffledSubarray(['+1', '+2', '+3', '+4'])
const thing = fc.record({
  name: scalar,
  note: scalar,
  numbers: members,
  polling: fc.record({ host: scalar, units: members }),
})
const holds = (check) =>
  fc.assert(fc.property(thing, thing, thing, check), { seed: 12, numRuns: 500 })
const scalarsOf = ({ name, note, polling }) => ({ name, note, 'polling.host': polling.host })
const listsOf = ({ numbers, polling }) => [numbers, polling.units]
const agreedOn = (value) => ({ clashes: [], preferringMine: value, preferringTheirs: value })

describe('any two edits', () => {
  test('give the other side when one changed nothing, or both did the same', () =>
    holds((base, edit) => {
      expect(mergeEdits({ base, mine: edit, theirs: base })).toEqual(agreedOn(edit))
      expect(mergeEdits({ base, mine: base, theirs: edit })).toEqual(agreedOn(edit))
      expect(mergeEdits({ base, mine: edit, theirs: edit })).toEqual(agreedOn(edit))
    }))

  test('clash in exactly the fields that have three different values', () =>
    holds((base, mine, theirs) => {
      const sides = [base, mine, theirs].map(scalarsOf)
      const expected = Object.keys(sides[0])
        .filter((field) => new Set(sides.map((side) => side[field])).size === 3)
        .map((field) => ({
          path: field.split('.'),
          mine: sides[1][field],
          theirs: sides[2][field],
        }))
      expect(mergeEdits({ base, mine, theirs }).clashes).toEqual(expected)
    }))

  test("keep each change of the preferred side, and the other side's everywhere else", () =>
    holds((base, mine, theirs) => {
      const merge = mergeEdits({ base, mine, theirs })
      const [before, my, their] = [base, mine, theirs].map(scalarsOf)
      for (const field of Object.keys(before)) {
        const changeOf = (first, second) => (first[field] === before[field] ? second : first)[field]
        expect(scalarsOf(merge.preferringMine)[field]).toBe(changeOf(my, their))
        expect(scalarsOf(merge.preferringTheirs)[field]).toBe(changeOf(their, my))
      }
    }))

  test('keep every added member once, and no removed one', () =>
    holds((base, mine, theirs) => {
      const { preferringMine, preferringTheirs } = mergeEdits({ base, mine, theirs })
      expect(listsOf(preferringTheirs)).toEqual(listsOf(preferringMine))
      for (const [index, merged] of listsOf(preferringMine).entries()) {
        const [before, ...edits] = [base, mine, theirs].map((side) => listsOf(side)[index])
        const added = edits.flat().filter((member) => !before.includes(member))
        const left = before.filter((member) => edits.every((edit) => edit.includes(member)))
        expect(merged.toSorted()).toEqual([...new Set([...added, ...left])].sort())
      }
    }))

  test('leave their inputs as they were', () =>
    holds((base, mine, theirs) => {
      const copy = structuredClone({ base, mine, theirs })
      mergeEdits({ base, mine, theirs, unanswered: [mine] })
      expect({ base, mine, theirs }).toEqual(copy)
    }))
})

describe('after a save without an answer', () => {
  test('whatever is typed next wins without a clash, whether it was stored or not', () =>
    holds((base, sent, mine) => {
      for (const theirs of [base, sent]) {
        expect(mergeEdits({ base, mine, theirs, unanswered: [sent] })).toEqual(agreedOn(mine))
      }
    }))

  test("someone else's value is still a clash, and their member stays", () => {
    const { clashes, preferringMine } = mergeEdits({
      base: { name: 'old', numbers: ['+1', '+2'] },
      unanswered: [{ name: 'sent', numbers: ['+1', '+3'] }],
      mine: { name: 'mine', numbers: ['+1', '+2'] },
      theirs: { name: 'theirs', numbers: ['+1', '+3', '+4'] },
    })
    expect(clashes).toEqual([{ path: ['name'], mine: 'mine', theirs: 'theirs' }])
    expect(preferringMine.numbers).toEqual(['+1', '+4', '+2'])
  })
})

test('a row that one has changed and the other removed is a clash', () => {
  const base = { kept: { above: 1 }, removed: { above: 1 }, changed: { above: 1 } }
  const mine = { ...base, changed: { above: 2 } }
  const merge = mergeEdits({ base, mine, theirs: { kept: base.kept } })
  expect(merge.clashes).toEqual([{ path: ['changed'], mine: { above: 2 }, theirs: undefined }])
  expect(merge.preferringTheirs).toStrictEqual({ kept: base.kept })
})

test('dates and lists of objects are whole values', () => {
  const [base, mine, theirs] = [0, 1, 2].map((n) => ({ at: new Date(n), items: [{ n }] }))
  const { clashes } = mergeEdits({ base, mine, theirs })
  expect(clashes.map(({ path }) => path)).toEqual([['at'], ['items']])
})

test('a field may have the name of a built-in property', () => {
  const mine = JSON.parse('{"__proto__":1}')
  const { clashes, preferringMine } = mergeEdits({ base: {}, mine, theirs: { constructor: 2 } })
  expect([clashes, JSON.stringify(preferringMine)]).toEqual([[], '{"constructor":2,"__proto__":1}'])
})

test('values are the same exactly when their content is', () => {
  const json = fc.json({ maxDepth: 2 })
  const property = fc.property(json, (text) => {
    expect(isSameValue(JSON.parse(text), JSON.parse(text))).toBe(true)
    expect(isSameValue(JSON.parse(text), [JSON.parse(text)])).toBe(false)
  })
  fc.assert(property, { seed: 12 })
  expect(isSameValue({ a: 1, b: new Date(5) }, { b: new Date(5), a: 1 })).toBe(true)
  expect(isSameValue(null, undefined)).toBe(false)
})

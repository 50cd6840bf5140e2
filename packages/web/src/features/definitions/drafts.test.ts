import { expect, test } from 'vitest'
import { changeRows, editOf, markUnanswered, rebase } from './drafts.ts'

const keyOf = (row) => row.name
const a = { name: 'a', active: false, numbers: ['1'], note: '', version: '1' }
const b = { ...a, name: 'b' }
const changed = (rows, change, drafts = new Map()) => changeRows(drafts, rows, change, keyOf)
const changedRows = (drafts) => Object.values(editOf(drafts).mine)

test('several changes to a row are sent as one whole row', () => {
  const drafts = changed([a], { note: 'x' }, changed([a], { active: true }))
  expect(changedRows(drafts)).toEqual([{ ...a, active: true, note: 'x' }])
})

test('a row that is changed back no longer counts', () => {
  const drafts = changed([a, b], { active: true, numbers: ['2'] })
  expect([...changed([a], { active: false, numbers: ['1'] }, drafts).keys()]).toEqual(['b'])
})

test('a change keeps the version that it began from when the list is read again', () => {
  const drafts = changed([{ ...a, version: '2' }], { note: 'x' }, changed([a], { active: true }))
  expect(changedRows(drafts)[0].version).toBe('1')
})

test('a new version alone is no clash', () => {
  const result = rebase(changed([a], { note: 'x' }), [{ ...a, version: '2' }], keyOf)
  expect(result.clashes).toEqual([])
  expect(changedRows(result.preferringMine)).toEqual([{ ...a, note: 'x', version: '2' }])
})

test("after someone else's save both changes are shown, and their other fields survive", () => {
  const theirs = { ...a, note: 'theirs', numbers: ['9'], version: '2' }
  const result = rebase(changed([a, b], { active: true, note: 'mine' }), [theirs], keyOf)
  expect(changedRows(result.preferringMine)).toEqual([{ ...theirs, active: true, note: 'mine' }])
  expect(changedRows(result.preferringTheirs)).toEqual([{ ...theirs, active: true }])
  expect(result.clashes).toEqual([{ base: a, mine: { ...a, active: true, note: 'mine' }, theirs }])
  expect(result.gone.map(({ base }) => base)).toEqual([b])
})

test('a change that someone else has already made is dropped', () => {
  const result = rebase(changed([a], { active: true }), [{ ...a, active: true }], keyOf)
  const none = new Map()
  expect(result).toEqual({ preferringMine: none, preferringTheirs: none, clashes: [], gone: [] })
})

test("a number that came with someone else's save can be removed from a changed row", () => {
  const theirs = { ...a, numbers: ['1', '9'], version: '2' }
  const drafts = changed([theirs], { numbers: ['1'] }, changed([a], { note: 'x' }))
  const { preferringMine } = rebase(drafts, [theirs], keyOf)
  expect(changedRows(preferringMine)).toEqual([{ ...a, note: 'x', version: '2' }])
})

test('a row that is changed back after a save without an answer still counts', () => {
  const drafts = changed([a], { active: false }, markUnanswered(changed([a], { active: true })))
  const { preferringMine } = rebase(drafts, [{ ...a, active: true, version: '2' }], keyOf)
  expect(changedRows(preferringMine)).toEqual([{ ...a, version: '2' }])
})

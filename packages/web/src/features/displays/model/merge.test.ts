import { defaultDisplayFields } from '@velin/sdk'
import { describe, expect, test } from 'vitest'
import { addItems, contentOf, type Draft, draftOf, patchItems, withFields } from './draft.ts'
import { type EditorState, editorReducer, startEditing } from './editor-state.ts'
import { mergeDrafts, rebaseOver } from './merge.ts'

const elements = { textBox: [{ text: 'a' }, { text: 'b' }] }
const base = draftOf({ ...defaultDisplayFields, name: 'Plant', elements })

const words = ({ items }: Draft) => items.map(({ element }) => element.text).join(' ')
const retyped = (draft: Draft, from: string, text: string): Draft =>
  patchItems(draft, new Set(draft.items.map(({ id }) => id)), ({ element }) =>
    element.text === from ? { text } : {},
  )
const added = (draft: Draft, text: string): Draft =>
  addItems(draft, [{ kind: 'textBox', element: { text } }]).draft
const stored = (draft: Draft): Draft => draftOf(contentOf(draft))

const edit = (state: EditorState, draft: Draft) => editorReducer(state, { type: 'edit', draft })

function merged(state: EditorState, theirs: Draft, winner: 'mine' | 'theirs', from = base) {
  const draft = mergeDrafts({ base: from, mine: state.draft, theirs }).settle(() => winner)
  return editorReducer(state, { type: 'merge', draft, rebase: rebaseOver({ base: from, theirs }) })
}

/** What the canvas holds after each of these steps. */
function walk(state: EditorState, ...types: ('undo' | 'redo')[]): string[] {
  let now = state
  return types.map((type) => {
    now = editorReducer(now, { type })
    return words(now.draft)
  })
}

test('each clash is settled by itself', () => {
  const mine = withFields(retyped(base, 'a', 'mine'), { title: 'Mine', width: 10 })
  const theirs = withFields(retyped(base, 'a', 'theirs'), { title: 'Theirs' })
  const source = { ...theirs.source, scheme: 'auto' }
  const { clashes, settle } = mergeDrafts({ base, mine, theirs: stored({ ...theirs, source }) })
  expect(clashes.map(({ cause }) => cause)).toEqual(['display', 'field'])
  const draft = settle((key) => (key === clashes[0]?.key ? 'mine' : 'theirs'))
  expect(words(draft)).toBe('theirs b')
  expect(contentOf(draft)).toMatchObject({ title: 'Mine', width: 10, elements: { scheme: 'auto' } })
})

describe("after a merge, someone else's work", () => {
  const theirs = stored(added(retyped(base, 'a', 'A'), 'theirs'))
  const first = edit(startEditing(base), retyped(base, 'b', 'B'))
  const state = edit(first, retyped(first.draft, 'a', 'mine'))

  test('stays through every undo and redo', () => {
    expect(walk(merged(state, theirs, 'mine'), 'undo', 'undo', 'undo', 'redo', 'redo')).toEqual([
      'A B theirs',
      'A b theirs',
      'A b theirs',
      'A B theirs',
      'mine B theirs',
    ])
  })

  test('leaves no step that does nothing', () => {
    expect(walk(merged(state, theirs, 'theirs'), 'undo', 'redo')).toEqual([
      'A b theirs',
      'A B theirs',
    ])
  })

  test('stays when a step that was undone before it is redone', () => {
    const undone = editorReducer(first, { type: 'undo' })
    expect(walk(merged(undone, theirs, 'mine'), 'redo')).toEqual(['A B theirs'])
  })

  test('stays after a second merge', () => {
    const once = merged(first, theirs, 'mine')
    const twice = merged(once, stored(added(once.draft, 'third')), 'mine', once.draft)
    expect(walk(twice, 'undo')).toEqual(['A b theirs third'])
  })

  test('stays under a drag that began before it', () => {
    const dragged = edit(merged(first, theirs, 'mine'), retyped(first.draft, 'B', 'dragged'))
    expect(words(dragged.draft)).toBe('A dragged theirs')
  })
})

import { type Anchor, type Axis, alignItems, distributeItems } from '../model/arrange.ts'
import { copyItems, pasteItems } from '../model/clipboard.ts'
import { type Ids, removeItems, restack } from '../model/draft.ts'
import {
  asCopies,
  groupItems,
  lockItems,
  ungroupItems,
  unlocked,
  withGroups,
} from '../model/groups.ts'
import { restackByOne } from '../model/stacking.ts'
import type { EditorTexts } from './texts.ts'
import type { EditorHandle } from './use-editor.ts'
import type { View } from './use-view.ts'

export type ToolName = keyof EditorTexts['tool']

/** Something that the editor can do. The toolbar, the keys and the list of keys are made of these. */
export interface Tool {
  /** The first is the one that is shown. */
  keys: string[]
  run(): void
  disabled?: boolean
  /** For a switch, whether it is on. */
  pressed?: boolean
  /** The browser turns its keys into a clipboard event, which is handled instead. */
  native?: boolean
}

export type Tools = Record<ToolName, Tool>

/** The tools that lead to another part of the editor. */
type Ways = Record<'searchPalette' | 'searchVariables' | 'toProperties' | 'listKeys', () => void>

/** What was last copied. A button may not read the system's clipboard without asking. */
let lastCopied = ''

/** The selection without what is locked, of which the status bar then tells. */
export function loosened({ draft, selection }: EditorHandle, view: View): Ids {
  const ids = unlocked(draft, selection)
  if (ids.size < selection.size) view.say((t) => t.leftLocked(selection.size - ids.size))
  return ids
}

function remove(editor: EditorHandle, ids: Ids): void {
  editor.edit(removeItems(editor.draft, ids))
  editor.select([...editor.selection].filter((id) => !ids.has(id)))
}

/** Copies the selection for the Paste button, and gives the text for the system's clipboard. */
export function copySelection(
  editor: EditorHandle,
  view: View,
  { cuts }: { cuts: boolean },
): string | undefined {
  const ids = cuts ? loosened(editor, view) : editor.selection
  if (ids.size === 0) return undefined
  lastCopied = copyItems(editor.draft, ids)
  if (cuts) remove(editor, ids)
  return lastCopied
}

export function paste(editor: EditorHandle, view: View, text: string): void {
  const pasted = pasteItems(editor.draft, text)
  if (pasted) editor.edit(asCopies(pasted.draft, pasted.selection), { selection: pasted.selection })
  else view.say((t) => t.nothingToPaste)
}

export function toolsOf(editor: EditorHandle, view: View, ways: Ways): Tools {
  const { draft, selection, chosen, edit } = editor
  const disabled = chosen.length === 0
  const isLocked = !disabled && chosen.every(({ element }) => element.locked)
  const isGrouped = chosen.some(({ element }) => element.group)

  function step(by: 1 | -1, keep: boolean): void {
    const last = [...selection].at(-1)
    const place = draft.items.findIndex(({ id }) => id === last)
    const item = draft.items.at((Math.max(place, -Number(by > 0)) + by) % draft.items.length)
    const others = keep ? [...selection].filter((id) => id !== item?.id) : []
    if (item) editor.select([...others, item.id])
  }

  const copy = (key: string, cuts: boolean): Tool => ({
    keys: [key],
    native: true,
    disabled,
    run() {
      const text = copySelection(editor, view, { cuts })
      // The Paste button works without it, so a browser that refuses is no failure.
      if (text) navigator.clipboard?.writeText(text).catch(() => undefined)
    },
  })
  const align = (key: string, axis: Axis, anchor: Anchor): Tool => ({
    keys: [key],
    disabled,
    run: () => edit(alignItems(draft, loosened(editor, view), axis, anchor)),
  })
  const distribute = (key: string, axis: Axis): Tool => ({
    keys: [key],
    disabled: chosen.length < 3,
    run: () => edit(distributeItems(draft, loosened(editor, view), axis)),
  })
  const stepOver = (key: string, way: 1 | -1): Tool => ({
    keys: [key],
    disabled,
    run() {
      const next = restackByOne(draft, selection, way)
      if (next === draft) view.say((t) => (way > 0 ? t.nothingOver : t.nothingUnder))
      edit(next)
    },
  })

  return {
    searchPalette: { keys: ['/'], run: ways.searchPalette },
    searchVariables: { keys: ['Q'], run: ways.searchVariables },
    toProperties: { keys: ['Enter'], run: ways.toProperties },
    preview: {
      keys: ['E'],
      pressed: view.previewing,
      run: () => view.setPreviewing(!view.previewing),
    },
    undo: {
      keys: ['Ctrl+Z'],
      disabled: !editor.canUndo,
      run: () => editor.dispatch({ type: 'undo' }),
    },
    redo: {
      keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
      disabled: !editor.canRedo,
      run: () => editor.dispatch({ type: 'redo' }),
    },
    cut: copy('Ctrl+X', true),
    copy: copy('Ctrl+C', false),
    paste: { keys: ['Ctrl+V'], native: true, run: () => paste(editor, view, lastCopied) },
    duplicate: {
      keys: ['Ctrl+D'],
      disabled,
      run: () => paste(editor, view, copyItems(draft, selection)),
    },
    remove: {
      keys: ['Delete', 'Backspace'],
      disabled,
      run: () => remove(editor, loosened(editor, view)),
    },
    alignLeft: align('1', 'x', 0),
    alignCentre: align('2', 'x', 0.5),
    alignRight: align('3', 'x', 1),
    alignTop: align('4', 'y', 0),
    alignMiddle: align('5', 'y', 0.5),
    alignBottom: align('6', 'y', 1),
    distributeAcross: distribute('7', 'x'),
    distributeDown: distribute('8', 'y'),
    toFront: { keys: ['F'], disabled, run: () => edit(restack(draft, selection, 'front')) },
    forward: stepOver('Shift+F', 1),
    backward: stepOver('Shift+B', -1),
    toBack: { keys: ['B'], disabled, run: () => edit(restack(draft, selection, 'back')) },
    group: {
      keys: ['Ctrl+G'],
      disabled: chosen.length < 2,
      run: () => edit(groupItems(draft, selection)),
    },
    ungroup: {
      keys: ['Ctrl+Shift+G'],
      disabled: !isGrouped,
      run: () => edit(ungroupItems(draft, selection)),
    },
    lock: {
      keys: ['Shift+L'],
      disabled,
      pressed: isLocked,
      run() {
        edit(lockItems(draft, selection, !isLocked))
        if (!isLocked) view.say((t) => t.lockedHint)
      },
    },
    next: { keys: ['N'], run: () => step(1, false) },
    previous: { keys: ['P'], run: () => step(-1, false) },
    alsoNext: { keys: ['Shift+N'], run: () => step(1, true) },
    alsoPrevious: { keys: ['Shift+P'], run: () => step(-1, true) },
    wholeGroup: {
      keys: ['W'],
      disabled: !isGrouped,
      run: () => editor.select(withGroups(draft, selection)),
    },
    selectAll: { keys: ['Ctrl+A'], run: () => editor.select(draft.items.map(({ id }) => id)) },
    selectNone: {
      keys: ['Escape'],
      run: () => (view.armed ? view.arm(undefined) : editor.select([])),
    },
    selectSeveral: { keys: ['M'], pressed: view.adding, run: () => view.setAdding(!view.adding) },
    snap: { keys: ['S'], pressed: view.snapping, run: () => view.setSnapping(!view.snapping) },
    zoomOut: { keys: ['-'], run: () => view.zoom(-1) },
    zoomIn: { keys: ['+', '='], run: () => view.zoom(1) },
    fit: { keys: ['0'], run: view.fit },
    listKeys: { keys: ['?'], run: ways.listKeys },
  }
}

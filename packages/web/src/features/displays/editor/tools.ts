import type { TablerIcon } from '@tabler/icons-react'
import { type DisplayElement, type ElementKind, elementKinds } from '@velin/sdk'
import { elementRules } from '@velin/sdk/internal'
import type { KeyboardEvent } from 'react'
import type { Language } from '../../../i18n/language.ts'
import { canvasSize } from '../../../renderer/geometry.ts'
import {
  type Anchor,
  type Axis,
  alignItems,
  distributeItems,
  moveItems,
  resizeItems,
  snap,
} from '../model/arrange.ts'
import { copyItems, pasteItems, placeItems } from '../model/clipboard.ts'
import { removeItems, restack } from '../model/draft.ts'
import { elementTools } from './element-tools.ts'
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

/** The tool that adds an element of one kind. */
export interface Addition extends Tool {
  icon: TablerIcon
  /** The kind's name. */
  name: string
  label: string
}

/** What was last copied. A button may not read the system's clipboard without asking. */
let lastCopied = ''

/** Copies the selection for the Paste button, and gives the text for the system's clipboard. */
export function copySelection({ draft, selection }: EditorHandle): string {
  lastCopied = copyItems(draft, selection)
  return lastCopied
}

export function paste(editor: EditorHandle, text: string): void {
  const pasted = pasteItems(editor.draft, text)
  if (pasted) editor.edit(pasted.draft, { selection: pasted.selection })
}

/** Each adds its element in the middle of what is in view. */
export function additionsOf(editor: EditorHandle, view: View, language: Language): Addition[] {
  const { draft, edit } = editor

  function add(kind: ElementKind, content: DisplayElement): void {
    const { width, height } = elementRules[kind].defaults
    const canvas = canvasSize(draft.fields)
    const middle = view.canvasPoint()
    const start = (at: number, length: number, room: number): number =>
      snap(Math.max(Math.min(at - length / 2, room - length), 0), view.grid)
    const element = {
      positionX: start(middle.x, width, canvas.width),
      positionY: start(middle.y, height, canvas.height),
      width,
      height,
      ...content,
    }
    const placed = placeItems(draft, [{ kind, element }])
    edit(placed.draft, { selection: placed.selection })
  }

  return elementKinds.map((kind) => {
    const { icon, key, labels, fresh } = elementTools[kind]
    const { name, add: label } = labels[language]
    return { icon, name, label, keys: [key], run: () => add(kind, fresh(name)) }
  })
}

export function toolsOf(editor: EditorHandle, view: View): Tools {
  const { draft, selection, chosen, edit } = editor
  const disabled = chosen.length === 0

  function step(by: 1 | -1, keep: boolean): void {
    const place = draft.items.findIndex(({ id }) => id === [...selection].at(-1))
    const item = draft.items.at((Math.max(place, -Number(by > 0)) + by) % draft.items.length)
    const others = keep ? [...selection].filter((id) => id !== item?.id) : []
    if (item) editor.select([...others, item.id])
  }

  function copy(): void {
    const text = copySelection(editor)
    // The Paste button works without it, so a browser that refuses is no failure.
    navigator.clipboard?.writeText(text).catch(() => undefined)
  }

  const remove = (): void => edit(removeItems(draft, selection), { selection: new Set() })
  const align = (key: string, axis: Axis, anchor: Anchor): Tool => ({
    keys: [key],
    disabled,
    run: () => edit(alignItems(draft, selection, axis, anchor)),
  })
  const distribute = (key: string, axis: Axis): Tool => ({
    keys: [key],
    disabled: chosen.length < 3,
    run: () => edit(distributeItems(draft, selection, axis)),
  })

  return {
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
    cut: {
      keys: ['Ctrl+X'],
      native: true,
      disabled,
      run() {
        copy()
        remove()
      },
    },
    copy: { keys: ['Ctrl+C'], native: true, disabled, run: copy },
    paste: { keys: ['Ctrl+V'], native: true, run: () => paste(editor, lastCopied) },
    duplicate: {
      keys: ['Ctrl+D'],
      disabled,
      run: () => paste(editor, copyItems(draft, selection)),
    },
    remove: { keys: ['Delete', 'Backspace'], disabled, run: remove },
    alignLeft: align('1', 'x', 0),
    alignCentre: align('2', 'x', 0.5),
    alignRight: align('3', 'x', 1),
    alignTop: align('4', 'y', 0),
    alignMiddle: align('5', 'y', 0.5),
    alignBottom: align('6', 'y', 1),
    distributeAcross: distribute('7', 'x'),
    distributeDown: distribute('8', 'y'),
    toFront: { keys: ['F'], disabled, run: () => edit(restack(draft, selection, 'front')) },
    toBack: { keys: ['B'], disabled, run: () => edit(restack(draft, selection, 'back')) },
    next: { keys: ['N'], run: () => step(1, false) },
    previous: { keys: ['P'], run: () => step(-1, false) },
    alsoNext: { keys: ['Shift+N'], run: () => step(1, true) },
    alsoPrevious: { keys: ['Shift+P'], run: () => step(-1, true) },
    selectAll: { keys: ['Ctrl+A'], run: () => editor.select(draft.items.map(({ id }) => id)) },
    selectNone: { keys: ['Escape'], disabled, run: () => editor.select([]) },
    selectSeveral: { keys: ['M'], pressed: view.adding, run: () => view.setAdding(!view.adding) },
    snap: { keys: ['S'], pressed: view.snapping, run: () => view.setSnapping(!view.snapping) },
    zoomOut: { keys: ['-'], run: () => view.zoom(-1) },
    zoomIn: { keys: ['+', '='], run: () => view.zoom(1) },
    fit: { keys: ['0'], run: view.fit },
  }
}

/** A key press as tools name it. Keyboards differ in which digits and signs need Shift. */
export function comboOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key)
  return [
    (ctrlKey || metaKey) && 'Ctrl',
    altKey && 'Alt',
    shiftKey && isLetter && 'Shift',
    isLetter ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+')
}

const arrows: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** Moves the selection by an arrow key, or with Shift resizes it. Tells whether it did. */
export function nudge(editor: EditorHandle, view: View, event: KeyboardEvent): boolean {
  const { draft, selection } = editor
  const direction = arrows[event.key]
  if (!direction || selection.size === 0) return false
  const grid = event.altKey ? 1 : view.grid
  const by = { x: direction.x * grid, y: direction.y * grid }
  const next = event.shiftKey
    ? resizeItems(draft, selection, { handle: { x: 1, y: 1 }, by, grid })
    : moveItems(draft, selection, by, grid)
  editor.edit(next, { gesture: event.shiftKey ? 'resize by key' : 'move by key' })
  return true
}

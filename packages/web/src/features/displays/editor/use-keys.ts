import { useWindowEvent } from '@mantine/hooks'
import type { KeyboardEvent } from 'react'
import { moveItems, resizeItems } from '../model/arrange.ts'
import { copySelection, loosened, paste, type Tool } from './tools.ts'
import type { EditorHandle } from './use-editor.ts'
import type { View } from './use-view.ts'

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
function nudge(editor: EditorHandle, view: View, event: KeyboardEvent): boolean {
  const direction = arrows[event.key]
  if (!direction || editor.selection.size === 0) return false
  const ids = loosened(editor, view)
  const grid = event.altKey ? 1 : view.grid
  const by = { x: direction.x * grid, y: direction.y * grid }
  // A whole step keeps a symbol's centre where its pipes run straight, and its corner off the grid.
  const next = event.shiftKey
    ? resizeItems(editor.draft, ids, { handle: { x: 1, y: 1 }, by, grid })
    : moveItems(editor.draft, ids, by, 1)
  editor.edit(next, { gesture: event.shiftKey ? 'resize by key' : 'move by key' })
  return true
}

interface KeyOptions {
  tools: readonly Tool[]
  onSave(): void
}

/** Follows the clipboard and Ctrl+S, and gives the handler of the keys on the stage. */
export function useKeys(
  editor: EditorHandle,
  view: View,
  { tools, onSave }: KeyOptions,
): (event: KeyboardEvent) => void {
  const onStage = (handle: (data: DataTransfer) => void) => (event: ClipboardEvent) => {
    if (document.activeElement !== view.stage.current || !event.clipboardData) return
    event.preventDefault()
    handle(event.clipboardData)
  }
  const copying = (cuts: boolean) =>
    onStage((data) => {
      const text = copySelection(editor, view, { cuts })
      if (text) data.setData('text/plain', text)
    })
  useWindowEvent('copy', copying(false))
  useWindowEvent('cut', copying(true))
  useWindowEvent(
    'paste',
    onStage((data) => paste(editor, view, data.getData('text/plain'))),
  )
  useWindowEvent('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return
    event.preventDefault()
    if (!document.querySelector('[aria-modal="true"]')) onSave()
  })

  return (event) => {
    const combo = comboOf(event)
    const keyed = tools.filter(({ keys, native }) => !native && keys.includes(combo))
    keyed.find(({ disabled }) => !disabled)?.run()
    if (keyed.length > 0 || nudge(editor, view, event)) event.preventDefault()
  }
}

import type { Box } from '@velin/sdk/internal'
import { type PointerEvent, useState } from 'react'
import { idAt } from '../../../renderer/Canvas.tsx'
import { boxBetween, type Handle, idsTouching, moveItems, resizeItems } from '../model/arrange.ts'
import type { Ids } from '../model/draft.ts'
import { elementTools } from './element-tools.ts'
import type { EditorHandle } from './use-editor.ts'
import { type Gestures, screenPoint } from './use-gestures.ts'
import type { View } from './use-view.ts'

interface Drag {
  /** The selection area, while one is drawn. */
  area: Box | undefined
  press(event: PointerEvent): void
  pressHandle(event: PointerEvent, handle: Handle): void
}

export function toggled(selection: Ids, id: string): Ids {
  const next = new Set(selection)
  if (!next.delete(id)) next.add(id)
  return next
}

/** Selecting, moving and resizing by mouse, pen or finger. */
export function useDrag(editor: EditorHandle, view: View, gestures: Gestures): Drag {
  const [area, setArea] = useState<Box>()
  const { draft } = editor

  return {
    area,
    press(event) {
      if (event.button !== 0 || !event.isPrimary) return
      const start = view.canvasPoint(screenPoint(event))
      const drawing = view.armed && elementTools[view.armed].draw?.(start, editor, view)
      if (drawing) {
        view.arm(undefined)
        return gestures.begin(event, drawing)
      }
      const adds = event.shiftKey || event.ctrlKey || event.metaKey || view.adding
      const id = idAt(event.target)
      const kept = adds ? editor.selection : new Set<string>()
      const onClick = id === undefined ? kept : toggled(kept, id)
      // A press on one of several selected elements may be the start of dragging them all.
      const selection = id !== undefined && editor.selection.has(id) ? editor.selection : onClick
      if (id !== undefined) editor.select(selection)
      gestures.begin(event, {
        move({ point, by, grid }) {
          if (id !== undefined) return { draft: moveItems(draft, selection, by, grid) }
          setArea(boxBetween(start, point))
          editor.select([...selection, ...idsTouching(draft, boxBetween(start, point))])
          return undefined
        },
        click: () => void editor.select(onClick),
        end: () => setArea(undefined),
      })
    },
    pressHandle(event, handle) {
      gestures.begin(event, {
        move: ({ by, grid }) => ({
          draft: resizeItems(draft, editor.selection, { handle, by, grid }),
        }),
      })
    },
  }
}

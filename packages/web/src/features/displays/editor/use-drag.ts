import type { Box, Point } from '@velin/sdk/internal'
import { type PointerEvent, useRef, useState } from 'react'
import { idAt } from '../../../renderer/Canvas.tsx'
import { boxBetween, type Handle, idsTouching, moveItems, resizeItems } from '../model/arrange.ts'
import type { Draft, Ids } from '../model/draft.ts'
import type { EditorHandle } from './use-editor.ts'
import type { View } from './use-view.ts'

/** A press that may become a drag. Every step is worked out afresh from how things were at the press. */
interface Press {
  pointerId: number
  gesture: string
  start: Point
  draft: Draft
  selection: Ids
  /** A handle resizes, an element's id moves, and nothing draws a selection area. */
  target: Handle | string | undefined
  /** What to select if the pointer is lifted without a drag. */
  onClick: Ids
  isDrag: boolean
}

interface Drag {
  /** The selection area, while one is drawn. */
  area: Box | undefined
  press(event: PointerEvent<HTMLElement>, handle?: Handle): void
  move(event: PointerEvent): void
  release(event: PointerEvent): void
  /** Takes back a drag that is under way, and tells whether there was one. */
  cancel(): boolean
}

/** Pixels that a hand may wobble in a click. */
const slack = { mouse: 3, touch: 8 }

const screenPoint = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY })

export function toggled(selection: Ids, id: string): Ids {
  const next = new Set(selection)
  if (!next.delete(id)) next.add(id)
  return next
}

/** Selecting, moving and resizing by mouse, pen or finger. */
export function useDrag(editor: EditorHandle, view: View): Drag {
  const current = useRef<Press>(undefined)
  const [area, setArea] = useState<Box>()

  function end(): void {
    current.current = undefined
    setArea(undefined)
  }

  return {
    area,
    press(event, handle) {
      if (event.button !== 0 || !event.isPrimary) return
      event.stopPropagation()
      const adds = event.shiftKey || event.ctrlKey || event.metaKey || view.adding
      const id = idAt(event.target)
      const kept = adds || handle ? editor.selection : new Set<string>()
      const onClick = id === undefined ? kept : toggled(kept, id)
      // A press on one of several selected elements may be the start of dragging them all.
      const selection = id !== undefined && editor.selection.has(id) ? editor.selection : onClick
      if (id !== undefined) editor.select(selection)
      view.stage.current?.setPointerCapture(event.pointerId)
      current.current = {
        pointerId: event.pointerId,
        gesture: `drag ${event.timeStamp}`,
        start: view.canvasPoint(screenPoint(event)),
        draft: editor.draft,
        selection,
        target: handle ?? id,
        onClick,
        isDrag: false,
      }
    },
    move(event) {
      const press = current.current
      if (press?.pointerId !== event.pointerId) return
      const { start, draft, selection, target, gesture } = press
      const now = view.canvasPoint(screenPoint(event))
      const by = { x: now.x - start.x, y: now.y - start.y }
      const allowed = event.pointerType === 'mouse' ? slack.mouse : slack.touch
      press.isDrag ||= Math.hypot(by.x, by.y) * view.scale > allowed
      if (!press.isDrag) return
      const grid = event.altKey ? 1 : view.grid
      if (target === undefined) {
        setArea(boxBetween(start, now))
        editor.select([...selection, ...idsTouching(draft, boxBetween(start, now))])
      } else if (typeof target === 'string') {
        editor.edit(moveItems(draft, selection, by, grid), { gesture })
      } else {
        editor.edit(resizeItems(draft, selection, { handle: target, by, grid }), { gesture })
      }
    },
    release(event) {
      const press = current.current
      if (press?.pointerId !== event.pointerId) return
      if (!press.isDrag) editor.select(press.onClick)
      end()
    },
    cancel() {
      const press = current.current
      if (press) editor.dispatch({ type: 'cancel', gesture: press.gesture })
      end()
      return press !== undefined
    },
  }
}

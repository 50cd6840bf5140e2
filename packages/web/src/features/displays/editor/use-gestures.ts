import type { Point } from '@velin/sdk/internal'
import { type PointerEvent, useRef, useState } from 'react'
import type { Change } from '../model/draft.ts'
import type { EditorHandle } from './use-editor.ts'
import type { View } from './use-view.ts'

/** Where a gesture has got to, in the canvas's pixels. */
export interface Step {
  point: Point
  /** From where it was pressed. */
  by: Point
  /** What to snap to: 1 while Alt is held or snapping is off. */
  grid: number
  shiftKey: boolean
}

/**
 * What a press on the stage does. Each step is worked out afresh from the draft at the press. All
 * of its changes are one step of undo, and Escape takes them back.
 */
export interface Gesture {
  move(step: Step): Change | undefined
  /** The pointer is lifted after a drag. */
  drop?(step: Step): Change | undefined
  /** The pointer is lifted without a drag. */
  click?(step: Step): Change | undefined
  /** It is over, in whatever way. */
  end?(): void
}

export interface Gestures {
  /** Call it from `onPointerDown`. */
  begin(event: PointerEvent, gesture: Gesture): void
  isDragging: boolean
  /** Where on the canvas the drag that is under way began. */
  start: Point
  move(event: PointerEvent): void
  release(event: PointerEvent): void
  /** Takes back a gesture that is under way, and tells whether there was one. */
  cancel(): boolean
}

interface Press {
  pointerId: number
  name: string
  start: Point
  gesture: Gesture
  isDrag: boolean
}

/** Pixels that a hand may wobble in a click. */
export const slackOf = ({ pointerType }: { pointerType: string }): number =>
  pointerType === 'mouse' ? 3 : 8

export const screenPoint = (event: { clientX: number; clientY: number }): Point => ({
  x: event.clientX,
  y: event.clientY,
})

/** Follows one press of a mouse, a pen or a finger on the stage. */
export function useGestures(editor: EditorHandle, view: View): Gestures {
  const current = useRef<Press>(undefined)
  const [dragStart, setDragStart] = useState<Point>()

  function stepOf(event: PointerEvent, { start }: Press): Step {
    const point = view.canvasPoint(screenPoint(event))
    const by = { x: point.x - start.x, y: point.y - start.y }
    return { point, by, grid: event.altKey ? 1 : view.grid, shiftKey: event.shiftKey }
  }

  function apply(change: Change | undefined, { name }: Press): void {
    if (change) editor.edit(change.draft, { selection: change.selection, gesture: name })
  }

  function end(): void {
    current.current?.gesture.end?.()
    current.current = undefined
    setDragStart(undefined)
  }

  return {
    isDragging: dragStart !== undefined,
    start: dragStart ?? { x: 0, y: 0 },
    begin(event, gesture) {
      if (event.button !== 0 || !event.isPrimary) return
      event.stopPropagation()
      const { pointerId, timeStamp } = event
      view.stage.current?.setPointerCapture(pointerId)
      const start = view.canvasPoint(screenPoint(event))
      current.current = { pointerId, name: `drag ${timeStamp}`, start, gesture, isDrag: false }
    },
    move(event) {
      const press = current.current
      if (press?.pointerId !== event.pointerId) return
      const step = stepOf(event, press)
      press.isDrag ||= Math.hypot(step.by.x, step.by.y) * view.scale > slackOf(event)
      if (!press.isDrag) return
      setDragStart(press.start)
      apply(press.gesture.move(step), press)
    },
    release(event) {
      const press = current.current
      if (press?.pointerId !== event.pointerId) return
      apply(press.gesture[press.isDrag ? 'drop' : 'click']?.(stepOf(event, press)), press)
      end()
    },
    cancel() {
      const press = current.current
      if (press) editor.dispatch({ type: 'cancel', gesture: press.name })
      end()
      return press !== undefined
    },
  }
}

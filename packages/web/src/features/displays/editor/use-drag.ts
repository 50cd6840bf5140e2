import type { Box, Point } from '@velin/sdk/internal'
import { type PointerEvent, useState } from 'react'
import { idAt } from '../../../renderer/Canvas.tsx'
import {
  type Axis,
  boundsOf,
  boxBetween,
  framed,
  type Handle,
  idsTouching,
  inProportion,
  moveItems,
  resizeItems,
} from '../model/arrange.ts'
import { chosenItems, type Draft, type Ids } from '../model/draft.ts'
import { pickedBy, unlocked, withGroups } from '../model/groups.ts'
import { type Guide, guideBox, guideHandle } from '../model/guides.ts'
import { elementTools } from './element-tools.ts'
import { surroundingsOf } from './surroundings.ts'
import type { EditorHandle } from './use-editor.ts'
import { type Gesture, type Gestures, type Step, screenPoint } from './use-gestures.ts'
import type { View } from './use-view.ts'

interface Drag {
  /** The selection area, while one is drawn. */
  area: Box | undefined
  guides: readonly Guide[]
  press(event: PointerEvent): void
  pressHandle(event: PointerEvent, handle: Handle): void
}

/** Where a step of a drag would bring the selection. */
interface Shape {
  box: Box
  guides: Guide[]
  apply(): Draft
}

/** More elements than this could not be drawn again at each step. */
const mostFollowing = 300

/** A selection without some items if it has them all, and else with them. */
export function toggled(selection: Ids, ids: Ids): Ids {
  const isIn = [...ids].every((id) => selection.has(id))
  return new Set(isIn ? [...selection].filter((id) => !ids.has(id)) : [...selection, ...ids])
}

/** Selecting, moving and resizing by mouse, pen or finger. */
export function useDrag(editor: EditorHandle, view: View, gestures: Gestures): Drag {
  const [area, setArea] = useState<Box>()
  const [guides, setGuides] = useState<readonly Guide[]>([])
  const { draft } = editor

  function dragged(selection: Ids) {
    const ids = unlocked(draft, selection)
    const items = framed(chosenItems(draft, ids))
    const around = surroundingsOf(draft, { ids, items }, view.scale)
    return { ids, bounds: boundsOf(items), around }
  }

  /** A gesture that brings some items into a box. Of very many, only that box follows the pointer. */
  function reshaping(ids: Ids, shapeAt: (step: Step) => Shape): Gesture {
    const isMany = ids.size > mostFollowing
    return {
      move(step) {
        const { box, guides, apply } = shapeAt(step)
        setGuides(guides)
        if (isMany) setArea(box)
        return isMany ? undefined : { draft: apply() }
      },
      drop: (step) => (isMany ? { draft: shapeAt(step).apply() } : undefined),
      end() {
        setGuides([])
        setArea(undefined)
      },
    }
  }

  function moving(selection: Ids): Gesture {
    const { ids, bounds, around } = dragged(selection)
    return reshaping(ids, ({ by, grid, shiftKey }) => {
      const longer = Math.abs(by.x) > Math.abs(by.y) ? 'x' : 'y'
      const axes = (['x', 'y'] as const).filter((axis) => !shiftKey || axis === longer)
      const free: Axis[] = axes.filter((axis) => by[axis] !== 0)
      const wanted = { ...bounds }
      for (const axis of free) wanted[axis] += by[axis]
      const { box, guides } = guideBox(wanted, around(grid), free)
      const shift = { x: box.x - bounds.x, y: box.y - bounds.y }
      return { box, guides, apply: () => moveItems(draft, ids, shift, 1) }
    })
  }

  function resizing(handle: Handle): Gesture {
    const { ids, bounds, around } = dragged(editor.selection)
    return reshaping(ids, ({ by: wanted, grid, shiftKey }) => {
      const guided = guideHandle(bounds, { handle, by: wanted }, around(grid))
      const by = shiftKey ? inProportion(bounds, handle, guided.by) : guided.by
      const corner = (side: -1 | 1): Point => ({
        x: bounds.x + (side > 0 ? bounds.width : 0) + (handle.x === side ? by.x : 0),
        y: bounds.y + (side > 0 ? bounds.height : 0) + (handle.y === side ? by.y : 0),
      })
      return {
        box: boxBetween(corner(-1), corner(1)),
        guides: shiftKey ? [] : guided.guides,
        apply: () => resizeItems(draft, ids, { handle, by, grid: 1 }),
      }
    })
  }

  function enclosing(start: Point, kept: Ids): Gesture {
    return {
      move({ point }) {
        setArea(boxBetween(start, point))
        const touched = unlocked(draft, new Set(idsTouching(draft, boxBetween(start, point))))
        editor.select([...kept, ...withGroups(draft, touched)])
        return undefined
      },
      click: () => void editor.select(kept),
      end: () => setArea(undefined),
    }
  }

  function picking(id: string, adds: boolean): Gesture {
    const before = editor.selection
    const picked = pickedBy(draft, before, id)
    // A click on a group that is all that is selected goes into it.
    const enters = !adds && before.size === picked.size && before.has(id)
    const onClick = adds ? toggled(before, picked) : enters ? new Set([id]) : picked
    // A press on one of several selected elements may be the start of dragging them all.
    const selection = before.has(id) ? before : onClick
    editor.select(selection)
    return { ...moving(selection), click: () => void editor.select(onClick) }
  }

  return {
    area,
    guides,
    press(event) {
      if (event.button !== 0 || !event.isPrimary) return
      const start = view.canvasPoint(screenPoint(event))
      const drawing = view.armed && elementTools[view.armed].draw?.(start, editor, view)
      view.arm(undefined)
      if (drawing) return gestures.begin(event, drawing)
      const adds = event.shiftKey || event.ctrlKey || event.metaKey || view.adding
      const id = idAt(event.target)
      const item = draft.items.find((one) => one.id === id && !one.element.locked)
      const kept = adds ? editor.selection : new Set<string>()
      gestures.begin(event, item ? picking(item.id, adds) : enclosing(start, kept))
    },
    pressHandle: (event, handle) => gestures.begin(event, resizing(handle)),
  }
}

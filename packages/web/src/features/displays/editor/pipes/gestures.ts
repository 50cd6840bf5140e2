import {
  distance,
  type End,
  type EndedItem,
  type EndName,
  elementRules,
  type Item,
  type Point,
} from '@velin/sdk/internal'
import { addItems, type Change, chosenItems, type Draft } from '../../model/draft.ts'
import { endAt } from '../../model/pipes-attach.ts'
import { dragSegment, endOf, finishDrawn, withEnd, withFlows } from '../../model/pipes-edit.ts'
import type { EditorHandle } from '../use-editor.ts'
import type { Gesture, Step } from '../use-gestures.ts'
import type { View } from '../use-view.ts'

/** How near to a port or a pipe an end attaches, on the screen. */
const reach = 12

/** A drag that leaves less than this was a slip. */
const shortest = 4

/** The draft with one end of a pipe or a line at the pointer. */
function aimed(draft: Draft, item: EndedItem, name: EndName, step: Step, view: View): Draft {
  const { route = [] } = item
  const farName = name === 'from' ? 'to' : 'from'
  const hasVia = item.kind === 'pipe' && Boolean(item.element.via?.length)
  const inward = name === 'from' ? route : route.toReversed()
  const point = inward.at(hasVia ? 1 : -1) ?? step.point
  const end = endAt(draft.items, {
    point: step.point,
    grid: step.grid,
    reach: reach / view.scale,
    owner: item,
    far: { end: endOf(item, farName), point },
  })
  return withEnd(draft, item.id, name, end)
}

/** Draws a new pipe or line from an end. */
export function drawing(kind: EndedItem['kind'], from: End, draft: Draft, view: View): Gesture {
  const { draft: begun, selection } = addItems(draft, [{ kind, element: { from, to: from } }])
  const routed = (one: Draft): Item | undefined => chosenItems(one, selection)[0]
  const item = routed(begun)
  if (item?.kind !== 'pipe' && item?.kind !== 'line') return { move: () => undefined }
  const reaching = (step: Step): Draft => aimed(begun, item, 'to', step, view)
  return {
    move: (step) => ({ draft: reaching(step), selection }),
    drop(step): Change {
      const drawn = reaching(step)
      const { route = [] } = routed(drawn) ?? {}
      const [first = step.point] = route
      const isSlip = route.every((point) => distance(point, first) < shortest)
      return isSlip ? { draft } : finishDrawn(draft, drawn, selection)
    },
  }
}

/** What the palette's tool does with a press: a drag draws, and a click leaves a short piece. */
export function drawingWithTool(kind: EndedItem['kind']) {
  return (start: Point, { draft }: EditorHandle, view: View): Gesture => {
    const owner = { id: '', kind }
    const aim = { point: start, grid: view.grid, reach: reach / view.scale, owner }
    const gesture = drawing(kind, endAt(draft.items, aim), draft, view)
    const point = { x: start.x + elementRules[kind].defaults.width, y: start.y }
    return { ...gesture, click: (step) => gesture.drop?.({ ...step, point }) }
  }
}

export function movingEnd(item: EndedItem, name: EndName, draft: Draft, view: View): Gesture {
  return {
    move: (step) => ({ draft: aimed(draft, item, name, step, view) }),
    drop: (step) => ({ draft: withFlows(draft, aimed(draft, item, name, step, view)) }),
  }
}

export function movingSegment(pipe: Item<'pipe'>, index: number, draft: Draft): Gesture {
  return {
    move: ({ point, grid }) => ({ draft: dragSegment(draft, pipe, { index, point, grid }) }),
  }
}

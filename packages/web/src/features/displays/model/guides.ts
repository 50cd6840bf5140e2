import type { Box, Point, Size } from '@velin/sdk/internal'
import { type Anchor, type Axis, type Handle, lengthOn, snap } from './arrange.ts'

/** A line that shows why something snapped: along what lines up, or across one of two equal gaps. */
export interface Guide {
  kind: 'line' | 'gap'
  from: Point
  to: Point
}

/** What a box snaps to. */
export interface Surroundings {
  boxes: readonly Box[]
  canvas: Size
  grid: number
  /** How far a guide pulls, in the canvas's pixels. */
  reach: number
  /** Pipes meet a symbol at the middles of its sides, so its centre counts before its edges. */
  isCentred?: boolean
}

/** A place where a box could start on one axis. */
interface Pull {
  start: number
  /** The lowest wins, before the nearest. */
  rank: number
  guides(box: Box): Guide[]
}

const across = { x: 'y', y: 'x' } as const
const anchors: Anchor[] = [0, 0.5, 1]
/** In a crowded display, everything lines up with something far away. */
const neighboursHeeded = 48

const at = (box: Box, axis: Axis, anchor: Anchor): number =>
  box[axis] + box[lengthOn[axis]] * anchor

const pointOn = (axis: Axis, along: number, other: number): Point =>
  axis === 'x' ? { x: along, y: other } : { x: other, y: along }

export function distanceBetween(a: Box, b: Box): number {
  const x = Math.max(a.x - b.x - b.width, b.x - a.x - a.width, 0)
  return x + Math.max(a.y - b.y - b.height, b.y - a.y - a.height, 0)
}

function nearest(boxes: readonly Box[], box: Box): readonly Box[] {
  let near = boxes
  // Halving a radius asks one comparison of each box, where a sort would ask a dozen.
  for (let radius = 1024; near.length > neighboursHeeded * 4 && radius >= 1; radius /= 2) {
    const nearer = near.filter((other) => distanceBetween(other, box) < radius)
    if (nearer.length < neighboursHeeded) break
    near = nearer
  }
  return near
    .toSorted((a, b) => distanceBetween(a, box) - distanceBetween(b, box))
    .slice(0, neighboursHeeded)
}

function lineThrough(axis: Axis, place: number, a: Box, b: Box): Guide {
  const other = across[axis]
  const from = pointOn(axis, place, Math.min(a[other], b[other]))
  const to = pointOn(axis, place, Math.max(at(a, other, 1), at(b, other, 1)))
  return { kind: 'line', from, to }
}

function gapBetween(axis: Axis, a: Box, b: Box): Guide {
  const other = across[axis]
  const middle = (Math.max(a[other], b[other]) + Math.min(at(a, other, 1), at(b, other, 1))) / 2
  const [from, to] = [pointOn(axis, at(a, axis, 1), middle), pointOn(axis, b[axis], middle)]
  return { kind: 'gap', from, to }
}

function alignments(box: Box, axis: Axis, near: readonly Box[], around: Surroundings): Pull[] {
  const pull = (other: Box, own: Anchor, theirs: Anchor): Pull => ({
    start: at(other, axis, theirs) - box[lengthOn[axis]] * own,
    rank: around.isCentred && own === 0.5 ? 0 : 1,
    guides: (placed) => [lineThrough(axis, at(other, axis, theirs), placed, other)],
  })
  const alike = near.flatMap((other) => anchors.map((anchor) => pull(other, anchor, anchor)))
  const touching = near.flatMap((other) => [pull(other, 0, 1), pull(other, 1, 0)])
  const middle = { ...pull({ x: 0, y: 0, ...around.canvas }, 0.5, 0.5), rank: 1 }
  return [...alike, ...(around.isCentred ? [] : touching), middle]
}

/** Midway between two neighbours in a row, or as far from one as that is from the next. */
function equalGaps(box: Box, axis: Axis, near: readonly Box[]): Pull[] {
  const [other, length] = [across[axis], box[lengthOn[axis]]]
  const row = near.filter((one) => one[other] < at(box, other, 1) && box[other] < at(one, other, 1))
  const before = (next: Box): Box | undefined =>
    row
      .filter((one) => one !== next && at(one, axis, 1) < next[axis])
      .sort((a, b) => at(b, axis, 1) - at(a, axis, 1))[0]
  const after = (last: Box): Box | undefined =>
    row
      .filter((one) => one !== last && one[axis] > at(last, axis, 1))
      .sort((a, b) => a[axis] - b[axis])[0]
  const [left, right] = [before(box), after(box)]
  const [farLeft, farRight] = [left && before(left), right && after(right)]
  const pull = (start: number, three: (placed: Box) => [Box, Box, Box]): Pull => ({
    start,
    rank: 1,
    guides(placed) {
      const [a, b, c] = three(placed)
      return [gapBetween(axis, a, b), gapBetween(axis, b, c)]
    },
  })
  const pulls: Pull[] = []
  if (left && right) {
    pulls.push(pull((at(left, axis, 1) + right[axis] - length) / 2, (it) => [left, it, right]))
  }
  if (left && farLeft) {
    const gap = left[axis] - at(farLeft, axis, 1)
    pulls.push(pull(at(left, axis, 1) + gap, (it) => [farLeft, left, it]))
  }
  if (right && farRight) {
    const gap = farRight[axis] - at(right, axis, 1)
    pulls.push(pull(right[axis] - gap - length, (it) => [it, right, farRight]))
  }
  return pulls
}

function strongest(pulls: Pull[], start: number, reach: number): Pull | undefined {
  const miss = (pull: Pull): number => Math.abs(pull.start - start)
  return pulls
    .filter((pull) => miss(pull) <= reach)
    .sort((a, b) => a.rank - b.rank || miss(a) - miss(b))[0]
}

/** Where a dragged box comes to lie: on a guide if one is in reach, or else on the grid. */
export function guideBox(
  box: Box,
  around: Surroundings,
  axes: readonly Axis[] = ['x', 'y'],
): { box: Box; guides: Guide[] } {
  const near = nearest(around.boxes, box)
  const placed = { ...box }
  const pulls = axes.map((axis) => {
    const all = [...alignments(box, axis, near, around), ...equalGaps(box, axis, near)]
    const pull = around.reach > 0 ? strongest(all, box[axis], around.reach) : undefined
    const offset = around.isCentred ? box[lengthOn[axis]] / 2 : 0
    placed[axis] = snap(pull?.start ?? snap(box[axis] + offset, around.grid) - offset, 1)
    return pull
  })
  return { box: placed, guides: pulls.flatMap((pull) => pull?.guides(placed) ?? []) }
}

/** How far a dragged side or corner of a box goes: to a neighbour's edge, or else to the grid. */
export function guideHandle(
  box: Box,
  { handle, by }: { handle: Handle; by: Point },
  around: Surroundings,
): { by: Point; guides: Guide[] } {
  const near = around.reach > 0 ? nearest(around.boxes, box) : []
  const guided = { x: 0, y: 0 }
  const guides = (['x', 'y'] as const).flatMap((axis) => {
    if (handle[axis] === 0 || by[axis] === 0) return []
    const edge = at(box, axis, handle[axis] < 0 ? 0 : 1)
    const pulls = near.flatMap((other) =>
      [other[axis], at(other, axis, 1)].map((start) => ({
        start,
        rank: 0,
        guides: () => [lineThrough(axis, start, box, other)],
      })),
    )
    const pull = strongest(pulls, edge + by[axis], around.reach)
    guided[axis] = (pull?.start ?? snap(edge + by[axis], around.grid)) - edge
    return pull?.guides(box) ?? []
  })
  return { by: guided, guides }
}

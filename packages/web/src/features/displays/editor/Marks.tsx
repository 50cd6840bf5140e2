import { IconLock } from '@tabler/icons-react'
import { type Box, boxOf, type Item } from '@velin/sdk/internal'
import { type PointerEvent, type ReactNode, useMemo } from 'react'
import { boundsOf, framed, type Handle } from '../model/arrange.ts'
import type { Guide } from '../model/guides.ts'
import classes from './stage.module.css'

const sides = [-1, 0, 1] as const
const handles: Handle[] = sides
  .flatMap((y) => sides.map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0)

/** On a box smaller than this on the screen, the handles in the middle would crowd the corners. */
const roomForMiddleHandles = 36
/** And on one smaller than this, they would leave nothing to pick it up by. */
const roomForHandles = 12
/** Half the length of the strokes at the ends of a gap, on the screen. */
const tick = 4

function cursorOf({ x, y }: Handle): string {
  if (x === 0 || y === 0) return x === 0 ? 'ns-resize' : 'ew-resize'
  return x === y ? 'nwse-resize' : 'nesw-resize'
}

const onScreen = ({ x, y, width, height }: Box, scale: number) => ({
  left: x * scale,
  top: y * scale,
  width: width * scale,
  height: height * scale,
})

function outlineOf(item: Item, scale: number): string {
  if (item.route) return `M${item.route.map(({ x, y }) => `${x * scale} ${y * scale}`).join('L')}`
  const { left, top, width, height } = onScreen(boxOf(item), scale)
  return `M${left} ${top}h${width}v${height}h${-width}z`
}

function pathOf({ kind, from, to }: Guide, scale: number): string {
  const ends = [from, to].map(({ x, y }) => `${x * scale} ${y * scale}`)
  const stroke = from.y === to.y ? `m0 -${tick}v${2 * tick}` : `m-${tick} 0h${2 * tick}`
  const ticks = kind === 'gap' ? ends.map((end) => `M${end}${stroke}`) : []
  return `M${ends.join('L')}${ticks.join('')}`
}

interface MarksProps {
  scale: number
  chosen: readonly Item[]
  hovered: Item | undefined
  guides: readonly Guide[]
  /** What is being selected, or where something is about to be dropped. */
  area: Box | undefined
}

/** The outlines and guides over the canvas. */
export function Marks({ scale, chosen, hovered, guides, area }: MarksProps): ReactNode {
  // Pipes that are selected alone are marked by their own handles.
  const outlines = useMemo(
    () =>
      (chosen.every(({ route }) => route) ? [] : chosen)
        .map((one) => outlineOf(one, scale))
        .join(''),
    [chosen, scale],
  )
  return (
    <>
      <svg className={classes.outlines} aria-hidden>
        {hovered && <path d={outlineOf(hovered, scale)} strokeWidth={hovered.route ? 3 : 1} />}
        <path d={outlines} />
        {guides.length > 0 && (
          <path data-guides d={guides.map((guide) => pathOf(guide, scale)).join('')} />
        )}
      </svg>
      {area && <div className={classes.area} style={onScreen(area, scale)} />}
    </>
  )
}

interface HandlesProps {
  scale: number
  chosen: readonly Item[]
  onPress(event: PointerEvent, handle: Handle): void
}

/** The frame around the selection. What is locked has no handles, and a route has its own. */
export function Handles({ scale, chosen, onPress }: HandlesProps): ReactNode {
  if (chosen.length === 0) return null
  const loose = chosen.filter(({ element }) => !element.locked)
  const bounds = onScreen(boundsOf(framed(loose.length > 0 ? loose : chosen)), scale)
  const isRouted = chosen.every(({ route }) => route)
  const fits = ({ x, y }: Handle): boolean =>
    (x !== 0 || bounds.width >= roomForMiddleHandles) &&
    (y !== 0 || bounds.height >= roomForMiddleHandles / 2)
  const hasRoom = Math.max(bounds.width, bounds.height) >= roomForHandles
  const shown = hasRoom && loose.some(({ route }) => !route) ? handles.filter(fits) : []
  return (
    <div className={classes.selection} style={bounds} data-selection={isRouted ? 'route' : 'box'}>
      {loose.length === 0 && <IconLock className={classes.lock} size={18} aria-hidden />}
      {shown.map((handle) => (
        <div
          key={`${handle.x} ${handle.y}`}
          className={classes.handle}
          data-x={handle.x}
          data-y={handle.y}
          style={{ cursor: cursorOf(handle) }}
          onPointerDown={(event) => onPress(event, handle)}
        />
      ))}
    </div>
  )
}

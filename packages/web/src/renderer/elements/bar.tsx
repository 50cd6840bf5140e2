import type { ReactNode } from 'react'
import type { Draw } from '../drawing.ts'
import classes from '../gauges/gauges.module.css'
import {
  digitWidth,
  gaugeScale,
  heading,
  headline,
  isOuter,
  type Room,
  reading,
  roomOf,
  scaleLabels,
  track,
  xy,
} from '../gauges/parts.tsx'
import type { GaugeScale, Stretch } from '../gauges/scale.ts'

const margin = 8

/** Across a bar come its pointer, its track, and the numbers if they have room. */
function face(scale: GaugeScale, room: Room, isUpright: boolean, locale: string): ReactNode {
  const { width, height, small } = room
  const { pointer, beyond } = scale
  const breadth = isUpright ? width : height
  const length = Math.max((isUpright ? height : width) - 2 * margin, 1)
  const thickness = Math.min(Math.max(breadth * (isUpright ? 0.18 : 0.24), 4), 28)
  const arrow = Math.min(thickness * 0.85, 14)
  const widthOf = (text: string): number => text.length * small * digitWidth
  const all = scaleLabels(scale, locale, (text, at) => {
    const size = (isUpright ? small : widthOf(text) + 4) / length
    return isUpright || (at > 0 && at < 1) ? [size / 2, size / 2] : [size * at, size * (1 - at)]
  })
  const numbers = 5 + (isUpright ? Math.max(...all.map(({ text }) => widthOf(text))) : small)
  const labels = arrow + thickness + numbers <= breadth ? all : []
  const free = breadth - arrow - thickness - (labels.length > 0 ? numbers : 0)
  const centred = isUpright ? (breadth - thickness) / 2 - arrow : free / 2
  const near = Math.round(arrow + Math.max(Math.min(centred, free), 0))
  const far = near + thickness

  const place = (at: number, across: number, shift = 0): [x: number, y: number] =>
    isUpright
      ? [across, margin + (1 - at) * length + shift]
      : [margin + at * length + shift, across]
  const point = (at: number, across: number, shift = 0): string => xy(...place(at, across, shift))
  const along = ([from, to]: Stretch): string =>
    `M${point(from, near + thickness / 2)}L${point(to, near + thickness / 2)}`
  const limits = scale.limits.map(
    ({ name, at }) => `M${point(at, near)}L${point(at, far + (isOuter(name) ? 4 : 2))}`,
  )
  const anchorOf = (at: number): 'start' | 'middle' | 'end' => {
    if (isUpright || at === 0) return 'start'
    return at === 1 ? 'end' : 'middle'
  }
  const arrowAt = (at: number): string => {
    const [one, other] = [-0.6, 0.6].map((side) => point(at, near - arrow, side * arrow))
    return `M${point(at, near)}L${one}L${other}ZL${point(at, far)}`
  }
  return (
    <svg className={classes.face} width={width} height={height} fontSize={small} aria-hidden>
      <path
        className={classes.edge}
        strokeWidth={thickness}
        d={along([-1 / length, 1 + 1 / length])}
      />
      {track(scale, thickness, along)}
      <path className={classes.limits} d={limits.join('')} />
      {labels.map(({ key, at, text }) => {
        const [x, y] = isUpright ? place(at, far + 5, small / 3) : place(at, far + 3 + small)
        return (
          <text key={key} x={x} y={y} textAnchor={anchorOf(at)}>
            {text}
          </text>
        )
      })}
      {pointer !== undefined && (
        <path
          className={classes.pointer}
          data-pointer={pointer.toFixed(3)}
          data-beyond={beyond}
          strokeWidth={1.5}
          d={arrowAt(pointer)}
        />
      )}
    </svg>
  )
}

export const bar: Draw<'bar'> = (drawing) => {
  const room = roomOf('bar', drawing)
  const scale = gaugeScale(drawing)
  const isUpright = room.height > room.width
  const caption = isUpright ? heading(drawing, room) : undefined
  const height = Math.max(room.height - room.line - (caption?.height ?? 0), 0)
  return (
    <div {...drawing.frame(classes.gauge)}>
      {caption ? caption.node : headline(drawing, room, scale.beyond)}
      {face(scale, { ...room, height }, isUpright, drawing.locale)}
      {isUpright && reading(drawing, room, scale.beyond)}
      {drawing.spoken}
    </div>
  )
}

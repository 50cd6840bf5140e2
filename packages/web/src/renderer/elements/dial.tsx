import type { DisplayElement } from '@velin/sdk'
import { boxOf, elementRules } from '@velin/sdk/internal'
import type { Draw } from '../drawing.ts'
import classes from '../gauges/gauges.module.css'
import {
  digitWidth,
  gaugeScale,
  heading,
  isOuter,
  reading,
  roomOf,
  scaleLabels,
  track,
  xy,
} from '../gauges/parts.tsx'
import type { Stretch } from '../gauges/scale.ts'

/** The scale spans two thirds of a circle, so it is one and a half radii high. */
const sweep = (4 * Math.PI) / 3
const ticks = Array.from({ length: 11 }, (_, index) => index / 10)

/** A place on the scale, at some distance from the hub. */
function polar(at: number, radius: number): [x: number, y: number] {
  const angle = (at - 0.5) * sweep
  return [radius * Math.sin(angle), -radius * Math.cos(angle)]
}

function arc([from, to]: Stretch, radius: number): string {
  const isLong = Number((to - from) * sweep > Math.PI)
  const end = xy(...polar(to, radius))
  return `M${xy(...polar(from, radius))}A${xy(radius, radius)} 0 ${isLong} 1 ${end}`
}

const spoke = (at: number, from: number, to: number): string =>
  `M${xy(...polar(at, from))}L${xy(...polar(at, to))}`

/** It points straight up, and is turned. */
function needle(length: number, hub: number): string {
  const round = `A${xy(hub, hub)} 0 1 0 ${xy(hub * 0.6, -hub * 0.8)}`
  return `M${xy(0, -length)}L${xy(-hub * 0.6, -hub * 0.8)}${round}Z`
}

/** A dial is enlarged to be read from afar, so its text grows with it, if more slowly. */
function growthOf(element: DisplayElement): number {
  const { width, height } = boxOf({ kind: 'dial', element })
  const usual = elementRules.dial.defaults
  return Math.max(Math.min(width / usual.width, height / usual.height), 0.5) ** 0.6
}

export const dial: Draw<'dial'> = (drawing) => {
  const room = roomOf('dial', drawing, growthOf(drawing.element))
  const attributes = drawing.frame(classes.gauge)
  const { width, line, small } = room
  const scale = gaugeScale(drawing)
  const { pointer, beyond } = scale
  const caption = heading(drawing, room)
  const height = Math.max(room.height - caption.height - line, 0)
  const outer = Math.max(Math.min(width / 2 - 4, (height - 4 - small) / 1.5), 4)
  const thickness = Math.max(outer * 0.17, 2)
  const [radius, inner] = [outer - thickness / 2, outer - thickness]
  const hubY = (height - small - outer * 1.5) / 2 + outer + 1
  const limits = scale.limits.map(({ name, at }) =>
    spoke(at, inner - (isOuter(name) ? 5 : 2), outer + 2),
  )
  const labels = scaleLabels(scale, drawing.locale, (text, at) => {
    const half = ((text.length + 1) * small * digitWidth) / 2 / (inner * 0.7 * sweep)
    return at === 0 || at === 1 ? [0.01, 0.01] : [half, half]
  }).filter(({ at }) => at === 0 || at === 1 || inner >= small * 4.5)
  return (
    <div {...attributes} style={{ ...attributes.style, fontSize: room.font }}>
      {caption.node}
      <svg className={classes.face} width={width} height={height} fontSize={small} aria-hidden>
        <g transform={`translate(${xy(width / 2, hubY)})`} strokeWidth={thickness}>
          <path className={classes.edge} d={arc([-0.005, 1.005], radius)} />
          {track(scale, thickness, (stretch) => arc(stretch, radius))}
          <path
            className={classes.ticks}
            strokeWidth={1}
            d={ticks.map((at) => spoke(at, inner - outer * 0.06, inner)).join('')}
          />
          <path className={classes.limits} d={limits.join('')} />
          {labels.map(({ key, at, text }) => {
            const isEnd = at === 0 || at === 1
            const [x, y] = polar(at, isEnd ? radius : inner - 7 - text.length * small * 0.2 - 4)
            const baseline = isEnd ? outer / 2 + small : y + small / 3
            return (
              <text key={key} x={x} y={baseline} textAnchor="middle">
                {text}
              </text>
            )
          })}
          {pointer !== undefined && (
            <path
              className={classes.pointer}
              data-pointer={pointer.toFixed(3)}
              data-beyond={beyond}
              strokeWidth={1}
              transform={`rotate(${((pointer - 0.5) * 240).toFixed(1)})`}
              d={needle(radius, Math.max(outer * 0.085, 2))}
            />
          )}
        </g>
      </svg>
      {reading(drawing, room, beyond)}
      {drawing.spoken}
    </div>
  )
}

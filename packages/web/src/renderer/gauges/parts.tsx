import { boxOf } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { formatNumber } from '../../i18n/numbers.ts'
import type { Drawing } from '../drawing.ts'
import { defaultFontSize } from '../element-style.ts'
import shared from '../renderer.module.css'
import { captionOf } from '../value-text.ts'
import classes from './gauges.module.css'
import { type GaugeScale, type Stretch, sampleScale, scaleOf } from './scale.ts'
import { useGaugeTexts } from './texts.ts'

export type GaugeKind = 'dial' | 'bar' | 'sparkline'

/** About how wide a digit is, in ems. Measuring would force a layout for each element. */
export const digitWidth = 0.62

/** A gauge's measures, in pixels. */
export interface Room {
  width: number
  height: number
  font: number
  /** The height of a line of text. */
  line: number
  /** The size of the numbers on a scale. */
  small: number
}

/** Without a `fontSize`, the text is the usual one times `growth`. */
export function roomOf(kind: GaugeKind, { element }: Drawing<GaugeKind>, growth = 1): Room {
  const { width, height } = boxOf({ kind, element })
  const font = ((element.fontSize ?? defaultFontSize * growth) * 4) / 3
  return { width, height, font, line: Math.round(font * 1.25), small: font * 0.72 }
}

export const gaugeScale = ({ element, live, designing }: Drawing<GaugeKind>): GaugeScale =>
  designing ? sampleScale(element) : scaleOf(element, live)

/** A number on a scale. Millions are cut short, since there is little room. */
export function scaleText(value: number, locale: string): string {
  if (Number.isNaN(value)) return '#'
  const size = Math.abs(value)
  if (size >= 1e12) return value.toExponential(1)
  if (size >= 1e9) return `${formatNumber(value / 1e9, locale)}G`
  return size >= 1e6 ? `${formatNumber(value / 1e6, locale)}M` : formatNumber(value, locale)
}

/** A path's coordinates, without digits that no screen shows. */
export const xy = (x: number, y: number): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`

function Beyond({ end }: { end: 'min' | 'max' }): ReactNode {
  const t = useGaugeTexts()
  return <span className={classes.beyond} data-end={end} role="img" aria-label={t.beyond[end]} />
}

/** The value as text. It shrinks to fit, since one that was cut would read as another number. */
export function reading(
  { element, valueText }: Drawing<GaugeKind>,
  { width, font, line }: Room,
  beyond?: 'min' | 'max',
): ReactNode {
  const text = element.variable ? valueText() : ''
  const needed = (text.length + (beyond ? 1.5 : 0)) * digitWidth * font
  const fontSize = needed > width ? `${Math.max(width / needed, 0.5)}em` : undefined
  return (
    <span className={classes.reading} style={{ fontSize, lineHeight: `${line}px` }}>
      {beyond && <Beyond end={beyond} />}
      <span className={shared.value}>{text}</span>
    </span>
  )
}

/** A caption over a gauge, on a second line where it needs one and there is room. */
export function heading(
  { element }: Drawing<GaugeKind>,
  { width, height, line }: Room,
): { node: ReactNode; height: number } {
  const text = captionOf(element)
  if (!text) return { node: null, height: 0 }
  const step = Math.round(line * 0.85)
  const lines = text.length * line * 0.36 > width && height >= line * 6 ? 2 : 1
  const style = { height: step * lines, lineHeight: `${step}px`, WebkitLineClamp: lines }
  const node = (
    <span className={classes.heading} style={style}>
      {text}
    </span>
  )
  return { node, height: style.height }
}

/** The first line of a gauge that lies flat: its caption, and then its value. */
export function headline(
  drawing: Drawing<GaugeKind>,
  room: Room,
  beyond?: 'min' | 'max',
): ReactNode {
  return (
    <span className={classes.headline}>
      <span className={classes.caption}>{captionOf(drawing.element)}</span>
      {reading(drawing, room, beyond)}
    </span>
  )
}

/** The inside of a scale: its ground, the normal band, and the stretch that the value has got into. */
export function track(
  { normal, passed }: GaugeScale,
  thickness: number,
  pathOf: (stretch: Stretch) => string,
): ReactNode {
  return (
    <g strokeWidth={Math.max(thickness - 2, 1)}>
      <path className={classes.track} d={pathOf([0, 1])} />
      {normal && <path className={classes.normal} d={pathOf(normal)} />}
      {passed && <path className={classes.passed} d={pathOf(passed)} />}
    </g>
  )
}

/** The numbers to print along a scale: its ends, then limits, each only if it is clear of the others. */
export function scaleLabels(
  scale: GaugeScale,
  locale: string,
  /** The share of the scale's length that a label takes, before and after its place. */
  reachOf: (text: string, at: number) => readonly [before: number, after: number],
): { key: string; at: number; text: string }[] {
  const wanted = [
    { name: 'min', value: scale.min, at: 0 },
    { name: 'max', value: scale.max, at: 1 },
    ...scale.limits.toSorted((a, b) => a.name.length - b.name.length),
  ]
  const taken: [number, number][] = []
  return wanted.flatMap(({ name: key, value, at }) => {
    const text = scaleText(value, locale)
    const [before, after] = reachOf(text, at)
    if (taken.some(([from, to]) => at - before < to && at + after > from)) return []
    taken.push([at - before, at + after])
    return { key, at, text }
  })
}

export const isOuter = (name: string): boolean => name === 'lowLow' || name === 'highHigh'

import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { type ChartBand, clustersOf, filledBy, type MarkRow, type PlotBox } from './overlays.ts'
import { type ChartScheme, toneStyle } from './palette.ts'
import type { TimeRange } from './series.ts'
import classes from './TrendChart.module.css'

interface RowProps {
  box: PlotBox
  range: TimeRange
}

export function Band(props: RowProps & { band: ChartBand; scheme: ChartScheme }): ReactNode {
  const { band, box, range, scheme } = props
  const path = filledBy(band.spans, range, box.width)
    .map(([left, width]) => `M${left} 0h${width}v8h${-width}z`)
    .join('')
  return (
    <div className={classes.band} style={{ marginLeft: box.left, width: box.width }}>
      {band.label}
      <svg width={box.width} height="8" aria-hidden="true">
        <path d={path} fill={toneStyle(scheme, band.tone).colour} />
      </svg>
    </div>
  )
}

/** Pixels for a symbol with a count beside it. */
const markRoom = 44

const shortCount = (count: number): string =>
  count < 1000 ? String(count) : `${Math.floor(count / 1000)}k`

/** One stop for the Tab key, however many marks it has. The arrows go from one to the next. */
export function Marks({ row, box, range }: RowProps & { row: MarkRow }): ReactNode {
  const [stop, setStop] = useState(0)
  const clusters = clustersOf(row.marks, range, box.width, markRoom)
  const current = Math.min(stop, clusters.length - 1)

  function move(event: KeyboardEvent<HTMLElement>): void {
    const last = clusters.length - 1
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key]
    if (next === undefined) return
    event.preventDefault()
    event.currentTarget.querySelectorAll('button')[next]?.focus()
  }

  // An empty row keeps its room, or the plot would jump whenever marks come.
  if (clusters.length === 0)
    return <div className={classes.marks} style={{ marginLeft: box.left, width: box.width }} />
  return (
    <div
      role="toolbar"
      aria-label={row.label}
      className={classes.marks}
      style={{ marginLeft: box.left, width: box.width }}
      onKeyDown={move}
    >
      {clusters.map(({ at, lead, marks, count }, index) => (
        <button
          key={marks[0]?.time}
          type="button"
          style={{ left: at }}
          // Near the right edge the count goes before the symbol, to stay within the chart.
          data-flipped={box.width - at < markRoom / 2 || undefined}
          tabIndex={index === current ? 0 : -1}
          title={row.describe(marks)}
          aria-label={row.describe(marks)}
          aria-pressed={marks.some(({ time }) => time === row.picked)}
          onFocus={() => setStop(index)}
          onClick={() => row.onPick(marks)}
        >
          {lead.symbol}
          {count > 1 && <small>{shortCount(count)}</small>}
        </button>
      ))}
    </div>
  )
}

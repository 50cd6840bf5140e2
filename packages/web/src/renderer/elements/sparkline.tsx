import { nameKey } from '@velin/sdk'
import { sparklineMinutes } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useTrends } from '../../charts/use-trends.ts'
import { serverClock } from '../../ui/server-clock.ts'
import type { Draw, Drawing, TrendSource } from '../drawing.ts'
import classes from '../gauges/gauges.module.css'
import { headline, type Room, roomOf, xy } from '../gauges/parts.tsx'
import { type Place, type Spark, sparkOf } from '../gauges/spark.ts'
import { useGaugeTexts } from '../gauges/texts.ts'
import { readTogether } from '../gauges/trend-batches.ts'

const minute = 60_000
const inset = 8
const below = 4

const sample: Spark = {
  runs: [[0.3, 0.4, 0.25, 0.7, 0.6, 0.9, 0.65, 0.75].map((y, index) => [index / 7, y])],
  limits: [],
}

function spanText(minutes: number): string {
  if (minutes % 1440 === 0 && minutes > 1440) return `${minutes / 1440} d`
  return minutes % 60 === 0 ? `${minutes / 60} h` : `${minutes} min`
}

interface PlotProps {
  room: Room
  minutes: number
  spark?: Spark
  /** The line is a sample, or is no longer kept up. */
  isFaint?: boolean
  /** Why there is no line, or why it cannot be trusted. */
  note?: 'noTrends' | 'notRecorded' | 'noSamples' | 'unreadable' | 'outdated'
}

function Plot({
  room: { width, height, small },
  minutes,
  spark,
  isFaint,
  note,
}: PlotProps): ReactNode {
  const t = useGaugeTexts()
  const span = spanText(minutes)
  const left = inset + (spark ? (span.length + 0.5) * small * 0.55 : 0)
  const plotWidth = Math.max(width - left - inset, 0)
  const plotHeight = Math.max(height - below, 0)
  const at = ([x, y]: Place): string =>
    xy(left + 2 + x * (width - left - inset - 7), 4 + (1 - y) * (height - below - 7))
  // A lone sample becomes a dot, by a stroke of no length with round ends.
  const line = spark?.runs.map((run) => `M${run.map(at).join('L')}h0`).join('')
  return (
    <svg
      className={classes.face}
      width={width}
      height={height}
      fontSize={small}
      role="img"
      aria-label={note ? t[note] : t.trend(span)}
    >
      <rect
        className={classes.plot}
        data-empty={!spark || undefined}
        x={left}
        y={0.5}
        width={plotWidth}
        height={plotHeight}
        rx={2}
      />
      {spark && (
        <>
          <text x={inset} y={height - below - 1}>
            {span}
          </text>
          <path
            className={classes.limitLine}
            d={spark.limits.map((y) => `M${at([0, y])}L${at([1, y])}`).join('')}
          />
          <path className={classes.line} data-line data-faint={isFaint || undefined} d={line} />
        </>
      )}
      {spark?.now && !isFaint && <path className={classes.now} d={`M${at(spark.now)}h0`} />}
      {note && (
        <text
          className={classes.note}
          fontSize={Math.min(small, plotWidth / (t[note].length * 0.55))}
          x={(left + width) / 2}
          y={(height - below) / 2 + small / 3}
        >
          {t[note]}
        </text>
      )}
    </svg>
  )
}

interface TrendPlotProps extends Pick<PlotProps, 'room' | 'minutes'> {
  drawing: Drawing<'sparkline'>
  variable: string
  source: TrendSource
}

function TrendPlot({ drawing, variable, source, ...plot }: TrendPlotProps): ReactNode {
  const span = plot.minutes * minute
  const { data, error, isPrevious, outdated } = useTrends({
    key: ['sparkline', source.key, nameKey(variable), span],
    read: () => readTogether(source, variable, span),
    range: () => ({ from: serverClock.now() - span, to: serverClock.now() }),
    interval: Math.min(Math.max(span / 120, minute / 2), 5 * minute),
  })
  if (!data || isPrevious) return <Plot {...plot} note={error ? 'unreadable' : undefined} />
  const [line] = data.lines
  if (!line) return <Plot {...plot} note="notRecorded" />
  // What was read long ago must not be joined to the value of this moment.
  const spark = sparkOf(line, data.range, drawing.element, outdated ? undefined : drawing.live)
  if (outdated) return <Plot {...plot} spark={spark} isFaint note="outdated" />
  return <Plot {...plot} spark={spark} note={spark ? undefined : 'noSamples'} />
}

export const sparkline: Draw<'sparkline'> = (drawing) => {
  const { element, designing, trends } = drawing
  const whole = roomOf('sparkline', drawing)
  const { usual, least, most } = sparklineMinutes
  const plot = {
    room: { ...whole, height: Math.max(whole.height - whole.line, 0) },
    minutes: Math.round(Math.min(Math.max(element.minutes ?? usual, least), most)),
  }

  function line(): ReactNode {
    const { variable } = element
    if (designing) return <Plot {...plot} spark={sample} isFaint />
    if (!variable) return <Plot {...plot} />
    if (!trends) return <Plot {...plot} note="noTrends" />
    return <TrendPlot {...plot} drawing={drawing} variable={variable} source={trends} />
  }

  return (
    <div {...drawing.frame(classes.gauge)}>
      {headline(drawing, whole)}
      {line()}
      {drawing.spoken}
    </div>
  )
}

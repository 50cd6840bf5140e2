import 'uplot/dist/uPlot.min.css'
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react'
import uPlot from 'uplot'
import { useLanguage } from '../i18n/language.ts'
import { Band, Marks } from './AxisRows.tsx'
import { ChartLegend } from './ChartLegend.tsx'
import type { ChartBand, ChartLimit, MarkRow, PlotBox } from './overlays.ts'
import { type ChartScheme, frameColours } from './palette.ts'
import { type PlotLayout, plotOptions } from './plot-options.ts'
import { alignSeries, type ChartSeries, type Pointer, type TimeRange } from './series.ts'
import classes from './TrendChart.module.css'

interface TrendChartProps {
  series: readonly ChartSeries[]
  range: TimeRange
  /** What the chart shows, for those who cannot see it. */
  label: string
  scheme: ChartScheme
  /** The height of the whole chart, its legend included. */
  height?: number | string
  /** With this, dragging across the plot asks for that range. */
  onZoom?: (range: TimeRange) => void
  /** Gives each unit a lane of its own, instead of an axis at the side of one plot. */
  inLanes?: boolean
  limits?: readonly ChartLimit[]
  bands?: readonly ChartBand[]
  marks?: readonly MarkRow[]
}

/** Trends over time, as wide as the parent. It needs no provider, so any page can draw one. */
export function TrendChart(props: TrendChartProps): ReactNode {
  const { series, range, label, scheme, height = 360, onZoom } = props
  const { inLanes = false, limits = [], bands = [], marks = [] } = props
  const locale = useLanguage()
  const surface = useRef<HTMLDivElement>(null)
  const [plot, setPlot] = useState<uPlot | null>(null)
  const [pointer, setPointer] = useState<Pointer | null>(null)
  const [hidden, setHidden] = useState<ReadonlySet<string>>(new Set())
  const [box, setBox] = useState<PlotBox>({ left: 0, width: 0 })
  const { times, columns } = useMemo(() => alignSeries(series), [series])

  const lines = series.map(({ label, variable, unit, min, max, takenAt }) => ({
    label,
    variable,
    unit,
    min,
    max,
    isEarlier: takenAt !== undefined,
  }))
  const layout: PlotLayout = { lines, scheme, locale, inLanes, zoomable: onZoom !== undefined }
  const layoutKey = JSON.stringify(layout)
  const zoom = useEffectEvent((chosen: TimeRange) => onZoom?.(chosen))
  const limitsKey = JSON.stringify(limits)
  const limitsNow = useEffectEvent(() => limits)
  const onBox = (next: PlotBox): void =>
    setBox((last) => (last.left === next.left && last.width === next.width ? last : next))
  const options = useEffectEvent(() =>
    plotOptions(layout, { onPointer: setPointer, onZoom: zoom, onBox, limits: limitsNow }),
  )

  useEffect(() => {
    const parent = surface.current
    if (!parent) return
    const size = () => ({ width: parent.clientWidth, height: parent.clientHeight })
    const made = new uPlot({ ...options(), ...size() }, undefined, parent)
    const observer = new ResizeObserver(() => made.setSize(size()))
    observer.observe(parent)
    setPlot(made)
    return () => {
      observer.disconnect()
      made.destroy()
    }
  }, [layoutKey])

  useEffect(() => {
    if (plot?.series.length !== columns.length + 1) return
    plot.batch(() => {
      plot.setData([times, ...columns], false)
      for (const [index, { label }] of series.entries()) {
        plot.setSeries(index + 1, { show: !hidden.has(label) })
      }
      plot.setScale('x', { min: range.from, max: range.to })
    })
  }, [plot, series, times, columns, hidden, range.from, range.to, limitsKey])

  function toggle(line: string): void {
    const next = new Set(hidden)
    if (!next.delete(line)) next.add(line)
    setHidden(next)
  }

  return (
    <div className={classes.chart} style={{ height, color: frameColours(scheme).text }}>
      <div ref={surface} className={classes.surface} role="img" aria-label={label} />
      {bands.map((band) => (
        <Band key={band.label} {...{ band, box, range, scheme }} />
      ))}
      {marks.map((row) => (
        <Marks key={row.label} {...{ row, box, range }} />
      ))}
      <ChartLegend {...{ series, scheme, pointer, hidden }} onToggle={toggle} />
    </div>
  )
}

import uPlot from 'uplot'
import { formatNumber } from '../i18n/numbers.ts'
import { drawLimits } from './draw-limits.ts'
import { laneRange, laneValues } from './lanes.ts'
import type { ChartLimit, PlotBox } from './overlays.ts'
import { type ChartScheme, frameColours, lineStyles } from './palette.ts'
import {
  axisRange,
  type ChartSeries,
  loneSamples,
  type Pointer,
  sampleAt,
  type TimeRange,
} from './series.ts'

/** What decides a plot's structure. New data does not. */
export interface PlotLayout {
  lines: (Pick<ChartSeries, 'label' | 'variable' | 'unit' | 'min' | 'max'> & {
    isEarlier: boolean
  })[]
  scheme: ChartScheme
  locale: string
  zoomable: boolean
  /** Each unit has a lane of its own, one under another. */
  inLanes: boolean
}

interface PlotEvents {
  onPointer(pointer: Pointer | null): void
  onZoom(range: TimeRange): void
  onBox(box: PlotBox): void
  /** Asked at each drawing, so that a limit can move without a new plot. */
  limits(): readonly ChartLimit[]
}

const font = '11px "Inter Variable", system-ui, sans-serif'
const minute = 60_000
const day = 24 * 60 * minute
/** A plot lower than this has no room for dates under its times. */
const lowPlot = 220
const mostAxes = 4
const shortestDrag = 4
/** Pixels. */
const pointerReach = 6

function timeLabels(locale: string): uPlot.Axis.Values {
  const date = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' })
  const month = new Intl.DateTimeFormat(locale, { month: 'short', year: 'numeric' })
  const minutes = new Intl.DateTimeFormat(locale, { timeStyle: 'short', hourCycle: 'h23' })
  const seconds = new Intl.DateTimeFormat(locale, { timeStyle: 'medium', hourCycle: 'h23' })
  return (plot, ticks, _axis, _space, step) => {
    if (step >= 28 * day) return ticks.map((tick) => month.format(tick))
    const dates = ticks.map((tick) => date.format(tick))
    if (step >= day) return dates
    return ticks.map((tick, index) => {
      const time = (step < minute ? seconds : minutes).format(tick)
      const isDated = dates[index] !== dates[index - 1] && plot.height >= lowPlot
      return isDated ? `${time}\n${dates[index]}` : time
    })
  }
}

function widthOfLabels(_plot: uPlot, labels: string[] | null): number {
  const longest = Math.max(2, ...(labels ?? []).map((label) => label.length))
  return 14 + Math.ceil(longest * 6.6)
}

const unitsOf = ({ lines }: PlotLayout): string[] => [...new Set(lines.map(({ unit }) => unit))]

/** Axes of one side stand each beyond the last, so only the last lane's takes up any room. */
function laneAxis(lane: number, lanes: number, widths: number[]): uPlot.Axis {
  return {
    side: 3,
    space: 22,
    size(plot, labels) {
      widths[lane] = widthOfLabels(plot, labels)
      return lane === lanes - 1 ? Math.max(...widths) : 0.01
    },
    splits(_plot, _axis, min, max, step) {
      const [low, high] = laneValues([min, max], lane, lanes)
      const first = Math.ceil(low / step - 1e-9)
      const length = Math.floor(high / step + 1e-9) - first + 1
      return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(14)))
    },
  }
}

function axesOf(layout: PlotLayout): uPlot.Axis[] {
  const { scheme, locale, inLanes } = layout
  const { text, grid } = frameColours(scheme)
  const look = { font, stroke: text, ticks: { show: false }, grid: { stroke: grid, width: 1 } }
  const units = inLanes ? unitsOf(layout) : unitsOf(layout).slice(0, mostAxes)
  const widths = units.map(() => 0)
  return [
    {
      ...look,
      size: (plot) => (plot.height < lowPlot ? 20 : 36),
      space: 72,
      values: timeLabels(locale),
    },
    ...units.map(
      (unit, index): uPlot.Axis => ({
        ...look,
        scale: `unit:${unit}`,
        side: index % 2 === 0 ? 3 : 1,
        grid: { ...look.grid, show: index === 0 || inLanes },
        size: widthOfLabels,
        ...(inLanes && laneAxis(index, units.length, widths)),
        values: (_plot, ticks) =>
          ticks.map((tick) => `${formatNumber(tick, locale, 'full')} ${unit}`.trim()),
      }),
    ),
  ]
}

function seriesOf({ lines, scheme }: PlotLayout): uPlot.Series[] {
  const styles = lineStyles(scheme, lines)
  return lines.map(({ label, unit, isEarlier }, index) => {
    const { colour, dash } = styles[index] ?? {}
    return {
      label,
      scale: `unit:${unit}`,
      stroke: colour,
      dash: dash?.map((length) => length * uPlot.pxRatio),
      width: isEarlier ? 1.25 : 1.5,
      alpha: isEarlier ? 0.75 : 1,
      points: {
        show: false,
        size: 5,
        fill: colour,
        filter: (plot, line) => loneSamples(plot.data[line] ?? []),
      },
    }
  })
}

/** A scale for each unit, which reaches its limits and its lines' ranges, but a hidden line's. */
function scalesOf(layout: PlotLayout, events: PlotEvents): uPlot.Scales {
  const { lines, inLanes } = layout
  const units = unitsOf(layout)
  const scaleOf = (unit: string, lane: number): uPlot.Scale => ({
    range(plot, least: number | null, most: number | null) {
      if (least === null || most === null) return [null, null]
      const levels = events.limits().flatMap((limit) => (limit.unit === unit ? limit.value : []))
      const [lowest, highest] = [Math.min(least, ...levels), Math.max(most, ...levels)]
      const shown = lines.filter((line, at) => line.unit === unit && plot.series[at + 1]?.show)
      const [low, high] = uPlot.rangeNum(lowest, highest, 0.1, true)
      const range = axisRange(shown, [lowest, highest], [low ?? lowest, high ?? highest])
      return inLanes ? laneRange(range, lane, units.length) : range
    },
  })
  return Object.fromEntries(units.map((unit, lane) => [`unit:${unit}`, scaleOf(unit, lane)]))
}

function pointerOf(plot: uPlot): Pointer | null {
  const { left = -1 } = plot.cursor
  if (left < 0) return null
  const time = plot.posToVal(left, 'x')
  return { time, reach: plot.posToVal(left + pointerReach, 'x') - time }
}

/** uPlot's options for a layout, apart from its size. */
export function plotOptions(
  layout: PlotLayout,
  events: PlotEvents,
): Omit<uPlot.Options, 'width' | 'height'> {
  function reportSelection(plot: uPlot): void {
    const { left, width } = plot.select
    if (width < shortestDrag) return
    const timeAt = (position: number): number => Math.round(plot.posToVal(position, 'x'))
    events.onZoom({ from: timeAt(left), to: timeAt(left + width) })
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false)
  }

  return {
    ms: 1,
    legend: { show: false },
    padding: [10, null, 0, null],
    scales: { x: { time: true, auto: false }, ...scalesOf(layout, events) },
    axes: axesOf(layout),
    series: [{}, ...seriesOf(layout)],
    cursor: {
      y: false,
      drag: { x: layout.zoomable, y: false, setScale: false },
      // The range belongs to the caller, so a double click must not fit it to the data.
      bind: { dblclick: () => null },
      dataIdx(plot, line) {
        const pointer = pointerOf(plot)
        return pointer && sampleAt(plot.data[0], plot.data[line] ?? [], pointer)
      },
    },
    hooks: {
      setCursor: [(plot) => events.onPointer(pointerOf(plot))],
      setSelect: [reportSelection],
      draw: [
        (plot) => drawLimits(plot, events.limits(), layout.scheme),
        ({ bbox }) =>
          events.onBox({ left: bbox.left / uPlot.pxRatio, width: bbox.width / uPlot.pxRatio }),
      ],
    },
  }
}

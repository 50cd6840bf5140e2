import { type Colors, paint } from './colors.ts'
import {
  extremesOf,
  type Sample,
  type Samples,
  type Slice,
  sliceAt,
  slicesOf,
  type TimeRange,
  valuesIn,
} from './slices.ts'
import { timeAxis } from './time-axis.ts'

export interface ChartLimit {
  value: number
  /** Such as `>90`. */
  label: string
}

export interface Chart {
  line: Samples
  /** An earlier period, at the times that it is compared with. It is drawn dotted. */
  earlier?: Samples | undefined
  range: TimeRange
  /** A state holds until its next sample. A measure is joined to it by a slope. */
  isStepped: boolean
  limits: ChartLimit[]
  /** Whether the axis reaches the limits, or only the values. */
  reachesLimits: boolean
  cursor?: number | undefined
  /** Rows under the axis, for a plot of so many columns. */
  rowsBelow?(columns: number): { label: string; cells: string }[]
}

export interface DrawnChart {
  lines: string[]
  /** One for each column. */
  slices: Slice[]
}

/** Braille's dots, by column and row. */
const dots = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
]
const dotRows = 4
const braille = 0x2800
/** The axis of time, and its labels. */
const axisRows = 2
const rowsBetweenLabels = 4
/** The same for any values, so that the cursor does not jump when the labels change. */
const labelWidth = 9

/** The least that a line reaches in a slice, and the most: to its edges, where it goes on. */
function reachOf(slice: Slice, [start, end]: [number, number], isStepped: boolean): number[] {
  const { samples, before, after } = slice
  function between(from: Sample | undefined, to: Sample | undefined, time: number): number[] {
    if (!from) return []
    if (!to || isStepped) return [from.value]
    return [from.value + ((to.value - from.value) * (time - from.time)) / (to.time - from.time)]
  }
  return [
    ...between(before, samples[0] ?? after, start),
    ...samples.map(({ value }) => value),
    ...between(samples.at(-1) ?? before, after, end),
  ]
}

/** The least and the most of a line in one column of dots, unless it has a gap there. */
type Reach = [number, number] | undefined

/** Leaves every other column of dots out. What it reached goes to its neighbour, so no peak is lost. */
function dotted(reaches: Reach[]): Reach[] {
  return reaches.map((reach, at) =>
    at % 2 === 0 ? extremesOf([...(reach ?? []), ...(reaches[at + 1] ?? [])]) : undefined,
  )
}

/** A number in as few digits as tell it from one that is `step` away. */
function labelOf(value: number, step: number): string {
  const decimals = Math.max(0, Math.min(20, Math.ceil(-Math.log10(step)) + 1))
  const text = String(Number(value.toFixed(decimals)))
  if (text.length <= labelWidth) return text
  const whole = String(Math.round(value))
  return whole.length <= labelWidth && Math.abs(value) >= 1000 ? whole : value.toExponential(2)
}

function boundsOf(values: number[], { limits, reachesLimits, isStepped }: Chart): [number, number] {
  const wanted = reachesLimits ? limits.map(({ value }) => value) : []
  const [low, high] = extremesOf([...values, ...wanted, ...(isStepped ? [0, 1] : [])]) ?? [0, 1]
  const margin = low === high ? Math.abs(low) / 10 || 1 : 0
  return [low - margin, high + margin]
}

/** A trend in braille dots, with its limits dashed and a cursor. No colour is needed to read it. */
export function drawChart(
  chart: Chart,
  { width, height, colors }: { width: number; height: number; colors: Colors },
): DrawnChart {
  const { line, range, isStepped, limits, cursor } = chart
  const columns = Math.max(1, width - labelWidth - 3)
  const below = chart.rowsBelow?.(columns) ?? []
  const rows = Math.max(1, height - axisRows - below.length)
  const half = (range.to - range.from) / (columns * 2)
  const reachesOf = (samples: Samples): Reach[] =>
    slicesOf(samples, range, columns * 2).map((slice, at) => {
      const start = range.from + at * half
      return extremesOf(reachOf(slice, [start, start + half], isStepped))
    })
  const reaches = reachesOf(line)
  const earlier = chart.earlier ? dotted(reachesOf(chart.earlier)) : []
  const slices = slicesOf(line, range, columns)
  const values = [
    ...slices.flatMap(valuesIn),
    ...[...reaches, ...earlier].flatMap((reach) => reach ?? []),
  ]
  const [low, high] = boundsOf(values, chart)
  const lastDot = rows * dotRows - 1
  const dotOf = (value: number): number => Math.round(((high - value) / (high - low)) * lastDot)
  const rowOf = (value: number): number => Math.floor(dotOf(value) / dotRows)

  function cellsOf(drawn: Reach[]): Uint8Array {
    const cells = new Uint8Array(rows * columns)
    drawn.forEach((reach, at) => {
      if (!reach) return
      for (let dot = dotOf(reach[1]); dot <= dotOf(reach[0]); dot++) {
        const cell = Math.floor(dot / dotRows) * columns + Math.floor(at / 2)
        cells[cell] = (cells[cell] ?? 0) | (dots[at % 2]?.[dot % dotRows] ?? 0)
      }
    })
    return cells
  }
  const [cells, earlierCells] = [cellsOf(reaches), cellsOf(earlier)]

  const shownLimits = limits.filter(({ value }) => value >= low && value <= high)
  const cursorColumn = cursor === undefined ? -1 : sliceAt(cursor, range, columns)
  const step = (high - low) / lastDot

  function scaleAt(row: number): string {
    if (values.length === 0) return ''
    if (row === 0 || row === rows - 1) return labelOf(row === 0 ? high : low, step)
    const isLabelled = row % rowsBetweenLabels === 0 && row < rows - 2 && !isStepped
    return isLabelled ? labelOf(high - (row * dotRows + 1.5) * step, step * 10) : ''
  }

  function drawRow(row: number): string {
    const limit = shownLimits.find(({ value }) => rowOf(value) === row)
    const label =
      limit?.label.length && limit.label.length <= labelWidth ? limit.label : scaleAt(row)
    const body = Array.from(cells.subarray(row * columns, (row + 1) * columns), (cell, column) => {
      const mark = cell > 0 ? String.fromCharCode(braille + cell) : undefined
      if (column === cursorColumn) return mark ? colors.inverse(mark) : colors.cyan('│')
      const faint = earlierCells[row * columns + column] ?? 0
      if (!mark && faint > 0) return colors.dim(String.fromCharCode(braille + faint))
      return mark ?? (limit ? '╌' : ' ')
    }).join('')
    const axis = `${label.padStart(labelWidth)} ${label ? '┤' : '│'}`
    return paint(colors, limit ? 'warning' : 'muted', axis) + body.replace(/╌+/g, colors.yellow)
  }

  const { ticks, labels, zone = '' } = timeAxis(range, columns)
  const rule = Array.from({ length: columns }, (_, column) => {
    if (column === cursorColumn) return '▲'
    return ticks.includes(column) ? '┬' : '─'
  })
  const lines = [
    ...Array.from({ length: rows }, (_, row) => drawRow(row)),
    colors.dim(`${' '.repeat(labelWidth)} └${rule.join('')}`),
    colors.dim(`${zone.padStart(labelWidth)}  ${labels}`),
    ...below.map(({ label, cells }) => `${colors.dim(label.padStart(labelWidth))}  ${cells}`),
  ]
  return { lines, slices }
}

/** One line of a chart. */
export interface ChartSeries {
  label: string
  /** The full name of what it shows. */
  variable: string
  /** Lines with the same unit share an axis. */
  unit: string
  /** Milliseconds since 1970, rising. */
  times: readonly number[]
  /** One for each time. A null breaks the line. */
  values: readonly (number | null)[]
  /** It ends in a silence, so its last value is not that of the range's end. */
  stopped: boolean
  /** What its axis has to reach, whatever the values are. */
  min?: number
  max?: number
  /** For a line of an earlier period: when each sample was taken. `times` is where it is drawn. */
  takenAt?: readonly number[]
}

/** A span of time, in milliseconds since 1970. */
export interface TimeRange {
  from: number
  to: number
}

/** Null is in a gap. Undefined is any other time at which only other lines have a sample. */
export type Column = ArrayLike<number | null | undefined>

/** The lines on one shared time axis. Each keeps its own gaps and gains none from the others. */
export function alignSeries(series: readonly ChartSeries[]): {
  times: number[]
  columns: (number | null | undefined)[][]
} {
  const times = [...new Set(series.flatMap((line) => line.times))].sort((a, b) => a - b)
  const positions = new Map(times.map((time, index) => [time, index]))
  const columns = series.map((line) => {
    const column = new Array<number | null | undefined>(times.length).fill(undefined)
    const own = line.times.map((time) => positions.get(time) ?? 0)
    own.forEach((position, index) => {
      const value = line.values[index] ?? null
      // A plot breaks a line only between the neighbours of a null, whichever line they belong to.
      if (value === null) column.fill(null, (own[index - 1] ?? -1) + 1, own[index + 1])
      else column[position] = value
    })
    return column
  })
  return { times, columns }
}

/** The positions of samples with a gap on both sides, which no line would reach. */
export function loneSamples(column: Column): number[] {
  const positions = Array.from(column, (_, index) => index)
  const own = positions.filter((index) => column[index] !== undefined)
  const isSample = (index?: number): boolean => index !== undefined && column[index] !== null
  return own.filter(
    (index, at) => isSample(index) && !isSample(own[at - 1]) && !isSample(own[at + 1]),
  )
}

/** The time under the pointer, and how many milliseconds beside it a sample still counts as hit. */
export interface Pointer {
  time: number
  reach: number
}

/** The position of a line's sample that is nearest to the pointer, or null where no line is drawn. */
export function sampleAt(
  times: ArrayLike<number>,
  column: Column,
  pointer: Pointer,
): number | null {
  const offset = (index: number): number => (times[index] ?? Infinity) - pointer.time
  let after = 0
  while (offset(after) < 0) after++
  let before = after - 1
  while (before >= 0 && column[before] === undefined) before--
  while (after < column.length && column[after] === undefined) after++
  const samples = [before, after].filter((index) => typeof column[index] === 'number')
  const [nearest] = samples.sort((a, b) => Math.abs(offset(a)) - Math.abs(offset(b)))
  if (nearest === undefined) return null
  return samples.length === 2 || Math.abs(offset(nearest)) <= pointer.reach ? nearest : null
}

const shortestSpan = 10_000

/** A range scaled about its middle. A factor under 1 zooms in. */
export function zoomRange({ from, to }: TimeRange, factor: number): TimeRange {
  const middle = (from + to) / 2
  const half = Math.max((to - from) * factor, shortestSpan) / 2
  return { from: Math.round(middle - half), to: Math.round(middle + half) }
}

/** A range moved by a share of its length. A negative share goes back in time. */
export function shiftRange({ from, to }: TimeRange, share: number): TimeRange {
  const step = Math.round((to - from) * share)
  return { from: from + step, to: to + step }
}

/**
 * An axis that reaches the ends of its lines' ranges. `fitted` is the one that suits the values,
 * which lie from `lowest` to `highest`: a value beyond a range is never cut off.
 */
export function axisRange(
  lines: readonly Pick<ChartSeries, 'min' | 'max'>[],
  [lowest, highest]: [number, number],
  fitted: [number, number],
): [number, number] {
  const min = Math.min(...lines.map((line) => line.min ?? Infinity))
  const max = Math.max(...lines.map((line) => line.max ?? -Infinity))
  const [low, high] = [min <= lowest ? min : fitted[0], max >= highest ? max : fitted[1]]
  return low < high ? [low, high] : fitted
}

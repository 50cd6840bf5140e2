import { roundSteps, startOfStretch } from '@velin/sdk/internal'
import { type Colors, paint, type Tone } from '../../output/colors.ts'
import { formatDuration } from '../../output/text.ts'
import { formatLocal, zoneName } from '../../output/time.ts'
import { timeAxis } from '../../output/time-axis.ts'
import { clamp } from '../page.ts'
import type { Size } from '../terminal/screen.ts'
import { addTally, type FileCounts, type Tally } from './file-counts.ts'

/** One stretch of time, as it is drawn. */
export interface Bar extends Tally {
  start: number
  end: number
}

const [minute, day] = [60_000, 86_400_000]
const roundLengths = roundSteps.filter((length) => length <= day)
const blocks = ' ▁▂▃▄▅▆▇█'
const eighths = 8
const widestBar = 6
/** Finding round times takes as long as the range is, and one stray line can make that decades. */
const longestLabelled = 62 * day
const empty: Tally = { count: 0, warnings: 0, errors: 0 }

/** How many rows of a page the histogram may take, its axis included. */
export function histogramHeight({ width, height }: Size): number {
  if (width < 50 || height < 12) return 0
  return height < 18 ? 2 : height < 36 ? 3 : 5
}

/** At most so many equal bars of a round length, which cover the file. */
export function barsOf({ from, to, cells, cellLength, shift }: FileCounts, most: number): Bar[] {
  const countOf = (length: number): number =>
    (startOfStretch(to, length, shift) - startOfStretch(from, length, shift)) / length + 1
  const fits = (length: number): boolean => length % cellLength === 0 && countOf(length) <= most
  let length = roundLengths.find(fits) ?? Math.max(day, cellLength)
  while (countOf(length) > Math.max(2, most)) length *= 2
  const tallies = new Map<number, Tally>()
  for (const [start, tally] of cells) addTally(tallies, startOfStretch(start, length, shift), tally)
  return Array.from({ length: countOf(length) }, (_, index) => {
    const start = startOfStretch(from, length, shift) + index * length
    return { start, end: start + length, ...(tallies.get(start) ?? empty) }
  })
}

function toneOf({ errors, warnings }: Tally): Tone {
  return errors > 0 ? 'bad' : warnings > 0 ? 'warning' : 'muted'
}

const compact = new Intl.NumberFormat('en', { notation: 'compact' })

/** Words a time as exactly as a range of that length needs. */
function labeller({ from, to }: FileCounts): (time: number) => string {
  const span = to - from
  const [start, end] = span < 30 * minute ? [11, 19] : span <= day ? [11, 16] : [5, 16]
  return (time) =>
    span > 300 * day
      ? formatLocal(new Date(time)).slice(0, 10)
      : formatLocal(new Date(time)).slice(start, end)
}

/** The line under the bars: `▲` where one is, `!` under errors, and times where they leave room. */
function axisOf(bars: Bar[], barWidth: number, here: Date): string {
  // A line that has only just come is not counted yet, and belongs at the end.
  const selected = bars.findLast(({ start }) => start <= here.getTime()) ?? bars[0]
  const cells = bars.flatMap((bar) => [
    bar === selected ? '▲' : bar.errors > 0 ? '!' : '─',
    ...'─'.repeat(barWidth - 1),
  ])
  const range = { from: bars[0]?.start ?? 0, to: bars.at(-1)?.end ?? 0 }
  if (range.to - range.from > longestLabelled) return cells.join('')
  const { ticks, labels } = timeAxis(range, cells.length)
  for (const [index, column] of ticks.entries()) {
    const text = [...`┴${labels.slice(column, ticks[index + 1]).trim()}─`]
    const isFree = text.every((_, at) => cells[column + at] === '─')
    if (isFree && column > 0) cells.splice(column, text.length, ...text)
  }
  return cells.join('')
}

/** The rows of a histogram, and the bars that they show. `here` is the time of the selected line. */
export function drawHistogram(
  counts: FileCounts,
  here: Date,
  { width, height }: Size,
  colors: Colors,
): { rows: string[]; bars: Bar[] } {
  const plain = labeller(counts)
  const zoned = (time: number): string => `${plain(time)} ${zoneName(new Date(time))}`
  const changesZone = zoneName(new Date(counts.from)) !== zoneName(new Date(counts.to))
  const opening = changesZone ? zoned : plain
  const left = opening(counts.from).length
  const room = width - left - zoned(counts.to).length - 4
  const bars = barsOf(counts, room)
  const barWidth = Math.max(1, Math.min(widestBar, Math.floor(room / bars.length)))
  const peak = Math.max(...bars.map(({ count }) => count))
  const [{ start, end } = { start: 0, end: 0 }] = bars
  const dates = [start, counts.to].map((time) => formatLocal(new Date(time)).slice(5, 10))
  const needsDates = dates[0] !== dates[1] && counts.to - counts.from <= day

  const levels = height - 1
  const rows = Array.from({ length: levels }, (_, row) => {
    const drawn = bars.map((bar) => {
      // However few there are, they must not look like none.
      const full = Math.ceil((bar.count / (peak || 1)) * levels * eighths)
      const part = clamp(full - (levels - 1 - row) * eighths, 0, eighths)
      const block = blocks.charAt(part).repeat(barWidth)
      return part > 0 ? paint(colors, toneOf(bar), block) : block
    })
    const scale = [compact.format(peak), `per ${formatDuration(end - start)}`]
    const [before = '', after = ''] =
      row === 0 ? scale : row === levels - 1 && needsDates ? dates : []
    return ` ${colors.dim(before.padStart(left))} ${drawn.join('')} ${colors.dim(after)}`
  })
  const axis = [opening(start).padStart(left), axisOf(bars, barWidth, here), zoned(counts.to)]
  const painted = axis
    .join(' ')
    .replace(/[▲!]|[^▲!]+/g, (run) =>
      run === '▲' ? colors.bold(run) : paint(colors, run === '!' ? 'bad' : 'muted', run),
    )
  return { rows: [...rows, ` ${painted}`], bars }
}

import { countLog, type LogFilter, type LogStats, readLog, type VelinClient } from '@velin/sdk'
import { parseLogLineHead, startOfStretch } from '@velin/sdk/internal'

/** What happened in one stretch of time. */
export interface Tally {
  count: number
  warnings: number
  errors: number
}

/** A file's matching lines by time, fine enough to be drawn at any width without asking again. */
export interface FileCounts {
  /** The times of the file's first and last line, whether they match or not. */
  from: number
  to: number
  /** Milliseconds. */
  cellLength: number
  /** How many milliseconds the clock by which cells start is ahead of UTC. */
  shift: number
  /** By their start, without the empty ones. */
  cells: ReadonlyMap<number, Tally>
}

export interface CountRequest {
  file: string
  filter: LogFilter
}

interface Options {
  signal: AbortSignal
  onProgress?(share: number): void
}

/** A day in minutes fits. */
const cellsAsked = 1500
const mostCells = 4 * cellsAsked
/** The lines of several threads are only nearly in order. */
const lateness = 10_000
/** Enough to get past a stack trace at either end of a file. */
const probedLines = 20

export function addTally(tallies: Map<number, Tally>, start: number, added: Tally): void {
  const { count = 0, warnings = 0, errors = 0 } = tallies.get(start) ?? {}
  tallies.set(start, {
    count: count + added.count,
    warnings: warnings + added.warnings,
    errors: errors + added.errors,
  })
}

async function timesAtEnds(client: VelinClient, file: string, options: Options): Promise<Date[]> {
  const query = { file, count: probedLines, finishedOnly: true }
  const { signal } = options
  const pages = await Promise.all([
    readLog(client, { ...query, after: 0 }, { signal }),
    readLog(client, query, { signal }),
  ])
  return pages.flatMap(({ lines }) =>
    lines.flatMap(({ text }) => parseLogLineHead(text).time ?? []),
  )
}

function cellLengthOf({ groups: [group] }: LogStats): number {
  return group?.start && group.end ? group.end.getTime() - group.start.getTime() : 1000
}

function withStats(counts: FileCounts, { groups, first, last }: LogStats): FileCounts {
  const cells = new Map(counts.cells)
  for (const { start, count, levels } of groups) {
    if (!start || count === 0) continue
    const tally = { count, warnings: levels.warn, errors: levels.error }
    addTally(cells, startOfStretch(start.getTime(), counts.cellLength, counts.shift), tally)
  }
  const from = Math.min(counts.from, first?.getTime() ?? Infinity)
  return { ...counts, cells, from, to: Math.max(counts.to, last?.getTime() ?? -Infinity) }
}

/**
 * Counts a file by time. Given what was counted earlier, it reads only the end that has been written
 * since. Undefined when no line has a time.
 */
export async function countFile(
  client: VelinClient,
  { file, filter }: CountRequest,
  earlier: FileCounts | undefined,
  options: Options,
): Promise<FileCounts | undefined> {
  // The ends are read first, so that no line before `to` can be missing from the count.
  const times = (await timesAtEnds(client, file, options)).map(Number)
  const [from, to] = [Math.min(...times), Math.max(...times)]
  const shift = earlier?.shift ?? -new Date(times.at(-1) ?? 0).getTimezoneOffset() * 60_000
  const query = {
    ...filter,
    file,
    by: 'time',
    limit: cellsAsked,
    utcOffset: shift / 60_000,
  } as const

  if (earlier && earlier.cells.size < mostCells && to >= earlier.to) {
    const { cellLength } = earlier
    const start = startOfStretch(
      Math.min(earlier.to, client.clock.now()) - lateness,
      cellLength,
      shift,
    )
    const since = new Date(Math.max(start, filter.since?.getTime() ?? start))
    const until = new Date(Math.min(to + 1, filter.until?.getTime() ?? Infinity))
    if (until <= since) return { ...earlier, to }
    const stats = await countLog(client, { ...query, since, until }, options)
    const cells = new Map([...earlier.cells].filter(([at]) => at < start))
    if (stats.total.count === 0 || cellLength % cellLengthOf(stats) === 0) {
      return withStats({ ...earlier, cells, to }, stats)
    }
  }
  const stats = await countLog(client, query, options)
  const cellLength = cellLengthOf(stats)
  const counts = withStats({ from, to, cellLength, shift, cells: new Map() }, stats)
  return counts.from <= counts.to ? counts : undefined
}

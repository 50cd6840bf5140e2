import { createContext, Script } from 'node:vm'
import { parseLogLineHead, shownLogLine } from '@velin/sdk/internal'
import {
  type MatchFinder,
  type Part,
  type Run,
  styledRuns,
} from '../../commands/logs/line-style.ts'
import { headOf, widthOf } from '../../output/fit.ts'
import { formatLocal, zoneName } from '../../output/time.ts'
import { timeAt, type WindowLine } from './window-line.ts'

const matchDeadline = 100

/** A finder that gives up for good once it is slow: a regular expression must not freeze the UI. */
export function withDeadline(find: MatchFinder): MatchFinder {
  const script = new Script('find(text)')
  const sandbox = createContext({ find })
  let hasGivenUp = false
  return (text) => {
    sandbox.text = text
    try {
      return hasGivenUp ? [] : script.runInContext(sandbox, { timeout: matchDeadline })
    } catch {
      hasGivenUp = true
      return []
    }
  }
}

/** Where the time, the level and the code's name end in a line as it is shown. */
function partsOf(written: string, shown: string): Part[] {
  const { time, timeEnd, level, levelEnd } = parseLogLineHead(written)
  const clockEnd = time ? 'HH:MM:SS'.length : timeEnd
  return [
    [clockEnd, 'time'],
    [clockEnd + levelEnd - timeEnd, level ?? 'plain'],
    [shown.length - (written.length - levelEnd), 'remark'],
  ]
}

/**
 * A line for a narrow screen: only the local time of day, and a code's name before the text. It is
 * the very text that the server searches.
 */
export function screenRuns(written: string, zone: string, findMatches: MatchFinder): Run[] {
  const shown = shownLogLine(written, { zone, brief: true })
  return styledRuns(shown, partsOf(written, shown), findMatches)
}

export function dayAndZone(time: Date): string {
  return `${formatLocal(time).slice(0, 10)} ${zoneName(time)}`
}

/** The date and zone of a line, if the line above it has others. */
export function dayBreakAt(lines: readonly WindowLine[], index: number): string | undefined {
  const { time } = parseLogLineHead(lines[index]?.text ?? '')
  const before = time && timeAt(lines, index - 1)
  return time && before && dayAndZone(time) !== dayAndZone(before) ? dayAndZone(time) : undefined
}

/** Splits runs at a column. A wide character that lies across it goes to the second part. */
function splitRuns(runs: Run[], width: number): [Run[], Run[]] {
  let room = width
  for (const [index, run] of runs.entries()) {
    const head = headOf(run.text, room)
    if (head.length < run.text.length) {
      const rest = { ...run, text: run.text.slice(head.length) }
      return [
        [...runs.slice(0, index), { ...run, text: head }],
        [rest, ...runs.slice(index + 1)],
      ]
    }
    room -= widthOf(head)
  }
  return [runs, []]
}

const continuation: Run = { text: '  ', style: 'plain' }

/** The rows of a wrapped line, up to a number. */
export function wrapRuns(runs: Run[], width: number, mostRows: number): Run[][] {
  const rows: Run[][] = []
  for (let rest = runs; rows.length < mostRows; ) {
    const [row, others] = splitRuns(rest, width)
    rows.push(row)
    if (others.length === 0) break
    rest = [continuation, ...others]
  }
  return rows
}

/** The one row of a line that is not wrapped, from a column on. */
export function cutRuns(runs: Run[], from: number, width: number): Run[] {
  const [, shifted] = splitRuns(runs, from)
  const [row, hidden] = splitRuns(shifted, width)
  if (hidden.length === 0) return row
  return [...splitRuns(shifted, width - 1)[0], { text: '…', style: 'time' }]
}

/**
 * The first line of a screenful that shows the selected one, moving no further than it has to, and
 * leaving no empty rows below while there are lines above.
 */
export function topLine(
  { top, selected, count }: { top: number; selected: number; count: number },
  height: number,
  rowsOf: (index: number) => number,
): number {
  const topWithLast = (last: number): number => {
    let first = last
    for (let used = rowsOf(last); first > 0 && used + rowsOf(first - 1) <= height; first -= 1) {
      used += rowsOf(first - 1)
    }
    return first
  }
  const first = Math.max(Math.min(top, selected), topWithLast(selected))
  return count - first <= height ? Math.min(first, topWithLast(count - 1)) : first
}

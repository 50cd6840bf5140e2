import { priorities, type TrendMarks } from '@velin/sdk'
import { priorityMarks } from '../../commands/alarm/columns.ts'
import { type AlarmMark, alarmText, changeText } from '../../commands/trend/marks.ts'
import { type Colors, paint, type Tone } from '../../output/colors.ts'
import { sliceAt, type TimeRange } from '../../output/slices.ts'
import { formatClock } from '../../output/time.ts'
import { paintNotices } from '../lines.tsx'
import type { Notice } from '../page.ts'

export interface Mark {
  row: 'alarms' | 'changes'
  time: number
  text: string
  shape: string
  tone?: Tone
  /** Of those in one column, the lowest is drawn. */
  rank: number
}

function lookOf({ raised, priority }: AlarmMark): Pick<Mark, 'shape' | 'tone' | 'rank'> {
  if (raised === 0) return { shape: '○', tone: 'muted', rank: priorities.length + 1 }
  if (!priority) return { shape: '!', rank: priorities.length }
  return { ...priorityMarks[priority], rank: priorities.indexOf(priority) }
}

/** All of them, in time's order. */
export function marksIn({ alarms = [], changes = [] }: Partial<TrendMarks> = {}): Mark[] {
  return [
    ...alarms.map(
      (alarm): Mark => ({
        row: 'alarms',
        time: alarm.time.getTime(),
        text: alarmText(alarm),
        ...lookOf(alarm),
      }),
    ),
    ...changes.map(
      (change): Mark => ({
        row: 'changes',
        time: change.time.getTime(),
        text: changeText(change),
        shape: '*',
        rank: 0,
      }),
    ),
  ].sort((a, b) => a.time - b.time)
}

/** A row for each kind that has any, with one cell for each column, and one for the cursor's mark. */
export function markRows(
  marks: readonly Mark[],
  range: TimeRange,
  { columns, colors, cursor }: { columns: number; colors: Colors; cursor: number | undefined },
): { label: string; cells: string }[] {
  const rows = (['alarms', 'changes'] as const).flatMap((label) => {
    const own = marks.filter(
      ({ row, time }) => row === label && time >= range.from && time <= range.to,
    )
    const cells = new Array<string>(columns).fill(' ')
    for (const { time, shape, tone } of own.sort((a, b) => b.rank - a.rank)) {
      cells[sliceAt(time, range, columns)] = paint(colors, tone, shape)
    }
    return own.length > 0 ? { label, cells: cells.join('') } : []
  })
  if (rows.length === 0 || cursor === undefined) return rows
  // The row stays between two marks too, or the chart would jump as the cursor moves.
  const readout = markReadout(marks, cursor, range, columns)
  return [...rows, { label: '', cells: paintNotices(readout ? [readout] : [], columns, colors) }]
}

/** The mark of the cursor's column that is nearest to it. */
function markReadout(
  marks: readonly Mark[],
  cursor: number,
  range: TimeRange,
  columns: number,
): Notice | undefined {
  const column = sliceAt(cursor, range, columns)
  const [nearest, ...others] = marks
    .filter(({ time }) => sliceAt(time, range, columns) === column)
    .sort((a, b) => Math.abs(a.time - cursor) - Math.abs(b.time - cursor))
  const more = others.length > 0 ? ` (${others.length} more here)` : ''
  return nearest && { text: `${formatClock(new Date(nearest.time))}: ${nearest.text}${more}` }
}

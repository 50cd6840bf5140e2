import { priorities, type TrendMarks } from '@velin/sdk'
import type { Range } from '../store/index.ts'

export type AlarmMark = TrendMarks['alarms'][number]

/** The lower, the graver. Any raising comes before a return. */
function rankOf({ raised, priority }: AlarmMark): number {
  if (raised === 0) return priorities.length + 1
  return priority ? priorities.indexOf(priority) : priorities.length
}

const subjectOf = ({ device, variable }: AlarmMark): string => variable ?? device

/** Makes at most `most` of marks in time's order, by joining those of one alarm in one stretch. */
export function gather(marks: readonly AlarmMark[], range: Range, most: number): AlarmMark[] {
  if (marks.length <= most) return [...marks]
  const stretches = Math.max(1, Math.floor(most / new Set(marks.map(subjectOf)).size))
  const width = (range.to - range.from) / stretches
  const gathered = new Map<string, AlarmMark>()
  for (const mark of marks) {
    const key = `${Math.floor((mark.time.getTime() - range.from) / width)} ${subjectOf(mark)}`
    const before = gathered.get(key)
    gathered.set(
      key,
      before
        ? {
            ...(rankOf(mark) < rankOf(before) ? mark : before),
            time: before.time,
            until: mark.until,
            raised: before.raised + mark.raised,
            returned: before.returned + mark.returned,
          }
        : mark,
    )
  }
  return [...gathered.values()]
}

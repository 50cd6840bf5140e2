import type { FieldChange, TrendMarks } from '@velin/sdk'
import { fieldValueText } from '@velin/sdk/internal'
import { formatTime } from '../../output/time.ts'
import { limitText, valueText } from '../alarm/columns.ts'

export type AlarmMark = TrendMarks['alarms'][number]
export type ChangeMark = TrendMarks['changes'][number]

const mostLines = 3

/** Such as `alarm raised, high priority, 4.7 m >4.5`. */
export function alarmText(mark: AlarmMark): string {
  const { variable, description, raised, returned, priority, until, quiet } = mark
  const subject = variable === null && description ? `alarm "${description}"` : 'alarm'
  const grade = raised > 0 && priority && `${priority} priority`
  const parts =
    raised + returned > 1
      ? [
          `${subject} raised ${raised} and returned ${returned} times until ${formatTime(until)}`,
          grade,
        ]
      : [
          `${subject} ${raised ? 'raised' : 'returned'}`,
          grade,
          `${valueText(mark)} ${raised ? limitText(mark) : ''}`.trim(),
          quiet && `while ${quiet}`,
        ]
  return parts.filter(Boolean).join(', ')
}

function lineText(line: FieldChange): string {
  if (!line.field) return line.action === 'add' ? 'added' : 'removed'
  return `${line.field} ${fieldValueText(line, line.before)} → ${fieldValueText(line, line.after)}`
}

/** Such as `revision 12 by admin: above 4.5 → 4.6`. */
export function changeText({ revision, author, fields, omitted }: ChangeMark): string {
  const rest = fields.slice(mostLines).length + omitted
  const lines = [...fields.slice(0, mostLines).map(lineText), ...(rest > 0 ? [`${rest} more`] : [])]
  return `revision ${revision} by ${author}: ${lines.join(', ')}`
}

/** What has to be said where marks are left out. */
export function leftOutTexts({ alarmsFrom, changesFrom, keptFrom }: TrendMarks): string[] {
  const cut = Object.entries({ alarms: alarmsFrom, changes: changesFrom }).flatMap(
    ([what, from]) =>
      from ? `Too many ${what}: those before ${formatTime(from)} are not marked.` : [],
  )
  return keptFrom ? [...cut, `Alarms are kept only from ${formatTime(keptFrom)}.`] : cut
}

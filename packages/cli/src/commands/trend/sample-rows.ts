import { splitVariableName, type TrendMarks, type TrendSeries } from '@velin/sdk'
import type { Column } from '../../output/columns.ts'
import type { Earlier } from './earlier.ts'
import { type AlarmMark, alarmText, type ChangeMark, changeText } from './marks.ts'

/** A sample, or with one of the last three fields an earlier period's sample or a mark. */
export interface SampleRow {
  variable: string
  time: Date
  value?: number | null
  unit?: string
  /** The time of the present period that it stands beside. */
  comparedWith?: Date
  alarm?: AlarmMark
  change?: ChangeMark
}

const samplesOf = ({ variable, unit, times, values }: TrendSeries): SampleRow[] =>
  times.map((time, index) => ({ variable, time: new Date(time), value: values[index], unit }))

function earlierOf(variable: string, { period, trends }: Earlier): SampleRow[] {
  const trend = trends.find((one) => one.variable === variable)
  const placed = period.place(trend?.times ?? [])
  const rows = trend ? samplesOf(trend) : []
  return rows.map((row, index) => ({ ...row, comparedWith: new Date(placed[index] ?? 0) }))
}

/** A device's own alarms and changes concern each of its trends. */
function marksOf(variable: string, { alarms, changes }: TrendMarks): SampleRow[] {
  const names = [variable, splitVariableName(variable).module]
  const own = alarms.filter((alarm) => names.includes(alarm.variable ?? alarm.device))
  return [
    ...own.map((alarm) => ({ variable, time: alarm.time, alarm })),
    ...changes.flatMap((change) => {
      const fields = change.fields.filter(({ part }) => names.includes(part))
      const isOwn = fields.length + change.omitted > 0
      return isOwn ? { variable, time: change.time, change: { ...change, fields } } : []
    }),
  ]
}

/** Trend after trend, each with its earlier samples and its marks in their places. */
export function sampleRows(
  trends: TrendSeries[],
  earlier?: Earlier,
  marks?: TrendMarks,
): SampleRow[] {
  const placeOf = ({ time, comparedWith = time }: SampleRow): number => comparedWith.getTime()
  return trends.flatMap((trend) =>
    [
      ...samplesOf(trend),
      ...(earlier ? earlierOf(trend.variable, earlier) : []),
      ...(marks ? marksOf(trend.variable, marks) : []),
    ].sort((a, b) => placeOf(a) - placeOf(b)),
  )
}

export function sampleColumns(earlier?: Earlier, marks?: TrendMarks): Column<SampleRow>[] {
  const compared: Column<SampleRow> = { header: 'Compared with', value: (row) => row.comparedWith }
  const mark: Column<SampleRow> = {
    header: 'Mark',
    value: ({ alarm, change }) => (alarm ? alarmText(alarm) : change && changeText(change)),
  }
  return [
    { header: 'Variable', value: (row) => row.variable },
    { header: 'Time', value: (row) => row.time },
    { header: 'Value', value: (row) => row.value, align: 'right' },
    { header: 'Unit', value: (row) => row.unit },
    ...(earlier ? [compared] : []),
    ...(marks ? [mark] : []),
  ]
}

import { IconArrowBackUp, IconBell, IconPencil } from '@tabler/icons-react'
import { useQuery } from '@tanstack/react-query'
import { priorities, type TrendMarks } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import type { ChartMark, MarkRow } from '../../charts/overlays.ts'
import { formatDateTime } from '../../i18n/dates.ts'
import { PriorityMark } from '../PriorityMark.tsx'
import { usePriorityTexts } from '../priority-texts.ts'
import { queryOf, type TimeChoice } from '../time-choice.ts'
import type { ChosenTrends, TrendSource } from './source.ts'
import { useTexts } from './texts.ts'
import { intervalOf } from './use-chart.ts'

export type AlarmMark = TrendMarks['alarms'][number]

/** Some marks of one row, by the times of the first and the last. */
export interface Picked {
  row: 'alarms' | 'changes'
  from: number
  to: number
}

export interface Marks {
  data: TrendMarks | undefined
  error: unknown
  rows: MarkRow[]
  picked: Picked | undefined
  unpick(): void
}

const changeSymbol = <IconPencil size={16} />
const returnSymbol = <IconArrowBackUp size={16} />

function AlarmSymbol({ raised, priority }: AlarmMark): ReactNode {
  if (raised === 0) return returnSymbol
  return priority ? <PriorityMark priority={priority} compact /> : <IconBell size={16} />
}

export function between<Mark extends { time: Date }>(
  marks: readonly Mark[],
  { from, to }: Omit<Picked, 'row'>,
): Mark[] {
  return marks.filter(({ time }) => time.getTime() >= from && time.getTime() <= to)
}

export function total(alarms: readonly AlarmMark[], key: 'raised' | 'returned'): number {
  return alarms.reduce((sum, alarm) => sum + alarm[key], 0)
}

/** "1.3.2027 10:00", or "1.3.2027 10:00 – 1.3.2027 12:00". */
export function spanText(from: Date | number, to: Date | number): string {
  return [...new Set([from, to].map((time) => formatDateTime(new Date(time))))].join(' – ')
}

function weightOf({ raised, priority }: AlarmMark): number {
  if (raised === 0) return 0
  return priority ? priorities.length + 1 - priorities.indexOf(priority) : 1
}

const spanOf = (marks: readonly ChartMark[]): Omit<Picked, 'row'> => ({
  from: marks[0]?.time ?? 0,
  to: marks.at(-1)?.time ?? 0,
})

/** The alarms and the changes of configuration that concern some trends, as a chart's rows. */
export function useMarks(
  { scope, readMarks, renderChange }: TrendSource,
  { filter }: ChosenTrends,
  choice: TimeChoice,
  isWanted: boolean,
): Marks {
  const t = useTexts()
  const words = usePriorityTexts().priorities
  const isOn = isWanted && readMarks !== undefined
  const queryKey = ['trend-marks', scope, filter, choice, isOn]
  const query = useQuery({
    queryKey,
    queryFn: async ({ signal }) => readMarks?.({ ...filter, ...queryOf(choice) }, { signal }),
    enabled: isOn,
    retry: false,
    refetchInterval: ({ state }) => (state.error ? 15_000 : intervalOf(choice)),
  })
  const key = JSON.stringify(queryKey)
  const [last, setLast] = useState<Picked & { key: string }>()
  const picked = last?.key === key ? last : undefined
  const { alarms = [], changes = [] } = query.data ?? {}

  const rowOf = (row: Picked['row']): Omit<MarkRow, 'marks' | 'describe'> => ({
    label: t[row],
    picked: picked?.row === row ? picked.from : undefined,
    onPick: (marks) => setLast({ key, row, ...spanOf(marks) }),
  })
  const alarmRow: MarkRow = {
    ...rowOf('alarms'),
    marks: alarms.map((alarm) => ({
      time: alarm.time.getTime(),
      count: alarm.raised,
      weight: weightOf(alarm),
      symbol: <AlarmSymbol {...alarm} />,
    })),
    describe(marks) {
      const span = spanOf(marks)
      const some = between(alarms, span)
      const [raised, returned] = [total(some, 'raised'), total(some, 'returned')]
      const gravest = priorities.find((one) => some.some((it) => it.raised && it.priority === one))
      const counts = [
        raised && t.raised(raised),
        gravest && words[gravest],
        returned && t.returned(returned),
      ]
      const end = Math.max(...some.map(({ until }) => until.getTime()))
      return `${spanText(span.from, end)}: ${counts.filter(Boolean).join(', ')}`
    },
  }
  const changeRow: MarkRow = {
    ...rowOf('changes'),
    marks: changes.map(({ time }) => ({
      time: time.getTime(),
      count: 1,
      weight: 0,
      symbol: changeSymbol,
    })),
    describe(marks) {
      const { from, to } = spanOf(marks)
      return `${spanText(from, to)}: ${t.changed(marks.length)}`
    },
  }
  return {
    data: query.data,
    error: query.error,
    rows: isOn ? [alarmRow, ...(renderChange ? [changeRow] : [])] : [],
    picked,
    unpick: () => setLast(undefined),
  }
}

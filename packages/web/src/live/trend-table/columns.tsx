import { Text } from '@mantine/core'
import type { TrendFigures, TrendTable } from '@velin/sdk'
import { useLanguage } from '../../i18n/language.ts'
import { formatNumber } from '../../i18n/numbers.ts'
import type { Column } from '../../ui/table/DataTable.tsx'
import { useTexts } from './texts.ts'

/** One trend in one period, or else in the whole range. */
export interface Line {
  period?: TrendTable['periods'][number]
  trend: TrendTable['trends'][number]
  figures: TrendFigures
}

type Figure = 'lowest' | 'highest' | 'mean' | 'consumption' | 'count'

const plainMarks = ['incomplete', 'reset', 'wrap', 'glitch', 'back', 'leap'] as const

/** The column of periods, and those that the totals have too. */
export function useColumns(counter: boolean): { period: Column<Line>; rest: Column<Line>[] } {
  const t = useTexts()
  const language = useLanguage()
  const number = (value: number | null): string =>
    value === null ? '' : formatNumber(value, language)
  const percent = (share: number): string =>
    `${formatNumber(Math.floor(share * 1000 + 1e-6) / 10, language)}\u00a0%`

  function figure(key: Figure): Column<Line> {
    const cell = ({ figures, trend }: Line): string =>
      key === 'mean' && trend.isState && figures.mean !== null
        ? t.on(percent(figures.mean))
        : number(figures[key])
    return { key, header: t[key], align: 'right', value: ({ figures }) => figures[key], cell }
  }

  function notesOf({ figures: { count, marks, fromGaps } }: Line): string {
    const wordOf = (mark: string): string => {
      const plain = plainMarks.find((one) => one === mark)
      return mark === 'gap' ? t.gap(number(fromGaps)) : plain ? t[plain] : mark
    }
    return [...(count === 0 ? [t.noSamples] : []), ...marks.map(wordOf)].join(', ')
  }

  return {
    period: {
      key: 'period',
      header: t.period,
      // Labels sort as their times do, but for the hour that comes twice.
      value: ({ period }) => period?.from,
      cell: ({ period }) => (
        <Text span inherit style={{ whiteSpace: 'nowrap' }}>
          {period?.label}
          {period?.partial && <Text span inherit c="dimmed">{` (${t.partial})`}</Text>}
        </Text>
      ),
    },
    rest: [
      { key: 'variable', header: t.variable, mono: true, value: ({ trend }) => trend.variable },
      ...(counter ? [figure('consumption')] : []),
      figure('lowest'),
      figure('highest'),
      figure('mean'),
      { key: 'unit', header: t.unit, value: ({ trend }) => trend.unit },
      figure('count'),
      {
        key: 'coverage',
        header: t.coverage,
        align: 'right',
        value: ({ figures }) => figures.coverage,
        cell: ({ figures }) => percent(figures.coverage),
      },
      { key: 'notes', header: t.notes, value: notesOf },
    ],
  }
}

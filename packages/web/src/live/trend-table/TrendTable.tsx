import { Checkbox, Group, SegmentedControl, Stack, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import {
  isVelinError,
  type RequestOptions,
  type TrendTable as Table,
  type TrendFilter,
  type TrendTableQuery,
} from '@velin/sdk'
import { type ReactNode, useMemo } from 'react'
import { useTranslate } from '../../i18n/sentences.ts'
import { useAction } from '../../ui/action.ts'
import { useAddress } from '../../ui/address.ts'
import { LoadError, Spinner } from '../../ui/Loaded.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { CsvButton, type CsvForm } from '../CsvButton.tsx'
import { queryOf, rangeOf, type TimeChoice } from '../time-choice.ts'
import { type Line, useColumns } from './columns.tsx'
import { useTexts } from './texts.ts'

interface TrendTableProps {
  /** Names whose trends these are, such as a project's id. */
  scope: string | number
  /** What is in the table, such as a preset's name. It also names the CSV file. */
  label: string
  trends: Pick<TrendFilter, 'preset' | 'variables'>
  choice: TimeChoice
  read(query: TrendTableQuery, request: RequestOptions): Promise<Table>
  exportCsv(query: TrendTableQuery & CsvForm): Promise<Response>
}

export const units = ['hour', 'day', 'month'] as const
const day = 86_400_000

function usualUnit(choice: TimeChoice): (typeof units)[number] {
  const { from, to } = rangeOf(choice)
  if (to - from <= 2 * day) return 'hour'
  return to - from <= 100 * day ? 'day' : 'month'
}

function Figures(props: { table: Table; label: string; counter: boolean }): ReactNode {
  const { table, label, counter } = props
  const t = useTexts()
  const translate = useTranslate()
  const { period, rest } = useColumns(counter)
  const [lines, totals] = useMemo((): [Line[], Line[]] => {
    const { periods, trends } = table
    const ofPeriods = periods.flatMap((period, index) =>
      trends.flatMap((trend) => {
        const figures = trend.rows[index]
        return figures ? { period, trend, figures } : []
      }),
    )
    return [ofPeriods, trends.map((trend) => ({ trend, figures: trend.total }))]
  }, [table])
  const rowKey = (line: Line): string => `${line.trend.code} ${line.period?.from.getTime()}`
  return (
    <>
      {table.warnings.length > 0 && (
        <Notice tone="warning">
          {table.warnings.map((warning) => (
            <div key={warning}>{translate(warning)}</div>
          ))}
        </Notice>
      )}
      <DataTable
        name="rows"
        label={t.tableOf(label)}
        query={{ data: lines }}
        columns={[period, ...rest]}
        rowKey={rowKey}
        filterable={totals.length > 1}
        pageSize={50}
      />
      <Text component="h3" size="sm" fw={600}>
        {t.totals}
      </Text>
      <DataTable
        name="totals"
        label={t.totals}
        query={{ data: totals }}
        columns={rest}
        rowKey={rowKey}
        filterable={false}
        pageSize={50}
      />
      <Text size="xs" c="dimmed">
        {t.zone(table.timeZone)}
      </Text>
    </>
  )
}

/** Some trends by the hour, day or month. Its choices live in the address, as `by` and `counter`. */
export function TrendTable(props: TrendTableProps): ReactNode {
  const { scope, label, trends, choice, read, exportCsv } = props
  const t = useTexts()
  const action = useAction()
  const [params, setParams] = useAddress()
  const by = units.find((unit) => unit === params.get('by')) ?? usualUnit(choice)
  const counter = !['0', 'false', 'off'].includes(params.get('counter') ?? 'off')
  const asked = (): TrendTableQuery => ({ ...trends, ...queryOf(choice), by, counter })
  const query = useQuery({
    queryKey: ['trend-table', scope, trends, choice, by, counter],
    queryFn: ({ signal }) => read(asked(), { signal }),
    refetchInterval: typeof choice === 'string' && 60_000,
    retry: false,
  })
  if (isVelinError(query.error, 'unsupported')) {
    return <Notice tone="warning">{t.olderServer}</Notice>
  }
  return (
    <Stack gap="sm">
      <Group gap="sm">
        <SegmentedControl
          aria-label={t.by}
          data={units.map((value) => ({ value, label: t[value] }))}
          value={by}
          onChange={(unit) => setParams({ by: unit, 'rows.page': null })}
        />
        <Checkbox
          mr="auto"
          label={t.counter}
          checked={counter}
          onChange={(event) => setParams({ counter: event.currentTarget.checked ? '1' : null })}
        />
        <CsvButton
          name={`${label} (${t[by].toLowerCase()})`}
          action={action}
          download={(form) => exportCsv({ ...asked(), ...form })}
        />
      </Group>
      <ActionAlert action={action} />
      {query.error && <LoadError query={query} />}
      {query.data && <Figures table={query.data} label={label} counter={counter} />}
      {query.isPending && <Spinner />}
    </Stack>
  )
}

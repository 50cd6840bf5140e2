import { Badge, NativeSelect, Stack, Text } from '@mantine/core'
import type {
  AlarmHistoryFilter,
  AlarmHistoryQuery,
  AlarmLogEntry,
  EventLogEntry,
  RequestOptions,
  VariableChoice,
} from '@velin/sdk'
import type { ReactNode } from 'react'
import { useTranslate } from '../i18n/sentences.ts'
import { useAction } from '../ui/action.ts'
import { useAddress } from '../ui/address.ts'
import { LoadOlder } from '../ui/LoadOlder.tsx'
import { ActionAlert } from '../ui/Notice.tsx'
import { type Column, DataTable } from '../ui/table/DataTable.tsx'
import { usePages } from '../ui/use-pages.ts'
import { useSearch } from '../ui/use-search.ts'
import { CsvButton, type CsvForm } from './CsvButton.tsx'
import { SubjectCell, subjectText, usePriorityColumn, useTimeColumn, ValueCell } from './cells.tsx'
import { deviceAlarmNames } from './description.ts'
import { GapCell } from './GapCell.tsx'
import { useGapTexts } from './history-texts.ts'
import { usePriorityTexts } from './priority-texts.ts'
import { RangePicker } from './RangePicker.tsx'
import { useTexts } from './texts.ts'
import { queryOf, useTimeChoice } from './time-choice.ts'

interface HistoryProps<Entry> {
  /** Names whose history this is, such as a project's id. */
  scope: string | number
  read(query: AlarmHistoryQuery, request: RequestOptions): Promise<Entry[]>
  exportCsv?(filter: AlarmHistoryFilter & CsvForm & { levels?: boolean }): Promise<Response>
  /** Shortnames to narrow the history by. */
  devices?: string[]
  /** An admin's choice of devices by their labels. */
  deviceFilter?: { input: ReactNode; selector: string | undefined }
  /** Stands at the end of a row. */
  rowLink?(entry: Entry): ReactNode
}

interface TableProps<Entry> extends HistoryProps<Entry> {
  name: string
  label: string
  columns: Column<Entry>[]
  /** The words that the columns show in place of stored ones. */
  shownAs?: Record<string, string>
  gaps?: 'include'
}

function HistoryTable<Entry extends { id: number; time: Date }>(
  props: TableProps<Entry>,
): ReactNode {
  const { scope, read, exportCsv, devices = [], name, label, columns, gaps } = props
  const t = useTexts()
  const action = useAction()
  const [choice, choose] = useTimeChoice('24h')
  const [params, setParams] = useAddress()
  const device = params.get('device') ?? undefined
  const search = useSearch(props.shownAs)
  const selector = props.deviceFilter?.selector
  const filter = (): AlarmHistoryFilter & VariableChoice => ({
    ...queryOf(choice),
    device,
    selector,
    ...search,
    gaps,
  })
  const pages = usePages(
    [name, scope, choice, device, selector, search],
    (page, request) => read({ ...filter(), ...page }, request),
    { refetchInterval: typeof choice === 'string' && 5000 },
  )

  return (
    <Stack gap="sm">
      <ActionAlert action={action} />
      <DataTable
        label={label}
        query={pages}
        filteredByServer
        pageSize={25}
        rowKey={({ id }) => id}
        empty={t.nothingInRange}
        columns={[useTimeColumn(), ...columns]}
        actions={props.rowLink}
        toolbar={
          <>
            {props.deviceFilter?.input}
            {devices.length > 1 && (
              <NativeSelect
                aria-label={t.device}
                data={[{ value: '', label: t.allDevices }, ...devices]}
                value={device ?? ''}
                onChange={(event) => setParams({ device: event.currentTarget.value || null })}
              />
            )}
            <RangePicker choice={choice} onChoose={choose} />
            {exportCsv && (
              <CsvButton
                name={name}
                action={action}
                download={(form) => exportCsv({ ...filter(), ...form })}
              />
            )}
          </>
        }
      />
      <LoadOlder pages={pages} />
    </Stack>
  )
}

function colourOf({ change, exactChange, quiet }: AlarmLogEntry): string {
  if (change === 'gap') return 'yellow'
  return change === 'raised' && !exactChange && !quiet ? 'red' : 'gray'
}

/** Every step in the life of the alarms, and every gap in their record, newest first. */
export function AlarmHistory(props: HistoryProps<AlarmLogEntry>): ReactNode {
  const t = useTexts()
  const { exportCsv } = props
  const gapTexts = useGapTexts()
  const translate = useTranslate()
  const changes = { ...t.changes, gap: gapTexts.gap }
  const wordOf = (entry: AlarmLogEntry): string => changes[entry.exactChange ?? entry.change]
  const shownAs = {
    ...changes,
    ...usePriorityTexts().priorities,
    ...gapTexts.causes,
    ...deviceAlarmNames(t),
  }
  const columns: Column<AlarmLogEntry>[] = [
    {
      key: 'change',
      header: t.change,
      width: 1,
      value: wordOf,
      cell: (entry) => (
        <>
          <Badge color={colourOf(entry)}>{wordOf(entry)}</Badge>
          {entry.quiet && entry.change !== 'shelved' && (
            <Text fz="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
              {t.quiet[entry.quiet]}
            </Text>
          )}
        </>
      ),
    },
    {
      key: 'alarm',
      header: t.alarm,
      value: subjectText,
      cell: (entry) => (entry.gap ? <GapCell {...entry} /> : <SubjectCell {...entry} />),
    },
    usePriorityColumn<AlarmLogEntry>(),
    {
      key: 'value',
      header: t.value,
      align: 'right',
      cell: (entry) => entry.value !== null && <ValueCell {...entry} />,
    },
    {
      key: 'by',
      header: t.by,
      value: ({ by, note, gap }) =>
        gap ? '' : by ? [by, note].filter(Boolean).join(' · ') : translate(note),
    },
  ]
  return (
    <HistoryTable
      {...props}
      name="alarm-history"
      label={t.alarmHistory}
      columns={columns}
      shownAs={shownAs}
      exportCsv={exportCsv && ((filter) => exportCsv({ ...filter, levels: true }))}
      gaps="include"
    />
  )
}

/** The recorded events, newest first. */
export function EventHistory(props: HistoryProps<EventLogEntry>): ReactNode {
  const t = useTexts()
  const columns: Column<EventLogEntry>[] = [
    {
      key: 'event',
      header: t.event,
      value: subjectText,
      cell: (entry) => <SubjectCell {...entry} />,
    },
    {
      key: 'change',
      header: t.change,
      cell: ({ previous, value, unit }) => (
        <>
          <ValueCell value={previous} unit="" /> → <ValueCell value={value} unit={unit} />
        </>
      ),
    },
  ]
  return <HistoryTable {...props} name="event-history" label={t.eventHistory} columns={columns} />
}

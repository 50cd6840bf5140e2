import { Badge, Group, Text } from '@mantine/core'
import { splitVariableName, type WatchedValue } from '@velin/sdk'
import { type ReactNode, useMemo } from 'react'
import { formatDateTime } from '../../i18n/dates.ts'
import { ValueCell } from '../../live/cells.tsx'
import { useTexts as useLiveTexts } from '../../live/texts.ts'
import type { LiveValues } from '../../live/use-live-values.ts'
import type { Followed } from '../../live/use-stream.ts'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { ProjectChartLink } from './ProjectChartLink.tsx'
import { useTexts } from './texts.ts'

interface Row {
  key: string
  name: string
}

/** A stale value is struck through and labelled, so it cannot be read as current even in grey. */
function Reading({ live }: { live: WatchedValue }): ReactNode {
  const { qualities } = useLiveTexts()
  const { quality, value, time } = live
  const isGood = quality === 'good'
  return (
    <Group
      gap="xs"
      justify="flex-end"
      wrap="nowrap"
      title={isGood ? undefined : formatDateTime(time, { seconds: true })}
    >
      {value !== null && (
        <Text
          fw={isGood ? 600 : 400}
          c={isGood ? undefined : 'dimmed'}
          td={isGood ? undefined : 'line-through'}
        >
          <ValueCell {...live} />
        </Text>
      )}
      {!isGood && (
        <Badge color={quality === 'unknown' ? 'gray' : 'orange'}>{qualities[quality]}</Badge>
      )}
    </Group>
  )
}

/** The rows stay the same while only values change, so the filter and the order are not redone. */
function useRows(values: LiveValues | undefined, hasFullNames: boolean): Row[] | undefined {
  const keys = values && [...values.keys()].join('\n')
  return useMemo(
    () =>
      values &&
      Array.from(values, ([key, { variable }]) => ({
        key,
        name: hasFullNames ? variable : splitVariableName(variable).name,
      })),
    [keys],
  )
}

interface ValueTableProps {
  values: Followed<LiveValues>
  /** They are of more than one device. */
  hasFullNames?: boolean
  pageSize: number
  toolbar?: ReactNode
  empty?: ReactNode
}

/** Values as they arrive. */
export function ValueTable(props: ValueTableProps): ReactNode {
  const { values: followed, hasFullNames = false, ...table } = props
  const { data: values, error } = followed
  const t = useTexts()
  const rows = useRows(values, hasFullNames)
  return (
    <DataTable
      name="values"
      label={t.liveValues}
      query={{ data: rows, error: rows ? undefined : error }}
      {...table}
      pageSizes={[10, 25, 100]}
      rowKey={({ key }) => key}
      actions={({ key }) => <ProjectChartLink variable={values?.get(key)?.variable ?? null} />}
      columns={[
        { key: 'variable', header: t.variable, mono: true, value: ({ name }) => name },
        {
          key: 'value',
          header: t.value,
          align: 'right',
          width: '40%',
          cell({ key }) {
            const live = values?.get(key)
            return live && <Reading live={live} />
          },
        },
      ]}
    />
  )
}

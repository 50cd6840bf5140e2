import { Badge, Group, Text } from '@mantine/core'
import { type Device, splitVariableName, type WatchedValue } from '@velin/sdk'
import { type ReactNode, useMemo } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { formatDateTime } from '../../i18n/dates.ts'
import { ConnectionBadge } from '../../live/ConnectionBadge.tsx'
import { ValueCell } from '../../live/cells.tsx'
import { useTexts as useLiveTexts } from '../../live/texts.ts'
import { type LiveValues, useLiveValues } from '../../live/use-live-values.ts'
import { Notice } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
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
function useRows(values: LiveValues | undefined): Row[] | undefined {
  const keys = values && [...values.keys()].join('\n')
  return useMemo(
    () =>
      values &&
      Array.from(values, ([key, { variable }]) => ({
        key,
        name: splitVariableName(variable).name,
      })),
    [keys],
  )
}

/** A device's values as they arrive. */
export function LiveValueList({ device }: { device: Device }): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const {
    data: values,
    connection,
    error,
  } = useLiveValues(device.shortname, (signal) =>
    api.values.watch({ device: device.shortname, heard: true }, { signal }),
  )
  const rows = useRows(values)
  const heard = [...(values?.values() ?? [])].filter(({ value }) => value !== null)
  const areStale = heard.length > 0 && heard.every(({ quality }) => quality === 'stale')

  return (
    <Card
      title={t.liveValues}
      actions={!(areStale && connection === 'live') && <ConnectionBadge connection={connection} />}
    >
      {areStale && <Notice tone="warning">{t.staleValues}</Notice>}
      <DataTable
        name="values"
        label={t.liveValues}
        query={{ data: rows, error: rows ? undefined : error }}
        pageSize={10}
        pageSizes={[10, 25, 100]}
        rowKey={({ key }) => key}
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
    </Card>
  )
}

import { Button, Group, Stack, Switch, Text } from '@mantine/core'
import { IconAdjustmentsHorizontal, IconInfoCircle, IconPencil } from '@tabler/icons-react'
import { splitVariableName } from '@velin/sdk'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { useAddress } from '../../ui/address.ts'
import { useConfirm } from '../../ui/confirm.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import type { Loadable } from '../../ui/Loaded.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { ExplainLink } from '../explain/ExplainLink.tsx'
import type { LabelFilter } from '../monitoring/label-filter.tsx'
import { BulkProperty } from './BulkActions.tsx'
import classes from './EditableList.module.css'
import { PropertiesDialog } from './PropertiesDialog.tsx'
import { keyOf, type ListRow, type PropertyGroup } from './properties.ts'
import { RowConflict } from './RowConflict.tsx'
import { useTexts } from './texts.ts'
import type { Edits } from './use-edits.ts'

interface EditableListProps {
  label: string
  query: Loadable<readonly ListRow[]>
  edits: Edits
  columns: Column<ListRow>[]
  pageSize: number
  groups: PropertyGroup[]
  /** The buttons that tick and untick the selected rows. */
  bulkTicks(rows: ListRow[]): ReactNode
  /** More for the end of a row's properties. */
  extraProperties?(row: ListRow): ReactNode
  /** The buttons of a row that is no device's, in place of those that a device's has. */
  ownActions?(row: ListRow): ReactNode
  /** More buttons of a device's row. */
  moreActions?(row: ListRow): ReactNode
  empty?: ReactNode
  /** For a list of more than one device. */
  deviceFilter?: LabelFilter
  /** The buttons that end the work, such as Confirm. */
  children: ReactNode
}

function ConfirmBar({ edits, children }: { edits: Edits; children: ReactNode }): ReactNode {
  const t = useTexts()
  const confirm = useConfirm()
  const count = edits.drafts.size

  async function discard(): Promise<void> {
    const question = { title: t.discardTitle, body: t.leaving(count), confirmLabel: t.discard }
    if (await confirm({ ...question, danger: true })) edits.discard()
  }

  return (
    <Stack gap="xs" className={classes.bar} data-changed={count > 0 || undefined}>
      <RowConflict edits={edits} />
      <ActionAlert action={edits.action} />
      <Group gap="xs">
        {count > 0 ? <IconPencil size={18} /> : <IconInfoCircle size={18} opacity={0.6} />}
        <Text fw={650} role="status">
          {count > 0 && t.unconfirmed(count)}
        </Text>
        <Text c="dimmed">{t.reminder}</Text>
        <Group gap="xs" ml="auto">
          {count > 0 && (
            <Button variant="subtle" color="gray" onClick={discard}>
              {t.discard}
            </Button>
          )}
          {children}
        </Group>
      </Group>
      <LeaveGuard when={count > 0} isSaving={edits.action.pending} message={t.leaving(count)} />
    </Stack>
  )
}

/** The row whose properties are open. A link opens one by its Code, once, with `open`. */
function useOpened(rows: readonly ListRow[] | undefined) {
  const [params, setParams] = useAddress()
  const [opened, setOpened] = useState<ListRow>()
  const code = params.get('open')
  useEffect(() => {
    if (code === null || !rows) return
    setOpened(rows.find(({ id, active }) => String(id) === code && active))
    setParams({ open: null })
  }, [code, rows])
  return [opened, setOpened] as const
}

/** A list whose changes are collected, counted and guarded until they are confirmed together. */
export function EditableList(props: EditableListProps): ReactNode {
  const {
    query,
    edits,
    groups,
    bulkTicks,
    extraProperties,
    ownActions,
    moreActions,
    deviceFilter,
    children,
    ...table
  } = props
  const t = useTexts()
  const [opened, setOpened] = useOpened(query.data)
  const [onlyChanged, setOnlyChanged] = useState(false)
  if (onlyChanged && edits.drafts.size === 0) setOnlyChanged(false)
  const listsAlarms = groups.some(({ properties }) =>
    properties.some(({ key }) => key === 'sendMsg'),
  )
  const narrowing = onlyChanged ? edits.drafts : undefined
  const chosen = deviceFilter?.chosen
  const data = useMemo(() => {
    // What will be saved is shown whole, whatever the labels.
    if (narrowing) return query.data?.filter((row) => narrowing.has(keyOf(row)))
    if (!chosen) return query.data
    return query.data?.filter((row) => chosen.has(splitVariableName(row.variable).module))
  }, [query.data, narrowing, chosen])

  return (
    <>
      <div inert={edits.action.pending}>
        <Card>
          <DataTable
            {...table}
            empty={chosen && query.data?.length ? t.noneWithLabels : table.empty}
            query={{ data, error: query.error, refetch: query.refetch }}
            rowKey={keyOf}
            marked={(row) => edits.drafts.has(keyOf(row))}
            toolbar={
              <>
                {deviceFilter?.input}
                {edits.drafts.size > 0 && (
                  <Switch
                    label={t.onlyChanged}
                    checked={onlyChanged}
                    onChange={(event) => setOnlyChanged(event.currentTarget.checked)}
                  />
                )}
              </>
            }
            actions={(row) =>
              edits.shown(row).active !== false && (
                <>
                  {!ownActions && listsAlarms && (row.alarm ?? row.active) && (
                    <ExplainLink name={row.variable} />
                  )}
                  <IconButton
                    icon={IconAdjustmentsHorizontal}
                    label={t.propertiesOf(row.variable)}
                    onClick={() => setOpened(row)}
                  />
                  {(ownActions ?? moreActions)?.(row)}
                </>
              )
            }
            bulkActions={(rows) => (
              <>
                {bulkTicks(rows)}
                <BulkProperty
                  rows={rows}
                  edits={edits}
                  properties={groups.flatMap(({ properties }) => properties)}
                />
              </>
            )}
          />
        </Card>
      </div>
      <ConfirmBar edits={edits}>{children}</ConfirmBar>
      {opened && (
        <PropertiesDialog
          row={edits.shown(opened)}
          stored={opened}
          groups={groups}
          checks={edits.checks}
          onApply={(change) => edits.change([opened], change)}
          onClose={() => setOpened(undefined)}
        >
          {extraProperties?.(opened)}
        </PropertiesDialog>
      )}
    </>
  )
}

import { Badge, Button, Stack } from '@mantine/core'
import { IconCheck, IconCircleCheck, IconClockPause, IconClockPlay } from '@tabler/icons-react'
import type { ActiveAlarm, VelinClient } from '@velin/sdk'
import { type ReactNode, type SyntheticEvent, useState } from 'react'
import { useAction } from '../ui/action.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { ActionAlert, Notice } from '../ui/Notice.tsx'
import { DataTable } from '../ui/table/DataTable.tsx'
import { useAlarmColumns } from './alarm-columns.tsx'
import classes from './alarms.module.css'
import { ConnectionBadge } from './ConnectionBadge.tsx'
import { PresentValues } from './PresentValues.tsx'
import { ShelveDialog } from './ShelveDialog.tsx'
import { Steady } from './Steady.tsx'
import { useTexts } from './texts.ts'
import { useHeldOrder } from './use-held-order.ts'
import type { Followed } from './use-stream.ts'

interface ActiveAlarmsProps {
  alarms: Followed<ActiveAlarm[]>
  watchValues: VelinClient['values']['watch']
  /** Without these, the alarms can only be looked at. */
  handling?: Pick<VelinClient['alarms'], 'acknowledge' | 'shelve' | 'unshelve'>
}

const awaitsAcknowledgement = ({ state }: ActiveAlarm): boolean =>
  state === 'unacknowledged' || state === 'returned'

const idsOf = (alarms: ActiveAlarm[]): { alarmIds: string[] } => ({
  alarmIds: alarms.map(({ alarmId }) => alarmId),
})

/** The active alarms with their present values, and acknowledge and shelve. */
export function ActiveAlarms({ alarms, watchValues, handling }: ActiveAlarmsProps): ReactNode {
  const t = useTexts()
  const action = useAction()
  const columns = useAlarmColumns()
  const [shelving, setShelving] = useState<ActiveAlarm[]>()
  const { data, connection, error } = alarms
  const { rows, waiting, hold } = useHeldOrder(data)
  const onMiss = (): void => action.show({ tone: 'warning', message: t.pressNotTaken })

  function holdOverRows({ target }: SyntheticEvent): void {
    if (handling && target instanceof Element && target.closest('tbody')) hold()
  }

  function run(call: 'acknowledge' | 'unshelve', chosen: ActiveAlarm[]): Promise<boolean> {
    const report = call === 'acknowledge' ? t.acknowledged : t.unshelved
    const work = async () => handling && report((await handling[call](idsOf(chosen))).changed)
    return action.run(work, { refresh: false })
  }

  const rowActions = (alarm: ActiveAlarm): ReactNode => {
    const name = alarm.variable ?? alarm.device
    const isShelved = alarm.state === 'shelved'
    return (
      <Steady meaning={`${alarm.alarmId} ${isShelved}`} onMiss={onMiss}>
        {awaitsAcknowledgement(alarm) && (
          <Button
            size="compact-xs"
            variant="default"
            aria-label={t.acknowledgeOne(name)}
            leftSection={<IconCheck size={13} />}
            onClick={() => run('acknowledge', [alarm])}
          >
            {t.acknowledge}
          </Button>
        )}
        <IconButton
          icon={isShelved ? IconClockPlay : IconClockPause}
          label={isShelved ? t.unshelveOne(name) : t.shelveOne(name)}
          onClick={() => (isShelved ? run('unshelve', [alarm]) : setShelving([alarm]))}
        />
      </Steady>
    )
  }

  // A tick that stayed would take in the alarm's next raising, unread.
  const bulkActions = (chosen: ActiveAlarm[], clear: () => void): ReactNode => (
    <Steady meaning="selected" onMiss={onMiss}>
      <Button size="xs" variant="default" onClick={() => setShelving(chosen)}>
        {t.shelve}
      </Button>
      <Button
        size="xs"
        loading={action.pending}
        onClick={async () => (await run('acknowledge', chosen)) && clear()}
      >
        {t.acknowledge}
      </Button>
    </Steady>
  )

  return (
    <Stack
      gap="sm"
      onPointerMove={holdOverRows}
      onPointerDown={holdOverRows}
      onKeyDown={holdOverRows}
    >
      {data && connection === 'lost' && <Notice tone="warning">{t.outOfDate}</Notice>}
      <PresentValues watch={watchValues}>
        <DataTable<ActiveAlarm>
          label={t.activeAlarms}
          query={{ data: rows, error: !data || connection === 'refused' ? error : undefined }}
          pageSize={25}
          rowKey={({ alarmId }) => alarmId}
          toolbar={
            waiting > 0 && connection === 'live' ? (
              <Badge color="red" variant="filled" role="status" title={t.heldAbout}>
                {t.held(waiting)}
              </Badge>
            ) : (
              <ConnectionBadge connection={connection} />
            )
          }
          actions={handling && rowActions}
          bulkActions={handling && bulkActions}
          empty={
            <>
              <IconCircleCheck size={32} stroke={1.3} />
              {t.noAlarms}
            </>
          }
          columns={columns}
        />
      </PresentValues>
      {/* Under the table, so that a result does not move the next button from under the pointer. */}
      <div className={classes.outcome}>
        <ActionAlert action={action} />
      </div>
      {shelving && handling && (
        <ShelveDialog
          count={shelving.length}
          onClose={() => setShelving(undefined)}
          onShelve={async (terms) => {
            const { changed } = await handling.shelve({ ...idsOf(shelving), ...terms })
            action.show({ tone: 'success', message: t.shelved(changed) })
            setShelving(undefined)
          }}
        />
      )}
    </Stack>
  )
}

import { Badge, Button, Stack } from '@mantine/core'
import {
  IconCheck,
  IconCircleCheck,
  IconClockPause,
  IconClockPlay,
  IconMessageCheck,
} from '@tabler/icons-react'
import { type ActiveAlarm, inPriorityOrder, type VelinClient } from '@velin/sdk'
import { type ReactNode, type SyntheticEvent, useMemo, useState } from 'react'
import { type Action, type Outcome, useAction } from '../ui/action.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { ActionAlert, Notice } from '../ui/Notice.tsx'
import { DataTable } from '../ui/table/DataTable.tsx'
import { AlarmFilterBar } from './AlarmFilterBar.tsx'
import { useAlarmColumns } from './alarm-columns.tsx'
import classes from './alarms.module.css'
import { awaitsAcknowledgement, gravestWaiting, raisingOf } from './attention.ts'
import { CommentDialog } from './CommentDialog.tsx'
import { ConnectionBadge } from './ConnectionBadge.tsx'
import { PresentValues } from './PresentValues.tsx'
import { PriorityMark } from './PriorityMark.tsx'
import { ShelveDialog } from './ShelveDialog.tsx'
import { Steady } from './Steady.tsx'
import { useTexts } from './texts.ts'
import { useAlarmFilter } from './use-alarm-filter.ts'
import { useHeldOrder } from './use-held-order.ts'
import { useRoom } from './use-room.ts'
import type { Followed } from './use-stream.ts'

interface ActiveAlarmsProps {
  alarms: Followed<ActiveAlarm[]>
  watchValues: VelinClient['values']['watch']
  /** Without these, the alarms can only be looked at. */
  handling?: Pick<VelinClient['alarms'], 'acknowledge' | 'shelve' | 'unshelve'>
  /** A filter of devices: its input, and the shortnames that pass while it is in use. */
  deviceFilter?: { input: ReactNode; chosen: ReadonlySet<string> | undefined }
  /** Stands after a row's buttons. */
  rowLink?(alarm: ActiveAlarm): ReactNode
  /** More buttons over the table. */
  tools?: ReactNode
  /** For their results, which are shown with the table's own. */
  action?: Action
}

const idsOf = (alarms: ActiveAlarm[]): { alarmIds: string[] } => ({
  alarmIds: alarms.map(({ alarmId }) => alarmId),
})

/** The active alarms, gravest first, with their present values, and acknowledge and shelve. */
export function ActiveAlarms(props: ActiveAlarmsProps): ReactNode {
  const { alarms, watchValues, handling, deviceFilter, rowLink, tools } = props
  const t = useTexts()
  const ownAction = useAction()
  const action = props.action ?? ownAction
  const [frame, room] = useRoom()
  const columns = useAlarmColumns(room)
  const [shelving, setShelving] = useState<ActiveAlarm[]>()
  const [commenting, setCommenting] = useState<ActiveAlarm[]>()
  const { data, connection, error } = alarms
  const ordered = useMemo(() => data?.toSorted(inPriorityOrder), [data])
  const filter = useAlarmFilter(ordered, deviceFilter?.chosen)
  const { rows, waiting, hold } = useHeldOrder(filter.passing)
  const onMiss = (): void => action.show({ tone: 'warning', message: t.pressNotTaken })

  function holdOverRows({ target }: SyntheticEvent): void {
    if (handling && target instanceof Element && target.closest('tbody')) hold()
  }

  function run(call: 'acknowledge' | 'unshelve', chosen: ActiveAlarm[]): Promise<boolean> {
    const report = call === 'acknowledge' ? t.acknowledged : t.unshelved
    const isUntold = call === 'unshelve' && chosen.some(({ on, suppressed }) => on && !suppressed)
    async function work(): Promise<Outcome | undefined> {
      if (!handling) return undefined
      const message = report((await handling[call](idsOf(chosen))).changed)
      return { tone: 'success', message, details: isUntold ? [t.unshelvedUntold] : [] }
    }
    return action.run(work, { refresh: false })
  }

  const rowActions = (alarm: ActiveAlarm): ReactNode => {
    const name = alarm.variable ?? alarm.device
    const isShelved = alarm.shelvedUntil !== null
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
        {awaitsAcknowledgement(alarm) && (
          <IconButton
            icon={IconMessageCheck}
            label={t.commentOne(name)}
            onClick={() => setCommenting([alarm])}
          />
        )}
        <IconButton
          icon={isShelved ? IconClockPlay : IconClockPause}
          label={isShelved ? t.unshelveOne(name) : t.shelveOne(name)}
          onClick={() => (isShelved ? run('unshelve', [alarm]) : setShelving([alarm]))}
        />
        {rowLink?.(alarm)}
      </Steady>
    )
  }

  // A tick that stayed would take in the alarm's next raising, unread.
  const bulkActions = (chosen: ActiveAlarm[], clear: () => void): ReactNode => (
    <Steady meaning="selected" onMiss={onMiss}>
      <Button size="xs" variant="default" onClick={() => setShelving(chosen)}>
        {t.shelve}
      </Button>
      <Button size="xs" variant="default" onClick={() => setCommenting(chosen)}>
        {t.withComment}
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

  const isHolding = waiting.length > 0 && connection === 'live'
  const toolbar = (
    <>
      {isHolding && <PriorityMark priority={gravestWaiting(waiting)?.priority} compact />}
      {isHolding ? (
        <Badge color="red" variant="filled" role="status" title={t.heldAbout}>
          {t.held(waiting.length)}
        </Badge>
      ) : (
        <ConnectionBadge connection={connection} />
      )}
      {tools}
    </>
  )

  return (
    <Stack
      ref={frame}
      gap="sm"
      onPointerMove={holdOverRows}
      onPointerDown={holdOverRows}
      onKeyDown={holdOverRows}
    >
      {data && connection === 'lost' && <Notice tone="warning">{t.outOfDate}</Notice>}
      <AlarmFilterBar filter={filter}>{deviceFilter?.input}</AlarmFilterBar>
      <PresentValues watch={watchValues}>
        <DataTable<ActiveAlarm>
          label={t.activeAlarms}
          query={{ data: rows, error: !data || connection === 'refused' ? error : undefined }}
          pageSize={25}
          rowKey={raisingOf}
          toolbar={toolbar}
          actions={handling && rowActions}
          bulkActions={handling && bulkActions}
          empty={
            filter.hidden.length > 0 ? (
              t.noneChosen
            ) : (
              <>
                <IconCircleCheck size={32} stroke={1.3} />
                {t.noAlarms}
              </>
            )
          }
          columns={columns}
        />
      </PresentValues>
      {/* Under the table, so that a result does not move the next button from under the pointer. */}
      <div className={classes.outcome}>
        <ActionAlert action={action} />
      </div>
      {commenting && handling && (
        <CommentDialog
          chosen={commenting}
          present={data ?? []}
          acknowledge={handling.acknowledge}
          onClose={(outcome) => {
            if (outcome) action.show(outcome)
            setCommenting(undefined)
          }}
        />
      )}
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

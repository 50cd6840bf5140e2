import { Anchor, Text } from '@mantine/core'
import type { Item } from '@velin/sdk/internal'
import { type ReactNode, useMemo } from 'react'
import { Link } from 'react-router-dom'
import { formatMoment } from '../../i18n/dates.ts'
import { awaitsAcknowledgement, stateOf } from '../../live/attention.ts'
import { LimitText } from '../../live/cells.tsx'
import { descriptionOf } from '../../live/description.ts'
import { PriorityMark } from '../../live/PriorityMark.tsx'
import { useTexts as useLiveTexts } from '../../live/texts.ts'
import { useAction } from '../../ui/action.ts'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { AcknowledgeButton } from '../AcknowledgeButton.tsx'
import { useTexts as useRunnerTexts } from '../texts.ts'
import { useVisit } from '../visit.ts'
import { alarmsFor } from './equipment.ts'
import classes from './panel.module.css'
import { useTexts } from './texts.ts'

const mostAlarms = 8

export function PanelAlarms({ item }: { item: Item }): ReactNode {
  const t = useTexts()
  const runnerTexts = useRunnerTexts()
  const liveTexts = useLiveTexts()
  const action = useAction()
  const { api, routeTo, readOnly, alarms } = useVisit()
  const isKnown = alarms.connection === 'live'
  const own = useMemo(() => alarmsFor(item, alarms.data ?? []), [item, alarms.data])
  return (
    <section aria-label={runnerTexts.alarms}>
      <h3>{runnerTexts.alarms}</h3>
      {!isKnown && <Notice tone="warning">{runnerTexts.alarmsUnknown}</Notice>}
      {isKnown && own.length === 0 && <Text c="dimmed">{t.noAlarms}</Text>}
      {own.slice(0, mostAlarms).map((alarm) => (
        <div key={alarm.alarmId} className={classes.alarm}>
          <PriorityMark priority={alarm.priority} compact />
          <p>
            <b>{descriptionOf(alarm, liveTexts) || alarm.variable}</b>
            <small>
              {/* Twin stations describe their alarms in the same words. */}
              {liveTexts.states[stateOf(alarm)]} · {alarm.device} · {formatMoment(alarm.raisedAt)}
              <LimitText alarm={alarm} prefix=" · " />
            </small>
          </p>
          {isKnown && !readOnly && awaitsAcknowledgement(alarm) && (
            <AcknowledgeButton alarm={alarm} api={api} action={action} />
          )}
        </div>
      ))}
      {own.length > mostAlarms && (
        <Anchor component={Link} to={routeTo('/alarms')}>
          {t.moreAlarms(own.length - mostAlarms)}
        </Anchor>
      )}
      <ActionAlert action={action} />
    </section>
  )
}

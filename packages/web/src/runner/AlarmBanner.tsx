import { IconAlertTriangleFilled, IconCircleCheck, IconPlugConnectedX } from '@tabler/icons-react'
import type { ActiveAlarm } from '@velin/sdk'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { Link } from 'react-router-dom'
import { formatDateTime } from '../i18n/dates.ts'
import {
  awaitsAcknowledgement,
  gravestOf,
  gravestWaiting,
  isPutAside,
  rankOf,
} from '../live/attention.ts'
import { LimitText } from '../live/cells.tsx'
import { descriptionOf } from '../live/description.ts'
import { PriorityMark } from '../live/PriorityMark.tsx'
import { useTexts as useLiveTexts } from '../live/texts.ts'
import { useAction } from '../ui/action.ts'
import { ActionAlert } from '../ui/Notice.tsx'
import { AcknowledgeButton } from './AcknowledgeButton.tsx'
import classes from './runner.module.css'
import { useTexts } from './texts.ts'
import type { Visit } from './visit.ts'

/**
 * An alarm that waits stays in the banner so long, or in a flood none could be read or hit. Only a
 * graver one cuts that short.
 */
const readingTime = 3000

/** The alarm that the banner shows, and how many are neither shelved nor suppressed. */
function useShownAlarm(alarms: ActiveAlarm[] | undefined): { first?: ActiveAlarm; count: number } {
  const [heldId, setHeldId] = useState<string>()
  const shown = useMemo(() => {
    const active = alarms?.filter((alarm) => !isPutAside(alarm)) ?? []
    const gravest = gravestWaiting(active)
    const held = active.find((alarm) => alarm.alarmId === heldId && awaitsAcknowledgement(alarm))
    const staysAhead = held && gravest && rankOf(held) <= rankOf(gravest)
    const first = staysAhead ? held : (gravest ?? gravestOf(active))
    return { first, count: active.length }
  }, [alarms, heldId])

  const shownId = shown.first?.alarmId
  useEffect(() => {
    setHeldId(shownId)
    const timer = setTimeout(() => setHeldId(undefined), readingTime)
    return () => clearTimeout(timer)
  }, [shownId])
  return shown
}

/**
 * The gravest alarm that waits for someone, on every page. It keeps its height when all is well, so
 * that an alarm moves nothing from under a finger.
 */
export function AlarmBanner({ visit }: { visit: Visit }): ReactNode {
  const t = useTexts()
  const liveTexts = useLiveTexts()
  const action = useAction()
  const { api, routeTo, readOnly, alarms } = visit
  const { first, count } = useShownAlarm(alarms.data)

  const isKnown = alarms.connection === 'live'
  if (!isKnown || !first) {
    const isDown = alarms.connection === 'lost' || alarms.connection === 'refused'
    return (
      <section
        className={classes.alarms}
        aria-label={t.alarmBanner}
        data-down={isDown || undefined}
      >
        {isDown && <IconPlugConnectedX size={18} />}
        {isKnown && <IconCircleCheck size={18} />}
        <span aria-live="assertive">{isKnown ? t.noAlarms : isDown && t.alarmsUnknown}</span>
      </section>
    )
  }

  const subject = descriptionOf(first, liveTexts) || first.variable
  return (
    <>
      <section className={classes.alarms} aria-label={t.alarmBanner} data-state={first.state}>
        <i className={classes.priority}>
          {first.priority ? (
            <PriorityMark priority={first.priority} />
          ) : (
            <IconAlertTriangleFilled size={18} />
          )}
        </i>
        <span aria-live="assertive">
          <b>
            {first.device}: <span>{subject}</span>
          </b>
          <small>
            {liveTexts.states[first.state]} · {formatDateTime(first.raisedAt)}
            <LimitText alarm={first} prefix=" · " />
          </small>
        </span>
        <Link to={routeTo('/alarms')}>{t.alarmCount(count)}</Link>
        {first.state !== 'acknowledged' && !readOnly && (
          <AcknowledgeButton alarm={first} api={api} action={action} />
        )}
      </section>
      <ActionAlert action={action} />
    </>
  )
}

import { isInService } from '@velin/sdk'
import { aboutEscalations } from '@velin/sdk/internal'
import { alarmIdOf } from '../alarms/alarm-store.ts'
import type { Signal } from '../alarms/device-alarms.ts'
import type { Applied } from '../alarms/transitions.ts'
import { type Channels, type Origin, queueTellings } from '../notifications/outbox.ts'
import type { Telling } from '../notifications/telling.ts'
import type { LiveDb } from '../store/live-db.ts'
import { awaitingReturn, startCourse, takeTurns } from './course.ts'
import type { Duty } from './duty.ts'
import { endsSteps } from './end-steps.ts'
import { type Escalation, readEscalations, writeEscalations } from './escalation-table.ts'
import { underNamesOf } from './names.ts'
import { ownRecipients } from './own-recipients.ts'
import { Roster } from './roster.ts'

/** What one change of an alarm leads to. */
interface Outcome {
  tellings: Telling[]
  escalation: Escalation | undefined
}

/** Steps count from when the first people are told, who so get all of their time to answer. */
function raised(
  roster: Roster,
  { notice, signal }: Applied<Signal>,
  last: Escalation | undefined,
  isHeard: boolean,
): Outcome {
  if (!notice) return { tellings: [], escalation: last }
  const course = startCourse(roster, notice, signal.fields?.labels ?? {}, last?.course)
  const hasPolicy = course.progress.length > 0
  const own = ownRecipients(signal, { isOfDevice: notice.variable === null, hasPolicy })
  const tellings = [
    ...own.map((to): Telling => ({ about: 'raise', notice, to })),
    ...takeTurns(roster, course, { about: 'raise', elapsed: 0, isHeard }),
  ]
  const isKept = hasPolicy || course.told.length > 0
  const escalation = isKept ? { course, startedAt: roster.time, isRunning: true } : undefined
  return { tellings, escalation }
}

function returned(
  roster: Roster,
  { signal, logged }: Applied<Signal>,
  { course }: Escalation,
): Telling[] {
  const returned = { time: signal.time, value: signal.value ?? null }
  const notice = underNamesOf(logged, course.notice)
  const news = { about: 'return', notice, returned } as const
  const waiting = awaitingReturn(roster, course)
  if (logged.quiet && waiting.length > 0)
    return [{ ...news, to: { channel: null, nobody: aboutEscalations.quietReturn() } }]
  return waiting.map(({ to, route }) => ({ ...news, to, route }))
}

function outcomeOf(
  roster: Roster,
  applied: Applied<Signal>,
  last: Escalation | undefined,
  isHeard: boolean,
): Outcome {
  const { change, notifies } = applied
  if (notifies) return raised(roster, applied, last, isHeard)
  if (!last || change === 'removed') return { tellings: [], escalation: undefined }
  if (change === 'returned')
    return { tellings: returned(roster, applied, last), escalation: undefined }
  return { tellings: [], escalation: endsSteps(change) ? { ...last, isRunning: false } : last }
}

/**
 * Writes the messages that some changes of alarms call for, and starts and ends their policies'
 * steps. Call it in the transaction that applied them.
 */
export async function tell(
  db: LiveDb,
  project: Origin & Duty,
  applied: readonly Applied<Signal>[],
  channels: Channels,
  now: number,
): Promise<void> {
  if (applied.length === 0) return
  const roster = new Roster(project, now)
  const isHeard = isInService(project.status)
  const alarmIds = new Set(applied.map(({ logged }) => alarmIdOf(logged)))
  const stored = await readEscalations(db, project.id, [...alarmIds])
  const changed = new Map<string, Escalation | undefined>()
  const tellings: Telling[] = []
  for (const one of applied) {
    const alarmId = alarmIdOf(one.logged)
    const last = (changed.has(alarmId) ? changed : stored).get(alarmId)
    const outcome = outcomeOf(roster, one, last, isHeard)
    tellings.push(...outcome.tellings)
    if (outcome.escalation !== last) changed.set(alarmId, outcome.escalation)
  }
  await writeEscalations(db, project.id, roster, changed)
  await queueTellings(db, project, tellings, channels, now)
}

import type { ActiveAlarm } from '@velin/sdk'
import type { Actor } from '../../accounts/actor.ts'
import { endSteps } from '../escalation/end-steps.ts'
import type { SubjectRow } from '../history/subject.ts'
import { isVisible, type Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { AlarmLog } from './alarm-log.ts'
import { type AlarmSignal, alarmIdOf, applySignals, readAlarms } from './alarm-store.ts'
import { definitionOf, partlyRead, silence } from './definition.ts'
import type { AlarmAction } from './state.ts'

/** What the list of active alarms and their history have in common. */
export function subjectOf(
  row: SubjectRow,
): Pick<ActiveAlarm, 'alarmId' | Exclude<keyof SubjectRow, 'project_id' | 'device_id'>> {
  const { code, device, variable, description, unit } = row
  return {
    alarmId: alarmIdOf(row),
    code: code > 0 ? code : null,
    device,
    variable,
    description,
    value: JSON.parse(row.value),
    unit,
  }
}

type Acting = Scope & { caller: Pick<Actor, 'username'> }

/** An alarm to act on. One that is normal has no row to take its names from, so it brings them. */
type Target = Omit<AlarmSignal, 'action' | 'time'>

/** Those of some alarms that are defined and that the user may see, whatever their state. */
async function definedAmong(scope: Scope, alarmIds: Set<string>): Promise<Target[]> {
  const targets: Target[] = []
  for (const { id: deviceId, shortname, digest } of await scope.project.digests('device')) {
    const isAsked = (code = 0): boolean => alarmIds.has(alarmIdOf({ device_id: deviceId, code }))
    const definitions = [
      ...[silence, partlyRead].filter(({ subject }) => isAsked(subject.code)),
      ...digest.variables
        .filter(({ alarm, codes }) => alarm && codes?.alarm && isAsked(codes.alarm))
        .map((variable) => definitionOf(shortname, variable)),
    ]
    for (const { subject, settings } of definitions) {
      const names = { ...subject, device: shortname }
      if (isVisible(scope, names))
        targets.push({ deviceId, code: subject.code, names, grading: settings })
    }
  }
  return targets
}

/** Only a shelving is for an alarm that is normal too. */
async function targetsOf(scope: Scope, alarmIds: string[], action: AlarmAction): Promise<Target[]> {
  const targets: Target[] = []
  const normal = new Set(alarmIds)
  for await (const rows of readAlarms(await openLive(scope), scope.project.id, alarmIds)) {
    for (const row of rows) {
      normal.delete(alarmIdOf(row))
      if (isVisible(scope, row)) targets.push({ deviceId: row.device_id, code: row.code })
    }
  }
  if (action.type !== 'shelve' || normal.size === 0) return targets
  return targets.concat(await definedAmong(scope, normal))
}

/** An alarm that the action does not apply to, or that the user may not see, is passed over. */
async function act(
  scope: Acting,
  alarmIds: string[],
  action: AlarmAction,
  actionFor: (alarmId: string) => AlarmAction = () => action,
): Promise<{ changed: number }> {
  const time = Date.now()
  const projectId = scope.project.id
  const targets = await targetsOf(scope, alarmIds, action)
  if (targets.length === 0) return { changed: 0 }
  const { name } = await scope.project.fields()
  const devices = new Map((await scope.project.list('device')).map((head) => [head.id, head]))
  const signals = targets.map((one) => ({
    ...one,
    action: actionFor(alarmIdOf({ device_id: one.deviceId, code: one.code })),
    time,
    fields: devices.get(one.deviceId),
  }))
  const db = await openLive(scope)
  const applied = await db.transaction().execute(async (transaction) => {
    const done = await applySignals(transaction, projectId, signals)
    await endSteps(transaction, projectId, done)
    return done
  })
  // Each call has an allowance of its own, so a storm does not hide what people did about it.
  const log = new AlarmLog(scope.log)
  log.add(name, applied, time)
  log.summarise()
  await scope.events.publish('alarmsChanged', { projectId })
  return { changed: applied.length }
}

type Chosen = { alarmIds: string[] }

export function acknowledgeAlarms(
  scope: Acting,
  { alarmIds, comment, seen }: Chosen & { comment?: string; seen?: Record<string, Date> },
): Promise<{ changed: number }> {
  const action = { type: 'acknowledge', by: scope.caller.username, note: comment } as const
  return act(scope, alarmIds, action, (id) => ({ ...action, raisedAt: seen?.[id]?.getTime() }))
}

export function shelveAlarms(
  scope: Acting,
  { alarmIds, minutes, reason = '' }: Chosen & { minutes: number; reason?: string },
): Promise<{ changed: number }> {
  const until = Date.now() + Math.round(minutes * 60_000)
  return act(scope, alarmIds, { type: 'shelve', by: scope.caller.username, until, note: reason })
}

export function unshelveAlarms(scope: Acting, { alarmIds }: Chosen): Promise<{ changed: number }> {
  return act(scope, alarmIds, { type: 'unshelve', by: scope.caller.username })
}

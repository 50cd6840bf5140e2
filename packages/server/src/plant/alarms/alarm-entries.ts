import { setImmediate as nextTurn } from 'node:timers/promises'
import { type ActiveAlarm, contract, encodeWire } from '@velin/sdk'
import { dateOf } from '../../platform/time.ts'
import type { AlarmRow, LiveDb } from '../store/tables.ts'
import { alarmsInStep, stateOf } from './alarm-store.ts'
import { subjectOf } from './alarms.ts'
import { alarmStateName } from './state.ts'

/** An active alarm, encoded once for all who get it, with what it takes to filter and sort it. */
export interface AlarmEntry {
  alarmId: string
  deviceId: number
  code: number
  device: string
  variable: string | null
  raisedAt: number
  json: string
  /** The length of `json` in UTF-8. */
  bytes: number
}

function toActiveAlarm(row: AlarmRow): ActiveAlarm {
  const state = stateOf(row)
  return {
    ...subjectOf(row),
    ...state,
    state: alarmStateName(state),
    raisedAt: new Date(state.raisedAt),
    returnedAt: dateOf(state.returnedAt),
    acknowledgedAt: dateOf(state.acknowledgedAt),
    shelvedUntil: dateOf(state.shelvedUntil),
  }
}

export function toEntry(row: AlarmRow): AlarmEntry {
  const alarm = toActiveAlarm(row)
  const json = JSON.stringify(encodeWire(contract.alarms.list.returns.element, alarm, 'An alarm'))
  const { device_id: deviceId, code, device, variable, raised_at: raisedAt } = row
  const bytes = Buffer.byteLength(json)
  return { alarmId: alarm.alarmId, deviceId, code, device, variable, raisedAt, json, bytes }
}

/** All of a project's active alarms, read in short steps. */
export async function readEntries(db: LiveDb, projectId: number): Promise<AlarmEntry[]> {
  const entries: AlarmEntry[] = []
  for (; ; await nextTurn()) {
    const { deviceId = 0, code = -1 } = entries.at(-1) ?? {}
    const rows = await db
      .selectFrom('alarms')
      .selectAll()
      .where('project_id', '=', projectId)
      .where((eb) => eb(eb.refTuple('device_id', 'code'), '>', eb.tuple(deviceId, code)))
      .orderBy('device_id')
      .orderBy('code')
      .limit(alarmsInStep)
      .execute()
    entries.push(...rows.map(toEntry))
    if (rows.length < alarmsInStep) return entries
  }
}

export function newestFirst(entries: readonly AlarmEntry[]): AlarmEntry[] {
  return entries.toSorted(
    (a, b) => b.raisedAt - a.raisedAt || a.deviceId - b.deviceId || a.code - b.code,
  )
}

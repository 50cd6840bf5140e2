import { setImmediate as nextTurn } from 'node:timers/promises'
import { day } from '../../platform/time.ts'
import type { LiveDb } from './tables.ts'

export interface Retention {
  trendDays: number
  /** For alarms, events and messages. */
  historyDays: number
}

/** Walks the trends by the table's key, so that no step reads or deletes more than one of them. */
async function dropSamples(db: LiveDb, projectId: number, before: number): Promise<number> {
  let count = 0
  for (let code = -1; ; await nextTurn()) {
    const next = await db
      .selectFrom('samples')
      .select(['code', 'time'])
      .where('project_id', '=', projectId)
      .where('code', '>', code)
      .orderBy('code')
      .orderBy('time')
      .limit(1)
      .executeTakeFirst()
    if (!next) return count
    code = next.code
    if (next.time >= before) continue
    const { numDeletedRows } = await db
      .deleteFrom('samples')
      .where('project_id', '=', projectId)
      .where('code', '=', code)
      .where('time', '<', before)
      .executeTakeFirstOrThrow()
    count += Number(numDeletedRows)
  }
}

const histories = [
  ['alarm_log', 'time', 'alarm changes'],
  ['gaps', 'until', 'gaps'],
  ['event_log', 'time', 'events'],
  ['outbox', 'time', 'messages'],
] as const

/** Deletes what a project has kept for long enough. 0 days keeps it for ever. */
export async function applyRetention(
  db: LiveDb,
  projectId: number,
  { trendDays, historyDays }: Retention,
  now: number,
  report: (what: string, rows: number, before: number) => void = () => {},
): Promise<void> {
  if (trendDays > 0) {
    const before = now - trendDays * day
    const rows = await dropSamples(db, projectId, before)
    if (rows > 0) report('trend samples', rows, before)
  }
  if (historyDays === 0) return
  const before = now - historyDays * day
  for (const [table, end, what] of histories) {
    const { numDeletedRows } = await db
      .deleteFrom(table)
      .where('project_id', '=', projectId)
      .where(end, '<', before)
      .executeTakeFirstOrThrow()
    if (numDeletedRows > 0) report(what, Number(numDeletedRows), before)
  }
}

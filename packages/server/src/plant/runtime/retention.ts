import type { RetentionDays } from '@velin/sdk/internal'
import { Pace } from '../../platform/storage/pace.ts'
import { day } from '../../platform/time.ts'
import { dropOldAlarmChanges } from '../alarms/alarm-table.ts'
import { dropOldEvents } from '../events/event-table.ts'
import { dropOldGaps } from '../history/gap-table.ts'
import { dropOldNotes } from '../notes/note-table.ts'
import { dropOldMessages } from '../notifications/outbox-table.ts'
import type { LiveDb } from '../store/live-db.ts'
import { dropOldSamples } from '../trends/store/index.ts'

const histories = [
  ['trend samples', 'trendDays', dropOldSamples],
  ['alarm changes', 'historyDays', dropOldAlarmChanges],
  ['gaps', 'historyDays', dropOldGaps],
  ['events', 'historyDays', dropOldEvents],
  ['messages', 'historyDays', dropOldMessages],
  ['notes of timelines', 'historyDays', dropOldNotes],
] as const

/** Deletes what a project has kept for long enough. 0 days keeps it for ever. */
export async function applyRetention(
  db: LiveDb,
  projectId: number,
  retention: RetentionDays,
  now: number,
  report: (what: string, rows: number, before: number) => void = () => {},
  pace: Pace = new Pace(),
): Promise<void> {
  for (const [what, setting, dropOld] of histories) {
    if (retention[setting] === 0) continue
    const before = now - retention[setting] * day
    const rows = await dropOld(db, projectId, before, pace)
    if (rows > 0) report(what, rows, before)
  }
}

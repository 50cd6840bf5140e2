import { day, minute } from '../../platform/time.ts'
import { retentionOf } from '../../projects/retention.ts'
import { readLastMessages } from '../devices/contact-table.ts'
import type { Scope } from '../scope.ts'
import type { Source } from './replay.ts'
import { overlapOf, type Span } from './timeline.ts'

/** The active server says every few seconds that the history is complete. */
const recordingLate = minute

/**
 * From when a project is known to have been recorded: its oldest alarm, event or gap, all of which
 * retention drops alike. Its creation would flatter one that was set up long before its plant.
 */
export async function historyBegins(
  { project, settings }: Scope,
  { db, projectId }: Source,
  now: number,
): Promise<number> {
  const times: number[] = []
  for (const table of ['alarm_log', 'event_log', 'gaps'] as const) {
    const oldest = db.selectFrom(table).select('time').where('project_id', '=', projectId)
    const row = await oldest.orderBy('time').limit(1).executeTakeFirst()
    if (row) times.push(row.time)
  }
  if (times.length > 0) return Math.min(...times)
  if ((await readLastMessages(db, { project_id: projectId })).size === 0) return now
  // It is heard and has had nothing to record, so there is no figure to flatter.
  const { historyDays } = retentionOf(settings, await project.fields())
  const kept = historyDays === 0 ? 0 : now - historyDays * day
  const first = project.db.selectFrom('revision').select('time').orderBy('number').limit(1)
  return Math.max(kept, (await first.executeTakeFirstOrThrow()).time)
}

function joined(spans: Span[]): Span[] {
  const apart: Span[] = []
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = apart.at(-1)
    if (last && from <= last.to) last.to = Math.max(last.to, to)
    else apart.push({ from, to })
  }
  return apart
}

/** The gaps in a period, none overlapping. While no server records, the last has no row yet. */
export async function gapsIn({ db, projectId }: Source, period: Span): Promise<Span[]> {
  const gaps = await db
    .selectFrom('gaps')
    .select(['time as from', 'until as to'])
    .where('project_id', '=', projectId)
    .where('until', '>', period.from)
    .where('time', '<', period.to)
    .execute()
  const term = await db.selectFrom('term').select('complete_until').executeTakeFirst()
  const from = term?.complete_until ?? period.to
  const open = period.to - from > recordingLate ? [{ from, to: period.to }] : []
  return joined([...gaps, ...open].filter((gap) => overlapOf(gap, period) > 0))
}

import { aboutOutbox, countMessages, type MessageCounts, overviewLimits } from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import type { LiveDb } from '../store/live-db.ts'

const alike = ['project_id', 'state', 'kind', 'channel', 'recipient', 'detail'] as const

/** The messages of each of some projects that have not gone out, counted. */
export async function readMessageCounts(
  db: LiveDb,
  projectIds: number[],
  now: number,
): Promise<Map<number, MessageCounts>> {
  const grouped = db
    .selectFrom('outbox')
    .select(alike)
    .select(({ fn }) => [
      fn.countAll<number>().as('count'),
      fn.max(fn.coalesce('sent_at', 'time')).as('latest'),
    ])
    .groupBy(alike)
  const ended = await grouped
    .where('project_id', 'in', projectIds)
    .where('time', '>=', now - overviewLimits.recent)
    .where('state', 'in', ['sent', 'failed', 'notSent'])
    .execute()
  // Few are pending, whatever their age. Given the projects, SQLite would walk all their messages.
  const late = await grouped
    .where((eb) => eb.between('next_try', 0, Number.MAX_SAFE_INTEGER))
    .where('state', '=', 'pending')
    .where((eb) =>
      eb.or([
        eb('next_try', '<', now - overviewLimits.overdue),
        eb('attempts', '>', 0).and('detail', 'not in', ['', aboutOutbox.held.en]),
      ]),
    )
    .execute()
  const groups = [...ended, ...late].map((row) => ({ ...row, isTest: row.kind === 'test' }))
  const groupsOf = groupBy(groups, (group) => group.project_id)
  return new Map(projectIds.map((id) => [id, countMessages(groupsOf.get(id) ?? [])]))
}

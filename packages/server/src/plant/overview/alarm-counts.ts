import {
  type AlarmCounts,
  type AlarmGroup,
  countAlarms,
  rankOfPriority,
  usualPriority,
} from '@velin/sdk/internal'
import { sql } from 'kysely'
import { groupBy } from '../../platform/group.ts'
import { alarmIdOf } from '../alarms/alarm-store.ts'
import type { LiveDb } from '../store/live-db.ts'

/** What `alarmStateName` tells of one alarm, for the database to tell of thousands. */
const standing = sql<AlarmGroup['standing']>`case
  when shelved_until is not null then 'shelved'
  when is_suppressed = 1 then 'suppressed'
  when is_on = 1 and acknowledged_at is not null then 'acknowledged'
  else 'unacknowledged' end`

function readGroups(db: LiveDb, projectIds: number[]) {
  return db
    .selectFrom('alarms')
    .select(['project_id', 'priority', 'is_on', standing.as('standing')])
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max('raised_at').as('latest')])
    .where('project_id', 'in', projectIds)
    .where('is_dormant', '=', 0)
    .groupBy(['project_id', 'priority', 'is_on', 'standing'])
    .execute()
}

type Group = Awaited<ReturnType<typeof readGroups>>[number]

async function firstOf(db: LiveDb, groups: Group[]): Promise<AlarmCounts['first']> {
  const [gravest] = groups
    .filter((group) => group.standing.endsWith('acknowledged'))
    .sort(
      (a, b) =>
        Number(a.standing === 'acknowledged') - Number(b.standing === 'acknowledged') ||
        rankOfPriority(a.priority ?? undefined) - rankOfPriority(b.priority ?? undefined) ||
        b.is_on - a.is_on,
    )
  if (!gravest) return null
  const { project_id, priority, is_on, latest } = gravest
  const row = await db
    .selectFrom('alarms')
    .select(['device_id', 'code', 'device', 'variable', 'description', 'raised_at'])
    .where((eb) => eb.and({ project_id, priority, is_on, is_dormant: 0 }))
    .where('raised_at', '>=', latest)
    .where(standing, '=', gravest.standing)
    .orderBy('device_id')
    .orderBy('code')
    .limit(1)
    .executeTakeFirst()
  // It may have been acknowledged since it was counted.
  if (!row) return null
  return {
    alarmId: alarmIdOf(row),
    device: row.device,
    variable: row.variable,
    description: row.description,
    priority: priority ?? usualPriority,
    on: is_on === 1,
    raisedAt: new Date(row.raised_at),
  }
}

/** The active alarms of each of some projects, counted. */
export async function readAlarmCounts(
  db: LiveDb,
  projectIds: number[],
): Promise<Map<number, AlarmCounts>> {
  const groupsOf = groupBy(await readGroups(db, projectIds), (group) => group.project_id)
  const counts = new Map<number, AlarmCounts>()
  for (const id of projectIds) {
    const groups = groupsOf.get(id) ?? []
    counts.set(id, countAlarms(groups, await firstOf(db, groups)))
  }
  return counts
}

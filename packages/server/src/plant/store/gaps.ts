import { second } from '../../platform/time.ts'
import { takeNumbers } from './counters.ts'
import type { GapRow, LiveDb } from './tables.ts'

/** A span in which not all that devices reported was recorded. */
export interface NewGap {
  /** Null stands for every project with a device that has been heard. */
  projectId: number | null
  cause: GapRow['cause']
  from: number
  to: number
  /** Rows that are known to be lost. */
  lost: number
}

/** A server that stays overloaded leaves one gap, and not one for each write. */
const joinedWithin = 10 * second

async function heardProjects(db: LiveDb): Promise<number[]> {
  const heard = db.selectFrom('contacts').select('project_id').where('last_message', 'is not', null)
  return (await heard.distinct().orderBy('project_id').execute()).map((row) => row.project_id)
}

async function extendGap(db: LiveDb, projectId: number, gap: NewGap): Promise<boolean> {
  if (gap.cause !== 'overload' && gap.cause !== 'database') return false
  const { numUpdatedRows } = await db
    .updateTable('gaps')
    .set({ until: gap.to })
    .where((eb) => eb.and({ project_id: projectId, cause: gap.cause }))
    .where((eb) => eb.between('until', gap.from - joinedWithin, gap.to))
    .executeTakeFirstOrThrow()
  return numUpdatedRows > 0
}

/** Adds a gap to the alarm history. Call it in a transaction. It gives how many projects have it. */
export async function writeGap(db: LiveDb, gap: NewGap): Promise<number> {
  const { cause, from: time, to: until, lost } = gap
  const projectIds = gap.projectId === null ? await heardProjects(db) : [gap.projectId]
  for (const projectId of projectIds) {
    if (await extendGap(db, projectId, gap)) continue
    const id = await takeNumbers(db, projectId, 'alarm', 1)
    const row = { project_id: projectId, id, time, until, cause, lost }
    await db.insertInto('gaps').values(row).execute()
  }
  return projectIds.length
}

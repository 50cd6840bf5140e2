import { aboutAccess, errorOf } from '@velin/sdk/internal'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import { getAccount } from './accounts.ts'
import type { Actor } from './actor.ts'

/** The ids of the projects that an account is a member of. */
export async function projectIdsOf(db: SystemDatabase, accountId: number): Promise<number[]> {
  const query = db.selectFrom('membership').select('project_id').where('account_id', '=', accountId)
  return (await query.orderBy('project_id').execute()).map((row) => row.project_id)
}

/** Refuses an admin who is neither a super admin nor in the project. */
export async function assertAdministers(
  db: SystemDatabase,
  admin: Actor,
  projectId: number,
): Promise<void> {
  if (admin.superAdmin) return
  const membership = db.selectFrom('membership').selectAll().where('project_id', '=', projectId)
  if (await membership.where('account_id', '=', admin.id).executeTakeFirst()) return
  throw errorOf('forbidden', aboutAccess.notAdmin())
}

/** Whoever resets a user's password can open all of that user's projects, so they must own them. */
export async function assertSupervises(
  db: SystemDatabase,
  admin: Actor,
  userId: number,
): Promise<void> {
  const user = await getAccount(db, 'user', userId)
  if (user.supervisor_id !== admin.id) {
    throw errorOf('forbidden', aboutAccess.notSupervisor())
  }
  const own = new Set(await projectIdsOf(db, admin.id))
  if ((await projectIdsOf(db, userId)).every((id) => own.has(id))) return
  const message = aboutAccess.userElsewhere()
  throw errorOf('forbidden', message)
}

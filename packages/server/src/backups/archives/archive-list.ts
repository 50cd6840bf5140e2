import type { Archive } from '@velin/sdk'
import { aboutAuditActions, aboutAuditDetails, aboutRecords, errorOf } from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import type { ArchiveRow, SystemDatabase } from '../../platform/storage/system-schema.ts'
import type { Services } from '../../projects/services.ts'

function found(id: number, row: ArchiveRow | undefined): ArchiveRow {
  if (!row) throw errorOf('not-found', aboutRecords.noArchive({ id }))
  return row
}

export async function listArchives(db: SystemDatabase): Promise<Archive[]> {
  const rows = await db.selectFrom('archive').selectAll().orderBy('time').execute()
  return rows.map(({ id, name, label, time, actor }) => {
    return { id, name, database: label, deletedAt: new Date(time), deletedBy: actor }
  })
}

export async function getArchive(db: SystemDatabase, id: number): Promise<ArchiveRow> {
  const query = db.selectFrom('archive').selectAll().where('id', '=', id)
  return found(id, await query.executeTakeFirst())
}

/** Takes an archive off the list. Of a restore and an erasure at once, only one gets it. */
export async function unlistArchive(
  db: SystemDatabase,
  which: Pick<ArchiveRow, 'id'> | Pick<ArchiveRow, 'id' | 'chunks'>,
): Promise<ArchiveRow> {
  const deletion = db.deleteFrom('archive').where((eb) => eb.and(which))
  return found(which.id, await deletion.returningAll().executeTakeFirst())
}

/** The archive is gone at once. The active server then sweeps its chunks and its recordings away. */
export async function removeArchive(
  { storage, events }: Services,
  actor: Actor,
  id: number,
): Promise<void> {
  await storage.system.transaction().execute(async (db) => {
    const { name } = await unlistArchive(db, { id })
    await db.deleteFrom('allowed_address').where('project_id', '=', id).execute()
    const details = aboutAuditDetails.project({ id })
    await audit(db, actor, aboutAuditActions.erasedArchive(), name, details)
  })
  await events.publish('sweepWanted', {})
}

import { aboutAuditActions, aboutAuditDetails, type ProjectRecord } from '@velin/sdk/internal'
import { type Actor, loggedAs } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import { writeDump } from '../../platform/storage/dump/write.ts'
import type { AnySchema } from '../../platform/storage/engine.ts'
import { readPages } from '../../platform/storage/steps.ts'
import type { Storage } from '../../platform/storage/storage.ts'
import type { ProjectRow } from '../../platform/storage/system-schema.ts'
import { newChunksNumber, writeChunks } from '../../projects/archive-chunks.ts'
import { holdSweeping } from '../../projects/claims.ts'
import { dropLooseStore, loosenStore } from '../../projects/loose-stores.ts'
import { clearIndex } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'

/** The project is locked, so its pages agree without a snapshot. */
function dumpProject(storage: Storage, { id, store }: ProjectRow): AsyncIterable<Buffer> {
  const db = storage.connect<AnySchema>(store)
  async function* rows(name: string): AsyncGenerator<Record<string, unknown>> {
    const key = await storage.keyOf(db, store, name)
    for await (const page of readPages({ db, name, key })) yield* page
  }
  return writeDump(async (writer) => {
    await writer.begin('velin-archive')
    const names = await storage.tableNames(db, store)
    await writer.database({ database: 'project', id }, { names, rows })
    await writer.end()
  })
}

/** An archive lives in the system database, so every server has it and a backup includes it. */
async function archive(
  { storage, events }: Services,
  actor: Actor,
  row: ProjectRow,
  name: string,
): Promise<void> {
  const { id, label, store } = row
  const chunks = newChunksNumber()
  const hold = await holdSweeping(storage)
  try {
    await writeChunks(storage.system, chunks, dumpProject(storage, row))
    await storage.system.transaction().execute(async (db) => {
      await hold.confirm(db)
      await clearIndex(db, id)
      await db.deleteFrom('project').where('id', '=', id).execute()
      const deletion = { time: Date.now(), actor: actor.username }
      const listed = { id, name, label, ...deletion, chunks, has_recordings: 0 }
      await db.insertInto('archive').values(listed).execute()
      await loosenStore(db, store)
      const details = aboutAuditDetails.project({ id })
      await audit(db, actor, aboutAuditActions.deletedProject(), name, details)
    })
  } catch (error) {
    await events.publish('sweepWanted', {})
    throw error
  } finally {
    await hold.release()
  }
}

/**
 * Archives a project's database, and then removes the project in one transaction. Its recordings
 * stay in the live database: a copy would take time and room, and miss what is still being written.
 */
export async function deleteProject(services: Services, actor: Actor, id: number): Promise<void> {
  const { projects, storage, events, log } = services
  const { store, name } = await projects.locked(id, async (project, row) => {
    await actor.confirm?.({ project })
    const { name }: ProjectRecord = await project.fields()
    await archive(services, actor, row, name)
    return { store: row.store, name }
  })
  log.warn('Deleted a project', { project: name, ...loggedAs(actor) })
  await events.publish('projectRemoved', { projectId: id })
  await dropLooseStore(storage, store)
}

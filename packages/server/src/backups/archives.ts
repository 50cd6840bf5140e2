import type { Archive } from '@velin/sdk'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutHistory,
  aboutRecords,
  errorOf,
  type ProjectRecord,
} from '@velin/sdk/internal'
import { type Actor, loggedAs } from '../accounts/actor.ts'
import { audit } from '../accounts/audit.ts'
import { writeDump } from '../platform/storage/dump/write.ts'
import type { AnySchema } from '../platform/storage/engine.ts'
import type { Storage } from '../platform/storage/storage.ts'
import type { ProjectRow, SystemDatabase } from '../platform/storage/system-schema.ts'
import { dropLooseStore, loosenStore } from '../projects/loose-stores.ts'
import { Project } from '../projects/project.ts'
import { clearIndex } from '../projects/project-index.ts'
import { adopt } from '../projects/projects.ts'
import type { Services } from '../projects/services.ts'
import { replaceRows, withStaged } from './staging.ts'

async function eraseArchive(db: SystemDatabase, id: number): Promise<void> {
  await db.deleteFrom('archive').where('id', '=', id).execute()
  await db.deleteFrom('archive_chunk').where('archive_id', '=', id).execute()
}

/** An archive lives in the system database, so every server has it and a backup includes it. */
async function writeArchive(storage: Storage, { id, store }: ProjectRow): Promise<void> {
  const chunks = writeDump((writer) =>
    storage.snapshot(async (read) => {
      await writer.begin('velin-archive')
      await read(store, (tables) => writer.database({ database: 'project', id }, tables))
      await read('live', (tables) =>
        writer.database({ database: 'live' }, tables, { projectId: id }),
      )
      await writer.end()
    }),
  )
  // A deletion that was cut short may have left some.
  await eraseArchive(storage.system, id)
  let number = 0
  for await (const bytes of chunks) {
    const chunk = { archive_id: id, number: number++, bytes }
    await storage.system.insertInto('archive_chunk').values(chunk).execute()
  }
}

async function* readArchive(db: SystemDatabase, id: number): AsyncGenerator<Uint8Array> {
  const chunks = db.selectFrom('archive_chunk').select('bytes').where('archive_id', '=', id)
  for (let number = 0; ; number++) {
    const chunk = await chunks.where('number', '=', number).executeTakeFirst()
    if (!chunk) return
    yield chunk.bytes
  }
}

/** Archives a project, and then removes it in one transaction of the system database. */
export async function deleteProject(services: Services, actor: Actor, id: number): Promise<void> {
  const { projects, storage, events, log } = services
  const { store, name } = await projects.locked(id, async (project, row) => {
    await actor.confirm?.({ project })
    const { name }: ProjectRecord = await project.fields()
    await writeArchive(storage, row).catch(async (error) => {
      await eraseArchive(storage.system, id)
      throw error
    })
    await storage.system.transaction().execute(async (db) => {
      await clearIndex(db, id)
      await db.deleteFrom('project').where('id', '=', id).execute()
      const archive = { id, name, label: row.label, time: Date.now(), actor: actor.username }
      await db.insertInto('archive').values(archive).execute()
      await loosenStore(db, row.store)
      await audit(
        db,
        actor,
        aboutAuditActions.deletedProject(),
        name,
        aboutAuditDetails.project({ id }),
      )
    })
    return { store: row.store, name }
  })
  log.warn('Deleted a project', { project: name, ...loggedAs(actor) })
  await events.publish('projectRemoved', { projectId: id })
  await dropLooseStore(storage, store)
}

export async function listArchives(db: SystemDatabase): Promise<Archive[]> {
  const rows = await db.selectFrom('archive').selectAll().orderBy('time').execute()
  return rows.map(({ id, name, label, time, actor }) => {
    return { id, name, database: label, deletedAt: new Date(time), deletedBy: actor }
  })
}

async function getArchive(db: SystemDatabase, id: number): Promise<Archive> {
  const archive = (await listArchives(db)).find((one) => one.id === id)
  if (!archive) throw errorOf('not-found', aboutRecords.noArchive({ id }))
  return archive
}

export function removeArchive(system: SystemDatabase, actor: Actor, id: number): Promise<void> {
  return system.transaction().execute(async (db) => {
    const { name } = await getArchive(db, id)
    await eraseArchive(db, id)
    await db.deleteFrom('allowed_address').where('project_id', '=', id).execute()
    await audit(
      db,
      actor,
      aboutAuditActions.erasedArchive(),
      name,
      aboutAuditDetails.project({ id }),
    )
  })
}

/** Brings a project back under its own id, without the members whose accounts have gone since. */
export async function restoreArchive(
  { storage, projects }: Services,
  actor: Actor,
  { id, database }: { id: number; database?: string },
): Promise<void> {
  const { system } = storage
  const archive = await getArchive(system, id)
  await withStaged(storage, readArchive(system, id), 'velin-archive', async (staged) => {
    const store = staged.store('project', id)
    const project = new Project(id, storage.connect(store))
    const first = project.db.selectFrom('revision').selectAll().where('number', '=', 1)
    const { time: created_at, actor: created_by } = await first.executeTakeFirstOrThrow()
    const live = storage.connect<AnySchema>('live')
    await live
      .transaction()
      .execute((db) => replaceRows(storage, db, staged.store('live'), { projectId: id }))
    await system.transaction().execute(async (db) => {
      await actor.confirm?.({ system: db })
      await adopt(db, project, {
        store,
        label: database ?? archive.database,
        created_at,
        created_by,
      })
      await eraseArchive(db, id)
      await audit(
        db,
        actor,
        aboutAuditActions.restoredProject(),
        archive.name,
        aboutAuditDetails.project({ id }),
      )
    })
  })
  // The project is back by now, so this has to follow whatever has become of their rights.
  const intent = { actor: { ...actor, confirm: undefined }, action: aboutHistory.restoreProject() }
  await projects.change(id, intent, async (change) => {
    const accounts = await system.selectFrom('account').select('id').execute()
    for (const member of await change.list('member')) {
      if (!accounts.some((account) => account.id === member.id))
        await change.remove('member', member.id)
    }
  })
  await projects.announceWhole(id)
}

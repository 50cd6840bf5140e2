import type { BackupSummary } from '@velin/sdk'
import { aboutAuditActions, aboutDumps, type ProjectRecord } from '@velin/sdk/internal'
import { type Actor, loggedAs } from '../accounts/actor.ts'
import { audit } from '../accounts/audit.ts'
import type { LiveDb } from '../plant/store/live-db.ts'
import { lastCodeOf } from '../plant/trends/store/index.ts'
import { keepUsed } from '../platform/storage/counters.ts'
import { batchesOf, insertBatch } from '../platform/storage/dump/insert.ts'
import { damaged } from '../platform/storage/dump/read.ts'
import type { AnyDatabase } from '../platform/storage/engine.ts'
import { inBatches } from '../platform/storage/queries.ts'
import type { Storage } from '../platform/storage/storage.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import { newChunksNumber, readChunks, writeChunks } from '../projects/archive-chunks.ts'
import { type Claim, holdSweeping } from '../projects/claims.ts'
import { dropLooseStore, keepStore, loosenStore } from '../projects/loose-stores.ts'
import { Project } from '../projects/project.ts'
import { claimIdentificators, clearIndex, rebuildIndex } from '../projects/project-index.ts'
import type { Services } from '../projects/services.ts'
import { chunkTable, localTables } from './backup.ts'
import { awaitHandover, switchLock } from './handover.ts'
import { type Staged, withStaged } from './staging.ts'
import type { Upload } from './upload.ts'

/** Points the staged index at the staged projects, and rebuilds it from what they hold. */
async function prepare(storage: Storage, staged: Staged): Promise<BackupSummary> {
  const live: LiveDb = storage.connect(staged.store('live'))
  const system: SystemDatabase = storage.connect(staged.store('system'))
  const accounts = await system.selectFrom('account').select('super_admin').execute()
  if (!accounts.some((account) => account.super_admin === 1))
    throw damaged(aboutDumps.noSuperAdmin())

  const projects: string[] = []
  await system.transaction().execute(async (db) => {
    const rows = await db.selectFrom('project').select('id').orderBy('id').execute()
    for (const { id } of rows) await clearIndex(db, id)
    for (const { id } of rows) {
      const store = staged.store('project', id)
      const project = new Project(id, storage.connect(store))
      await db.updateTable('project').set({ store }).where('id', '=', id).execute()
      // A trend that was made while the backup ran has samples in it, which the next must not inherit.
      const value = await lastCodeOf(live, id)
      if (value) await keepUsed(project.db, { name: 'trend', value })
      await claimIdentificators(db, project)
      await rebuildIndex(db, project)
      const { name }: ProjectRecord = await project.fields()
      projects.push(name)
    }
  })
  const { time, version } = staged.header
  return { time: new Date(time), version, projects, accounts: accounts.length }
}

/** Reads what a restore must not undo, and gives the step that puts it back afterwards. */
async function rememberLasting(db: SystemDatabase): Promise<() => Promise<void>> {
  const counters = await db.selectFrom('counter').selectAll().execute()
  const used = await db.selectFrom('used_identificator').selectAll().execute()
  const tokens = await db.selectFrom('token').selectAll().execute()
  const projects = db.selectFrom('project').select(['id', 'label_key', 'created_at'])
  const known = await projects.execute()
  const passwords = db.selectFrom('account').select(['id', 'password_hash'])
  const before = new Map((await passwords.execute()).map((row) => [row.id, row.password_hash]))

  return async () => {
    // Ids are never reused, not even those given out since the backup.
    for (const counter of counters) await keepUsed(db, counter)
    for (const batch of inBatches(used)) {
      await db
        .insertInto('used_identificator')
        .values(batch)
        .onConflict((c) => c.doNothing())
        .execute()
    }
    // An account that is still the same keeps today's tokens, so one revoked since stays revoked.
    for (const { id, password_hash } of await passwords.execute()) {
      if (before.get(id) !== password_hash) continue
      await db.deleteFrom('token').where('account_id', '=', id).execute()
      for (const batch of inBatches(tokens.filter((token) => token.account_id === id))) {
        await db.insertInto('token').values(batch).execute()
      }
    }
    // On a copy of a server, the backup's project with this id may be another than today's.
    for (const { id, label_key, created_at } of await projects.execute()) {
      const today = known.find((project) => project.id === id)
      if (!today || today.label_key === label_key || today.created_at === created_at) continue
      const hashes = tokens.filter((token) => token.project_id === id).map(({ hash }) => hash)
      for (const batch of inBatches(hashes)) {
        await db.deleteFrom('token').where('hash', 'in', batch).execute()
      }
    }
  }
}

/** Copies the staged archives' chunks in beside today's, so that the switch only has to list them. */
async function bringChunks(storage: Storage, staged: Staged, signal: AbortSignal): Promise<void> {
  const source: SystemDatabase = storage.connect(staged.store('system'))
  const archives = await source.selectFrom('archive').select(['id', 'chunks']).execute()
  for (const { id, chunks } of archives) {
    signal.throwIfAborted()
    const number = newChunksNumber()
    await writeChunks(storage.system, number, readChunks(source, chunks))
    await source.updateTable('archive').set({ chunks: number }).where('id', '=', id).execute()
  }
}

function replaceSystemRows(storage: Storage, target: AnyDatabase, source: string): Promise<void> {
  const kept = ['migration', chunkTable, ...localTables]
  return storage.snapshot((read) =>
    read(source, async ({ names, rows }) => {
      for (const table of names.filter((name) => !kept.includes(name))) {
        await target.deleteFrom(table).execute()
        for await (const batch of batchesOf(rows(table))) await insertBatch(target, table, batch)
      }
    }),
  )
}

/** One transaction moves the whole server to the staged databases. It gives the ones left behind. */
function switchOver(
  storage: Storage,
  staged: Staged,
  actor: Actor,
  hold: Claim,
): Promise<string[]> {
  return storage.system.transaction().execute(async (db) => {
    await storage.lock(db, switchLock)
    await hold.confirm(db)
    // Long work on any server now fails, and leaves what is restored alone.
    await db.deleteFrom('claim').execute()
    await storage.lock(db, 'accounts')
    await actor.confirm?.({ system: db })
    const stores = async (): Promise<string[]> =>
      (await db.selectFrom('project').select('store').execute()).map(({ store }) => store)
    const old = await stores()
    const putBack = await rememberLasting(db)
    await replaceSystemRows(storage, db as unknown as AnyDatabase, staged.store('system'))
    await putBack()

    const overtaken = await db.deleteFrom('handover').returning('store').execute()
    old.push(...overtaken.map(({ store }) => store))
    for (const store of old) await loosenStore(db, store)
    for (const store of [...(await stores()), staged.store('live')]) await keepStore(db, store)
    await db
      .insertInto('handover')
      .values({ store: staged.store('live') })
      .execute()
    await audit(db, actor, aboutAuditActions.restoredBackup(), staged.header.time)
    return old
  })
}

export function checkBackup(
  { storage }: Services,
  bytes: AsyncIterable<Uint8Array>,
  signal: AbortSignal,
): Promise<BackupSummary> {
  return withStaged(storage, bytes, 'velin-backup', (staged) => prepare(storage, staged), signal)
}

/** Nothing in use is touched, and nobody waits, until the whole backup has been loaded beside it and checked. */
export function restoreBackup(
  { storage, events, log }: Services,
  actor: Actor,
  { content, alone }: Upload,
  signal: AbortSignal,
): Promise<BackupSummary> {
  async function takeIntoUse(staged: Staged, hold: Claim): Promise<string[]> {
    await bringChunks(storage, staged, signal)
    return alone(async () => {
      const old = await switchOver(storage, staged, actor, hold)
      log.warn('Restored a backup', { taken: staged.header.time, ...loggedAs(actor) })
      await events.publish('backupRestored', {})
      await awaitHandover(storage)
      await events.publish('resync', {})
      return old
    })
  }

  async function restore(staged: Staged): Promise<BackupSummary> {
    const summary = await prepare(storage, staged)
    const hold = await holdSweeping(storage)
    const leftBehind = await takeIntoUse(staged, hold).finally(async () => {
      await hold.release()
      await events.publish('sweepWanted', {})
    })
    for (const store of leftBehind) await dropLooseStore(storage, store)
    return summary
  }
  return withStaged(storage, content, 'velin-backup', restore, signal)
}

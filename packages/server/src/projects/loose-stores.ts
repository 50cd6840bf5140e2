import { randomBytes } from 'node:crypto'
import type { Storage } from '../platform/storage/storage.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import { day } from '../platform/time.ts'

/** Another server may be working on a loose database for this long. */
const sharedGrace = day

/** Marks a database as belonging to nothing, so that it is dropped even after a crash. */
export async function loosenStore(db: SystemDatabase, name: string): Promise<void> {
  await db.insertInto('loose_store').values({ name, since: Date.now() }).execute()
}

/** A name that no database has had. It stays loose until `keepStore`. */
export async function newStoreName(db: SystemDatabase, prefix: string): Promise<string> {
  const name = `${prefix}_${randomBytes(4).toString('hex')}`
  await loosenStore(db, name)
  return name
}

export async function keepStore(db: SystemDatabase, name: string): Promise<void> {
  await db.deleteFrom('loose_store').where('name', '=', name).execute()
}

/** Drops a database, but only if it is still loose: a commit may have succeeded unseen. */
export async function dropLooseStore(storage: Storage, name: string): Promise<void> {
  const loose = storage.system.selectFrom('loose_store').select('name').where('name', '=', name)
  if (!(await loose.executeTakeFirst())) return
  // One that cannot go yet stays loose, for the next start.
  if (await storage.drop(name)) await keepStore(storage.system, name)
}

/** At start, drops what a crash has left half made or half removed. */
export async function dropLeftStores(storage: Storage): Promise<void> {
  const before = Date.now() - (storage.shared ? sharedGrace : 0)
  const left = storage.system.selectFrom('loose_store').select('name').where('since', '<=', before)
  for (const { name } of await left.execute()) await dropLooseStore(storage, name)
}

import { sql } from 'kysely'
import { writeDump } from '../platform/storage/dump/write.ts'
import { readPages, tablesOf } from '../platform/storage/steps.ts'
import type { Storage } from '../platform/storage/storage.ts'
import { assertNoHandover, type Claim, holdSweeping } from '../projects/claims.ts'
import type { Services } from '../projects/services.ts'
import { awaitHandover, switchLock } from './handover.ts'
import { spoolRecordings } from './recordings.ts'
import { Spool, type Spooled } from './spool.ts'

/** These are about the work of one installation, and mean nothing in another. */
export const localTables = ['loose_store', 'handover', 'claim']

/** Copied apart from the rest of the system database, since it can be of any size. */
export const chunkTable = 'archive_chunk'

interface Configuration {
  /** The header, and the system database without the archives' chunks. */
  system: Spooled
  /** The numbers under which the archives keep their chunks. */
  chunks: number[]
  projects: Spooled
  lastProjectId: number
}

function spoolConfiguration(
  storage: Storage,
  spool: Spool,
  signal: AbortSignal,
): Promise<Configuration> {
  return storage.snapshot(async (read) => {
    const stores: { id: number; store: string }[] = []
    const chunks: number[] = []
    let lastProjectId = 0
    const system = writeDump(async (writer) => {
      await writer.begin('velin-backup')
      await read('system', async (tables) => {
        for await (const { id, store } of tables.rows('project')) {
          stores.push({ id: Number(id), store: String(store) })
        }
        for await (const archive of tables.rows('archive')) chunks.push(Number(archive.chunks))
        for await (const { name, value } of tables.rows('counter')) {
          if (name === 'project') lastProjectId = Number(value)
        }
        const skip = [...localTables, chunkTable]
        await writer.database({ database: 'system' }, tables, { skip })
      })
    })
    const projects = writeDump(async (writer) => {
      for (const { id, store } of stores) {
        await read(store, (tables) => writer.database({ database: 'project', id }, tables))
      }
    })
    return {
      system: await spool.keep(system, signal),
      projects: await spool.keep(projects, signal),
      chunks,
      lastProjectId,
    }
  })
}

function dumpChunks(storage: Storage, numbers: number[], signal: AbortSignal): Spooled {
  return writeDump(
    async (writer) => {
      const tables = await tablesOf(storage, 'system')
      for (const table of tables.filter(({ name }) => name === chunkTable)) {
        for (const number of numbers) {
          const where = sql<boolean>`archive_id = ${number}`
          await writer.rows(chunkTable, readPages({ ...table, key: ['number'] }, { where, signal }))
        }
      }
    },
    { isDense: true },
  )
}

/**
 * The bytes of a backup. Changes wait until this resolves, so the configuration is copied to disk
 * first, at the disk's pace and not the client's. What can be large follows with no snapshot.
 */
export async function takeBackup(
  { storage, settings, events }: Services,
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer>> {
  const spool = await Spool.open(settings.data)
  let hold: Claim | undefined
  let ending: Promise<unknown> | undefined
  function end(): Promise<unknown> {
    const released = (): Promise<void> => events.publish('sweepWanted', {})
    ending ??= Promise.allSettled([spool.close(), hold?.release().then(released)])
    return ending
  }

  try {
    // What is erased meanwhile stays until this has been read. A restore takes the hold away.
    hold = await holdSweeping(storage)
    // Another server may be in the middle of a switch, and too far on to see the hold.
    await storage.system.transaction().execute((db) => storage.lock(db, switchLock))
    await awaitHandover(storage)
    await assertNoHandover(storage)
    const { check } = hold
    const { system, chunks, projects, lastProjectId } = await spoolConfiguration(
      storage,
      spool,
      signal,
    )
    signal.throwIfAborted()
    // A client may leave before it has asked for the first byte, and then nothing below runs.
    signal.addEventListener('abort', end)
    return (async function* () {
      try {
        const recordings = await spoolRecordings(storage, spool, lastProjectId, signal)
        yield* system
        yield* dumpChunks(storage, chunks, signal)
        yield* projects
        yield* recordings
        await check()
        yield* writeDump((writer) => writer.end())
      } finally {
        await end()
      }
    })()
  } catch (error) {
    await end()
    throw error
  }
}

import { writeDump } from '../platform/storage/dump/write.ts'
import type { Services } from '../projects/services.ts'
import { Spool } from './spool.ts'

/** These are about the work of one installation, and mean nothing in another. */
export const localTables = ['loose_store', 'handover']

function dumpConfiguration({ storage }: Services): AsyncIterable<Buffer> {
  return writeDump(async (writer) => {
    await writer.begin('velin-backup')
    await storage.snapshot(async (read) => {
      const projects: { id: number; store: string }[] = []
      await read('system', async (tables) => {
        for await (const { id, store } of tables.rows('project')) {
          projects.push({ id: Number(id), store: String(store) })
        }
        await writer.database({ database: 'system' }, tables, { skip: localTables })
      })
      for (const { id, store } of projects) {
        await read(store, (tables) => writer.database({ database: 'project', id }, tables))
      }
    })
  })
}

function dumpRecordings({ storage }: Services): AsyncGenerator<Buffer> {
  return writeDump(async (writer) => {
    await storage.snapshot((read) =>
      read('live', (tables) => writer.database({ database: 'live' }, tables)),
    )
    await writer.end()
  })
}

/**
 * The bytes of a backup. Changes wait until this resolves, so the configuration is copied to disk
 * first, at the disk's pace and not the client's. The recordings follow from a snapshot of their own.
 */
export async function takeBackup(
  services: Services,
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer>> {
  const spool = await Spool.open(services.settings.data)
  try {
    for await (const chunk of dumpConfiguration(services)) {
      await spool.append(chunk)
      signal.throwIfAborted()
    }
    signal.throwIfAborted()
  } catch (error) {
    await spool.close()
    throw error
  }
  return (async function* () {
    try {
      yield* spool.followedBy(dumpRecordings(services))
    } finally {
      await spool.close()
    }
  })()
}

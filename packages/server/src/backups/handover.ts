import { setTimeout as sleep } from 'node:timers/promises'
import { liveMigrations } from '../plant/store/open.ts'
import type { AnySchema, Engine } from '../platform/storage/engine.ts'
import { migrate } from '../platform/storage/migrate.ts'
import type { Storage } from '../platform/storage/storage.ts'
import { monotonic } from '../platform/time.ts'
import { dropLooseStore, loosenStore } from '../projects/loose-stores.ts'
import type { Services } from '../projects/services.ts'
import { replaceRows } from './staging.ts'

declare module '../platform/events.ts' {
  interface ServerEvents {
    backupRestored: Record<string, never>
  }
}

const longestWait = 10 * 60_000

async function pendingStore(storage: Storage): Promise<string | undefined> {
  return (await storage.system.selectFrom('handover').select('store').executeTakeFirst())?.store
}

/** Moves a restored backup's recordings in. It is safe to repeat after a crash. */
async function finishHandover(storage: Storage): Promise<void> {
  const store = await pendingStore(storage)
  if (!store) return
  // An older version may have staged it.
  await migrate(storage, store, liveMigrations)
  const live = await storage.open<AnySchema>('live', liveMigrations, { create: true })
  await live.transaction().execute((db) => replaceRows(storage, db, store))
  await storage.system.transaction().execute(async (db) => {
    await db.deleteFrom('handover').where('store', '=', store).execute()
    await loosenStore(db, store)
  })
  await dropLooseStore(storage, store)
}

/** Waits until the active server, which may be another, has moved the restored recordings in. */
export async function awaitHandover(storage: Storage): Promise<void> {
  const deadline = monotonic() + longestWait
  while ((await pendingStore(storage)) && monotonic() < deadline) await sleep(20)
}

/**
 * Leadership that makes room for a restore. The runtime holds alarm states in memory, so its
 * database is replaced only while it is stopped: before it starts, or between a stop and a start.
 */
export function leadAroundRestores({ storage, events }: Services): Engine['lead'] {
  return async (runtime) => {
    let isActive = false
    let isRunning = false
    let queue = Promise.resolve()

    async function settle(): Promise<void> {
      if (isRunning && (!isActive || (await pendingStore(storage)))) {
        isRunning = false
        await runtime.lost()
      }
      if (!isActive || isRunning) return
      await finishHandover(storage)
      await runtime.gained()
      isRunning = true
    }

    function settleInTurn(active = isActive): Promise<void> {
      isActive = active
      const step = queue.then(settle)
      queue = step.catch(() => {})
      return step
    }

    const unsubscribes = [
      events.on('backupRestored', () => settleInTurn()),
      events.on('resync', () => settleInTurn()),
    ]
    const stop = await storage.lead({
      gained: () =>
        settleInTurn(true).catch((error) => {
          isActive = false
          throw error
        }),
      lost: () => settleInTurn(false),
    })
    return async () => {
      for (const unsubscribe of unsubscribes) unsubscribe()
      await stop()
    }
  }
}

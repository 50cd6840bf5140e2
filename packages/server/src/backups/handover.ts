import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@velin/sdk'
import { liveMigrations, openLive } from '../plant/store/open.ts'
import type { Engine } from '../platform/storage/engine.ts'
import { migrate } from '../platform/storage/migrate.ts'
import type { Storage } from '../platform/storage/storage.ts'
import { monotonic } from '../platform/time.ts'
import { dropLooseStore, loosenStore } from '../projects/loose-stores.ts'
import type { Services } from '../projects/services.ts'

declare module '../platform/events.ts' {
  interface ServerEvents {
    backupRestored: Record<string, never>
  }
}

/** Held by the transaction that switches to a restored backup. */
export const switchLock = 'restore'

const longestWait = 10 * 60_000

async function pendingStore(storage: Storage): Promise<string | undefined> {
  return (await storage.system.selectFrom('handover').select('store').executeTakeFirst())?.store
}

/**
 * Makes a restored backup's recordings the ones in use, and gives the name of those that they
 * replace. It is safe to repeat after a crash.
 */
async function finishHandover(storage: Storage): Promise<string | undefined> {
  const store = await pendingStore(storage)
  if (!store) return undefined
  await openLive({ storage })
  const isWaiting = await storage.exists(store)
  // An older version may have staged it.
  if (isWaiting) await migrate(storage, store, liveMigrations)
  const retiredAs = `replaced_by_${store}`
  const isOvertaken = await storage.system.transaction().execute(async (db) => {
    const taken = db.deleteFrom('handover').where('store', '=', store).returning('store')
    if (!(await taken.executeTakeFirst())) return true
    await loosenStore(db, retiredAs)
    if (isWaiting) await storage.replace(db, 'live', { by: store, retiredAs, guard: 'counters' })
    return false
  })
  return isOvertaken ? finishHandover(storage) : retiredAs
}

/** Waits until the active server, which may be another, has taken the restored recordings into use. */
export async function awaitHandover(storage: Storage): Promise<void> {
  const deadline = monotonic() + longestWait
  while ((await pendingStore(storage)) && monotonic() < deadline) await sleep(20)
}

/**
 * Leadership that makes room for a restore. The runtime holds alarm states in memory, so its
 * database is replaced only while it is stopped: before it starts, or between a stop and a start.
 */
export function leadAroundRestores({ storage, events, log }: Services): Engine['lead'] {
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
      const replaced = await finishHandover(storage)
      await runtime.gained()
      isRunning = true
      if (!replaced) return
      await dropLooseStore(storage, replaced).catch((error) =>
        log.warn(`The recordings that a restore replaced are not removed yet: ${messageOf(error)}`),
      )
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

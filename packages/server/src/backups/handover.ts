import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@velin/sdk'
import { liveMigrations, openLive } from '../plant/store/open.ts'
import type { Engine } from '../platform/storage/engine.ts'
import { migrate } from '../platform/storage/migrate.ts'
import type { Storage } from '../platform/storage/storage.ts'
import { oncePerMinute } from '../platform/throttle.ts'
import { minute, monotonic, second } from '../platform/time.ts'
import { pause } from '../platform/wakeup.ts'
import { dropLooseStore, loosenStore } from '../projects/loose-stores.ts'
import type { Services } from '../projects/services.ts'

declare module '../platform/events.ts' {
  interface ServerEvents {
    backupRestored: Record<string, never>
  }
}

/** Held by the transaction that switches to a restored backup. */
export const switchLock = 'restore'

const longestWait = 10 * minute
const lookInterval = 2 * second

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
    const report = oncePerMinute(log.error)

    async function settle(): Promise<void> {
      if (isRunning && (!isActive || (await pendingStore(storage)))) {
        isRunning = false
        await runtime.lost()
      }
      if (!isActive || isRunning) return
      const replaced = await finishHandover(storage)
      // The server that restored may have died before it could say so.
      if (replaced) await events.publish('resync', {})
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
    // The news of a restore can be lost, and what is recorded until it is found out is lost too.
    const looking = new AbortController()
    async function keepLooking(signal: AbortSignal): Promise<void> {
      for (await pause(lookInterval, signal); !signal.aborted; await pause(lookInterval, signal)) {
        // A database that is away is reported by others.
        if (!isActive || !(await pendingStore(storage).catch(() => undefined))) continue
        await settleInTurn().catch((error) =>
          report(`A restored backup's recordings are not in use yet: ${messageOf(error)}`),
        )
      }
    }
    void keepLooking(looking.signal)
    return async () => {
      looking.abort()
      for (const unsubscribe of unsubscribes) unsubscribe()
      await stop()
    }
  }
}

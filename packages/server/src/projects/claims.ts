import { randomUUID } from 'node:crypto'
import { aboutClaims, errorOf, type Sentence } from '@velin/sdk/internal'
import type { Storage } from '../platform/storage/storage.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import { minute, second } from '../platform/time.ts'
import { pause } from '../platform/wakeup.ts'

declare module '../platform/events.ts' {
  interface ServerEvents {
    /** There may be chunks or live rows that nothing lists any more. */
    sweepWanted: Record<string, never>
  }
}

const lifetime = minute
const renewalInterval = 10 * second

/**
 * Tells every server that long work is under way, which needs rows that nothing lists. Nothing is
 * swept while there is any claim. One lapses unless it is renewed, as its server may have died.
 */
export interface Claim {
  /** Throws if it was lost. Within a transaction, it is not lost before that ends. */
  confirm(db?: SystemDatabase): Promise<void>
  /** Throws if it was lost, and writes nothing. */
  check(): Promise<void>
  /** Never rejects. */
  release(): Promise<void>
}

/** Takes a claim, also from whoever has it, who is then refused with `lost`. */
export async function takeClaim({ system }: Storage, name: string, lost: Sentence): Promise<Claim> {
  const own = { name, holder: randomUUID() }
  const row = { ...own, until: Date.now() + lifetime }
  await system
    .insertInto('claim')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute()

  async function confirm(db = system): Promise<void> {
    const { numUpdatedRows } = await db
      .updateTable('claim')
      .set({ until: Date.now() + lifetime })
      .where((eb) => eb.and(own))
      .executeTakeFirstOrThrow()
    if (numUpdatedRows === 0n) throw errorOf('conflict', lost)
  }

  async function check(): Promise<void> {
    const held = system
      .selectFrom('claim')
      .select('name')
      .where((eb) => eb.and(own))
    if (!(await held.executeTakeFirst())) throw errorOf('conflict', lost)
  }

  const renewing = setInterval(() => confirm().catch(() => {}), renewalInterval).unref()
  async function release(): Promise<void> {
    clearInterval(renewing)
    const deletion = system.deleteFrom('claim').where((eb) => eb.and(own))
    // If the database is away, it lapses.
    await deletion.execute().catch(() => {})
  }
  return { confirm, check, release }
}

/** Keeps every chunk and every live row of a deleted project where it is. */
export function holdSweeping(storage: Storage): Promise<Claim> {
  return takeClaim(storage, randomUUID(), aboutClaims.lapsed())
}

/** Refuses work on the recordings while a restore is about to replace them. */
export async function assertNoHandover({ system }: Storage): Promise<void> {
  if (await system.selectFrom('handover').select('store').executeTakeFirst())
    throw errorOf('unavailable', aboutClaims.backupUnderWay(), { retryAfter: 2 })
}

/** Waits for the end of the work that is under way now. What begins later does not prolong that. */
export async function outlastClaims(
  db: SystemDatabase,
  signal: AbortSignal,
  onWait: () => void,
): Promise<void> {
  const held = (): Promise<{ holder: string }[]> =>
    db.selectFrom('claim').select('holder').where('until', '>=', Date.now()).execute()
  const awaited = new Set((await held()).map(({ holder }) => holder))
  if (awaited.size === 0) return
  onWait()
  do {
    await pause(second / 4, signal)
    signal.throwIfAborted()
  } while ((await held()).some(({ holder }) => awaited.has(holder)))
}

/** Once its row is gone, a holder that was only frozen can confirm nothing. */
export async function dropLapsedClaims(db: SystemDatabase): Promise<void> {
  await db.deleteFrom('claim').where('until', '<', Date.now()).execute()
}

/** At start. Where no other server shares the store, every claim is of one that has died. */
export async function dropLeftClaims({ shared, system }: Storage): Promise<void> {
  if (!shared) await system.deleteFrom('claim').execute()
}

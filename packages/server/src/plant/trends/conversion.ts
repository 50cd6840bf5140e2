import type { Kysely } from 'kysely'
import { breathe } from '../../platform/breathe.ts'
import type { Log } from '../../platform/log/log.ts'
import { createTable } from '../../platform/storage/create-table.ts'
import { isFresh, minute, monotonic, second } from '../../platform/time.ts'
import { type InProject, type LiveDb, wholeServer } from '../store/live-db.ts'
import { codesIn } from './store/counting.ts'
import type { TrendKey } from './store/index.ts'

declare module '../store/live-db.ts' {
  interface LiveTables {
    /** One row while a conversion is under way, so that any server can tell. */
    conversion: InProject & { percent: number; time: number }
  }
}

export function createConversion(db: Kysely<unknown>): Promise<void> {
  const columns = { project_id: 'bigint', percent: 'bigint', time: 'bigint' } as const
  return createTable(db, 'conversion', { columns, key: ['project_id'] })
}

const notedEvery = 2 * second
/** An older row was left by a server that was stopped. */
const staleAfter = 2 * minute

/** How many of a hundred trends are done, while a conversion is under way. */
export async function readConversion(db: LiveDb): Promise<number | undefined> {
  const row = await db.selectFrom('conversion').selectAll().executeTakeFirst()
  return row && isFresh(row.time, staleAfter) ? row.percent : undefined
}

/** Follows one round of packing. It is a conversion once a trend has more than a step can take. */
export class Conversion {
  readonly #db: LiveDb
  readonly #log: Log
  readonly #projectIds: number[]
  /** Each trend's place in the order of packing. Counting samples would take as long as packing them. */
  #places: Map<string, number> | undefined
  #place = 0
  #notedAt = -Infinity

  constructor(db: LiveDb, log: Log, projectIds: number[]) {
    this.#db = db
    this.#log = log
    this.#projectIds = projectIds
  }

  async #begin(): Promise<Map<string, number>> {
    const places = new Map<string, number>()
    for (const projectId of this.#projectIds) {
      for await (const code of codesIn(this.#db, 'samples', projectId)) {
        places.set(`${projectId} ${code}`, places.size)
        await breathe()
      }
    }
    this.#log.info('Trend samples are being converted to packed runs', { trends: places.size })
    return places
  }

  /** A step has left some of a trend's samples for the next. */
  readonly noteBacklog = async ({ projectId, code }: TrendKey): Promise<void> => {
    this.#places ??= await this.#begin()
    if (monotonic() - this.#notedAt < notedEvery) return
    this.#notedAt = monotonic()
    this.#place = this.#places.get(`${projectId} ${code}`) ?? this.#place
    const percent = Math.floor((100 * this.#place) / Math.max(this.#places.size, 1))
    const progress = { percent, time: Date.now() }
    await this.#db
      .insertInto('conversion')
      .values({ ...wholeServer, ...progress })
      .onConflict((conflict) => conflict.column('project_id').doUpdateSet(progress))
      .execute()
  }

  async end(): Promise<void> {
    const left = await this.#db.selectFrom('conversion').select('time').executeTakeFirst()
    if (left) await this.#db.deleteFrom('conversion').execute()
    if (this.#places) this.#log.info('Trend samples were converted')
  }
}

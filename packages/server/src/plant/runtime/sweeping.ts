import { type Expression, type SqlBool, sql } from 'kysely'
import { breathe } from '../../platform/breathe.ts'
import type { AnyDatabase } from '../../platform/storage/engine.ts'
import { Pace } from '../../platform/storage/pace.ts'
import { deleteRows, type Table, tablesOf } from '../../platform/storage/steps.ts'
import type { SystemDatabase } from '../../platform/storage/system-schema.ts'
import { dropLapsedClaims } from '../../projects/claims.ts'
import type { Services } from '../../projects/services.ts'
import { eraseProject } from '../store/erase.ts'
import { wholeServer } from '../store/live-db.ts'

type Sweeping = Pick<Services, 'storage' | 'log'>

/** Work has begun that may need what was being swept, or it is listed again. */
class Needed extends Error {}

/** The values of a key's first column that are not among the kept, without a walk over their rows. */
async function strays(
  { db, name }: Table,
  column: string,
  kept: ReadonlySet<number>,
  signal: AbortSignal,
): Promise<number[]> {
  const values = db.selectFrom(name).select(column).orderBy(column).limit(1)
  const found: number[] = []
  for (let last = Number.MIN_SAFE_INTEGER; ; await breathe(signal)) {
    const next = await values.where(column, '>', last).executeTakeFirst()
    if (!next) return found
    last = Number(next[column])
    if (!kept.has(last)) found.push(last)
    while (kept.has(last + 1)) last++
  }
}

/** One statement asks both, or work could list the rows and give up its claim between the two. */
async function assertUnneeded(db: SystemDatabase, isListed: Expression<SqlBool>): Promise<void> {
  const needed = db
    .selectNoFrom((eb) => eb.lit(1).as('needed'))
    .where((eb) => eb.or([isListed, eb.exists(eb.selectFrom('claim').select('name'))]))
  if (await needed.executeTakeFirst()) throw new Needed()
}

async function sweepChunks({ storage }: Sweeping, signal: AbortSignal): Promise<number> {
  const { system } = storage
  const table = { db: system as unknown as AnyDatabase, name: 'archive_chunk', key: ['number'] }
  const listed = system.selectFrom('archive').select('chunks')
  const kept = new Set((await listed.execute()).map(({ chunks }) => chunks))
  const pace = new Pace(signal)
  let count = 0
  for (const chunks of await strays(table, 'archive_id', kept, signal)) {
    const isListed = sql<boolean>`exists ${listed.where('chunks', '=', chunks)}`
    count += await deleteRows(table, {
      where: sql<boolean>`archive_id = ${chunks}`,
      pace,
      transact: (step) =>
        system.transaction().execute(async (db) => {
          await assertUnneeded(db, isListed)
          return step(db as unknown as AnyDatabase)
        }),
    })
  }
  return count
}

async function sweepRecordings({ storage, log }: Sweeping, signal: AbortSignal): Promise<number> {
  const { system } = storage
  // A system database that has never had a project is not the one that these recordings go with.
  const counter = system.selectFrom('counter').select('value').where('name', '=', 'project')
  if (!(await counter.executeTakeFirst())) return 0
  const archived = system.selectFrom('archive').select('id').where('has_recordings', '=', 0)
  const owners = system.selectFrom('project').select('id').unionAll(archived)
  const kept = new Set([wholeServer.project_id, ...(await owners.execute()).map(({ id }) => id)])
  const gone = new Set<number>()
  for (const table of await tablesOf(storage, 'live')) {
    for (const id of await strays(table, 'project_id', kept, signal)) gone.add(id)
  }
  const pace = new Pace(signal)
  let count = 0
  for (const projectId of gone) {
    const check = (): Promise<void> =>
      assertUnneeded(system, sql<boolean>`${projectId} in ${owners}`)
    const rows = await eraseProject(storage, projectId, check, pace)
    log.info('The recordings of a project that is gone were erased', { projectId, rows })
    count += rows
  }
  return count
}

/**
 * Deletes the chunks that no archive names, and the live rows that neither a project nor an archive
 * owns, in short steps. It says whether it found none.
 */
export async function sweep(services: Sweeping, signal: AbortSignal): Promise<boolean> {
  try {
    await dropLapsedClaims(services.storage.system)
    return (await sweepChunks(services, signal)) + (await sweepRecordings(services, signal)) === 0
  } catch (error) {
    if (error instanceof Needed || signal.aborted) return false
    throw error
  }
}

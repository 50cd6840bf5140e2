import { sql } from 'kysely'
import type { LiveDb } from '../plant/store/live-db.ts'
import { type DumpWriter, writeDump } from '../platform/storage/dump/write.ts'
import type { AnySchema } from '../platform/storage/engine.ts'
import { readOnly } from '../platform/storage/queries.ts'
import { readPages, type Table, tablesOf } from '../platform/storage/steps.ts'
import type { Storage } from '../platform/storage/storage.ts'
import { day } from '../platform/time.ts'
import type { Spool } from './spool.ts'

type Pages = AsyncIterable<Record<string, unknown>[]>

/** Their rows are numbered in each project, in the order in which they were committed. */
const numbered = ['alarm_log', 'event_log', 'outbox'] as const
/** Nothing else has to agree with these. */
const loose = ['notes', 'samples', 'sample_runs']

/** A project's rows of a numbered table, up to an id, which no longer change. */
interface Settled {
  table: Table
  projectId: number
  lastId: number
}

/**
 * Leaves out what is recorded for a project that is made while the backup runs. After a restore on
 * another server its id is given out again, and the new owner would find another's past.
 */
function keepingTo(lastProjectId: number, writer: DumpWriter): DumpWriter {
  async function* known(pages: Pages): Pages {
    for await (const page of pages) {
      yield page.filter(({ project_id }) => Number(project_id) <= lastProjectId)
    }
  }
  return { ...writer, rows: (table, pages) => writer.rows(table, known(pages)) }
}

async function* lastIds(
  db: LiveDb,
  table: (typeof numbered)[number],
): AsyncGenerator<{ project_id: number; id: number }> {
  const rows = db.selectFrom(table).select(['project_id', 'id']).limit(1)
  const newest = rows.orderBy('project_id', 'desc').orderBy('id', 'desc')
  for (let row = await newest.executeTakeFirst(); row; ) {
    yield row
    row = await newest.where('project_id', '<', row.project_id).executeTakeFirst()
  }
}

/** A message changes until it is sent or a day old, and so do those that a digest stands for. */
async function firstOpenMessage(db: LiveDb, projectId: number): Promise<number> {
  // The additions keep both engines from walking the project's whole outbox by its key.
  const first = db.selectFrom('outbox').select(sql<number | null>`min(id + 0)`.as('id'))
  const waiting = first.where('next_try', '>=', 0).where(sql`project_id + 0`, '=', projectId)
  const recent = first.where('project_id', '=', projectId).where('aged_from', '>', Date.now() - day)
  const found = [...(await waiting.execute()), ...(await recent.execute())]
  return Math.min(...found.map(({ id }) => id ?? Infinity))
}

function pagesOf(
  { table, projectId, lastId }: Settled,
  side: '<=' | '>',
  signal: AbortSignal,
): Pages {
  const where = sql<boolean>`project_id = ${projectId} and id ${sql.raw(side)} ${lastId}`
  return readPages({ ...table, key: ['id'] }, { where, signal })
}

/** Writes all that can still change, as of one moment, and gives where each history stood then. */
async function writeState(
  storage: Storage,
  writer: DumpWriter,
  tables: Table[],
  signal: AbortSignal,
): Promise<Settled[]> {
  return readOnly(storage.connect<AnySchema>('live'), async (db) => {
    const live = db as unknown as LiveDb
    const settled: Settled[] = []
    const steps = await db.selectFrom('migration').selectAll().execute()
    await writer.name({ database: 'live', migrations: steps.length })
    for (const table of tables.filter(({ name }) => !loose.includes(name))) {
      const history = numbered.find((name) => name === table.name)
      if (!history) {
        await writer.rows(table.name, readPages({ ...table, db }, { signal }))
        continue
      }
      for await (const { project_id: projectId, id } of lastIds(live, history)) {
        const firstOpen = history === 'outbox' ? await firstOpenMessage(live, projectId) : Infinity
        const part = { table, projectId, lastId: Math.min(id, firstOpen - 1) }
        settled.push(part)
        if (part.lastId === id) continue
        await writer.rows(history, pagesOf({ ...part, table: { ...table, db } }, '>', signal))
      }
    }
    return settled
  })
}

/**
 * The live database as a part of a dump. Alarms, counters, open messages and all else that must
 * agree go to the spool from one short snapshot. The histories follow up to where they stood in it,
 * and then the samples, a statement at a time and at the reader's pace.
 */
export async function spoolRecordings(
  storage: Storage,
  spool: Spool,
  lastProjectId: number,
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer>> {
  const tables = await tablesOf(storage, 'live')
  const piece: typeof writeDump = (fill, options) =>
    writeDump((writer) => fill(keepingTo(lastProjectId, writer)), options)
  async function copy(writer: DumpWriter, name: string, wholeBy?: number): Promise<void> {
    for (const table of tables.filter((table) => table.name === name)) {
      await writer.rows(name, readPages(table, { wholeBy, signal }))
    }
  }

  const settled: Settled[] = []
  const state = await spool.keep(
    piece(
      async (writer) => void settled.push(...(await writeState(storage, writer, tables, signal))),
    ),
    signal,
  )
  return (async function* () {
    yield* state
    yield* piece(async (writer) => {
      for (const part of settled) await writer.rows(part.table.name, pagesOf(part, '<=', signal))
      await copy(writer, 'notes')
      // Samples only ever move from here into runs, so in this order none is missed.
      await copy(writer, 'samples')
    })
    // A trend's runs may be cut anew at any time, so each trend is read by one statement.
    yield* piece((writer) => copy(writer, 'sample_runs', 2), { isDense: true })
  })()
}

import { type Expression, type SqlBool, sql } from 'kysely'
import { breathe } from '../breathe.ts'
import { monotonic } from '../time.ts'
import type { AnyDatabase, AnySchema, Engine } from './engine.ts'
import { Pace } from './pace.ts'
import { inBatches, roughSize } from './queries.ts'

type Row = Record<string, unknown>
export type Condition = Expression<SqlBool>

/** A table of which only the order of its rows is known. */
export interface Table {
  db: AnyDatabase
  name: string
  /** Columns without nulls that tell the wanted rows apart, and along which an index leads. */
  key: string[]
}

/** Runs one step's transaction. It may lock or check something first, and throw to end the work. */
export type Transact = <T>(step: (db: AnyDatabase) => Promise<T>) => Promise<T>

export interface StepOptions {
  where?: Condition
  pace?: Pace
  transact?: Transact
}

const rowsInPage = 2000
const bytesInPage = 1024 * 1024
const rowsInInsert = 500
const deletedRows = { least: 8, first: 32, most: 4000 }
/** In milliseconds, without the commit. */
const aimedDeletion = 10

const everyRow: Condition = sql<boolean>`1 = 1`

/** A database's tables by name, without the list of its migrations. */
export async function tablesOf(engine: Engine, store: string): Promise<Table[]> {
  const db = engine.connect<AnySchema>(store)
  const tables: Table[] = []
  for (const name of await engine.tableNames(db, store)) {
    if (name !== 'migration') tables.push({ db, name, key: await engine.keyOf(db, store, name) })
  }
  return tables
}

/** Compares rows with one row, in the order of some columns. Without that row, it holds for all. */
function compared(columns: string[], operator: '=' | '>' | '<=', row: Row | undefined): Condition {
  if (!row) return everyRow
  const names = sql.join(columns.map((column) => sql.ref(column)))
  const values = sql.join(columns.map((column) => row[column]))
  return sql<boolean>`(${names}) ${sql.raw(operator)} (${values})`
}

function rowsAfter({ db, name, key }: Table, where: Condition, last: Row | undefined) {
  const rows = db
    .selectFrom(name)
    .where(compared(key, '>', last))
    .where(where)
  return key.reduce((query, column) => query.orderBy(column), rows)
}

export interface PageOptions {
  where?: Condition
  /** Rows that agree in so many first columns of the key are read by one statement. */
  wholeBy?: number
  signal?: AbortSignal
}

/** Reads rows in the key's order. Each page is one statement, and nothing is held between them. */
export async function* readPages(
  table: Table,
  { where = everyRow, wholeBy, signal }: PageOptions = {},
): AsyncGenerator<Row[]> {
  const columns = table.key.slice(0, wholeBy)
  let last: Row | undefined
  // A row may be a sample or a whole image, so a page is sized by the rows seen.
  for (let size = 1; ; await breathe(signal)) {
    const following = rowsAfter(table, where, undefined)
      .where(compared(columns, '>', last))
      .selectAll()
    let rows: Row[] = await following.limit(size).execute()
    const end = rows.length === size ? rows.at(-1) : undefined
    if (end && wholeBy) {
      const whole = rows.filter((row) => columns.some((column) => row[column] !== end[column]))
      rows = whole.length > 0 ? whole : await following.where(compared(columns, '=', end)).execute()
    }
    if (rows.length > 0) yield rows
    if (!end) return
    last = rows.at(-1) ?? end
    const largest = rows.reduce((most, row) => Math.max(most, roughSize(row)), 1)
    size = Math.min(size * 4, rowsInPage, Math.ceil(bytesInPage / largest))
  }
}

function plainly(db: AnyDatabase): Transact {
  return (step) => db.transaction().execute(step)
}

/** Copies rows into the table of that name in another database, in short steps. */
export async function copyRows(
  table: Table,
  target: AnyDatabase,
  { where, pace = new Pace(), transact = plainly(target) }: StepOptions = {},
): Promise<void> {
  for await (const page of readPages(table, { where })) {
    for (const rows of inBatches(page, rowsInInsert)) {
      await pace.step(() => transact((db) => db.insertInto(table.name).values(rows).execute()))
    }
  }
}

/** Deletes rows in the key's order, in short steps, and gives how many they were. */
export async function deleteRows(
  table: Table,
  { where = everyRow, pace = new Pace(), transact = plainly(table.db) }: StepOptions = {},
): Promise<number> {
  const { name, key } = table
  let size = deletedRows.first
  let count = 0
  let last: Row | undefined

  /** It gives the last row that it took, unless that was all. */
  async function deleteSome(db: AnyDatabase): Promise<Row | undefined> {
    const following = rowsAfter({ db, name, key }, where, last).select(key).limit(1)
    const end: Row | undefined = await following.offset(size - 1).executeTakeFirst()
    // Finding the end may take as long for few rows as for many, so it does not count.
    const start = monotonic()
    // The lower bound spares PostgreSQL the rows that it has deleted, and not yet cleared away.
    const { numDeletedRows } = await db
      .deleteFrom(name)
      .where(compared(key, '>', last))
      .where(compared(key, '<=', end))
      .where(where)
      .executeTakeFirstOrThrow()
    count += Number(numDeletedRows)
    const fitting = Math.round(size * Math.min(2, aimedDeletion / (monotonic() - start)))
    size = Math.min(Math.max(fitting, deletedRows.least), deletedRows.most)
    return end
  }

  const first = rowsAfter(table, where, undefined).select(key).limit(1)
  if (!(await first.executeTakeFirst())) return 0
  do last = await pace.step(() => transact(deleteSome))
  while (last)
  return count
}

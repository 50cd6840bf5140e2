import type { Kysely, SelectQueryBuilder } from 'kysely'
import type { AnyDatabase } from './engine.ts'

/** Runs several reads against one state of a database. */
export function readOnly<Schema, T>(
  db: Kysely<Schema>,
  work: (db: Kysely<Schema>) => Promise<T>,
): Promise<T> {
  if (db.isTransaction) return work(db)
  return db
    .transaction()
    .setAccessMode('read only')
    .setIsolationLevel('repeatable read')
    .execute(work)
}

/** Splits rows so that no statement has more parameters than a database takes. */
export function* inBatches<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size)
}

type Row = Record<string, unknown>

/** A table's rows, or those of one project. */
export function selectRows(
  db: AnyDatabase,
  table: string,
  projectId?: number,
): SelectQueryBuilder<Record<string, Row>, string, Row> {
  const all = db.selectFrom(table).selectAll()
  return projectId === undefined ? all : all.where('project_id', '=', projectId)
}

/** About how many bytes a row takes in memory. */
export function roughSize(row: Record<string, unknown>): number {
  return Object.values(row).reduce<number>(
    (sum, value) => sum + (typeof value === 'string' || Buffer.isBuffer(value) ? value.length : 8),
    0,
  )
}

import { setImmediate as nextTurn } from 'node:timers/promises'
import type { AnyDatabase } from '../engine.ts'
import { roughSize } from '../queries.ts'

type Row = Record<string, unknown>

const maxRows = 500
const maxBytes = 2 * 1024 * 1024

/** Groups rows so that each group is of bounded size and fits one statement. */
export async function* batchesOf(rows: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  let batch: Row[] = []
  let size = 0
  for await (const row of rows) {
    batch.push(row)
    size += roughSize(row)
    if (batch.length < maxRows && size < maxBytes) continue
    yield batch
    batch = []
    size = 0
  }
  if (batch.length > 0) yield batch
}

/** Inserts one batch, and then lets the thread do other work. */
export async function insertBatch(db: AnyDatabase, table: string, batch: Row[]): Promise<void> {
  await db.insertInto(table).values(batch).execute()
  await nextTurn()
}

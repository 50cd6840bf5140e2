import { randomInt } from 'node:crypto'
import { Pace } from '../platform/storage/pace.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'

/**
 * A number for a new set of chunks. Releases used the project's id, which is far smaller. It comes
 * from no counter, since a restored backup brings sets of its own.
 */
export function newChunksNumber(): number {
  return randomInt(2 ** 32, 2 ** 48)
}

/** Nothing lists them yet, so the caller holds the sweeping. */
export async function writeChunks(
  db: SystemDatabase,
  chunks: number,
  source: AsyncIterable<Uint8Array>,
): Promise<void> {
  const pace = new Pace()
  let number = 0
  for await (const bytes of source) {
    const chunk = { archive_id: chunks, number: number++, bytes }
    await pace.step(() => db.insertInto('archive_chunk').values(chunk).execute())
  }
}

export async function* readChunks(db: SystemDatabase, chunks: number): AsyncGenerator<Uint8Array> {
  const own = db.selectFrom('archive_chunk').select('bytes').where('archive_id', '=', chunks)
  for (let number = 0; ; number++) {
    const chunk = await own.where('number', '=', number).executeTakeFirst()
    if (!chunk) return
    yield chunk.bytes
  }
}

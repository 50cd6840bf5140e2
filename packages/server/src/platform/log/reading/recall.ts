import type { LogContext } from '@velin/sdk/internal'
import type { Chunk } from './chunks.ts'
import type { Position } from './cursor.ts'
import { fileNames, namesOfIdentity, type OpenFile } from './folder.ts'
import { originOf } from './renamed.ts'
import { openLogs } from './series.ts'
import type { Sieve } from './sieve.ts'
import { edgeOf, type Surroundings } from './surroundings.ts'

interface Following {
  folder: string
  source: OpenFile
  place: Position
  sieve: Sieve
  context: LogContext
}

/**
 * Reads the lines before a cursor again. They tell which context lines are still owed and which have
 * not been given, so the cursor need not carry any.
 */
export async function recallBefore(
  surroundings: Surroundings,
  { folder, source, place, sieve, context }: Following,
): Promise<void> {
  const { contextBefore = 0, contextAfter = 0 } = context
  const parts: { file: string; chunks: Chunk[] }[] = []
  let missing = contextBefore + contextAfter + 1
  async function takeFrom(file: string, { handle }: OpenFile, end: number): Promise<void> {
    const edge = await edgeOf(handle, { start: 0, end }, { count: missing, fromEnd: true })
    parts.unshift({ file, chunks: edge.chunks })
    missing -= edge.count
  }

  await takeFrom(place.file, source, place.offset)
  if (missing > 0 && place.recalls === 'series') {
    const [file] = await namesOfIdentity(folder, await fileNames(folder), source.identity)
    const isOfSeries = file === place.file || (file && originOf(file))
    for await (const log of isOfSeries
      ? openLogs(folder, { file, allFiles: true }, 'newestFirst')
      : []) {
      if (log.identity !== source.identity) await takeFrom(log.name, log, log.size)
      if (missing === 0) break
    }
  }
  for (const { file, chunks } of parts) {
    await surroundings.recall(file, chunks, place.recalls === 'nothing' ? undefined : sieve)
  }
}

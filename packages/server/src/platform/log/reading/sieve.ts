import { compileLogFilter, type LogFilter } from '@velin/sdk'
import type { LogScope } from '@velin/sdk/internal'
import { candidateFinder } from './candidates.ts'
import type { Chunk } from './chunks.ts'
import { needlesOf } from './needles.ts'
import { siftOnThread } from './pattern-thread.ts'
import { type Sifted, sift, type Wanted } from './sift.ts'

/** Gives the lines of a chunk that pass a filter. */
export type Sieve = (chunk: Chunk, wanted: Wanted) => Promise<Sifted>

/** Plain text is found in linear time, so only regular expressions need to leave this thread. */
export function createSieve(filter: LogFilter & LogScope): Sieve {
  const matches = compileLogFilter(filter)
  const needles = needlesOf(filter)
  const findCandidates = needles && candidateFinder(needles)
  return async (chunk, wanted) => {
    const starts = findCandidates?.(chunk.bytes)
    if (filter.regex && starts?.length !== 0)
      return siftOnThread({ ...chunk, filter, starts, wanted })
    return sift(chunk, starts, matches, wanted)
  }
}

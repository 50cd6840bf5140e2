import type { Chunk } from './job.ts'

/** Small enough that a slow reader is seen to make progress. */
const pieceBytes = 64 * 1024

/**
 * Pulls chunks as fast as they are made, whatever their reader does, and calls `ended` after the
 * last. They wait in memory, so it is only for reports of bounded size.
 */
export function readAhead(chunks: AsyncIterable<Chunk>, ended: () => void): AsyncIterable<Chunk> {
  const waiting: Chunk[] = []
  let hasEnded = false
  let wake = (): void => {}

  async function pull(): Promise<void> {
    for await (const chunk of chunks) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk
      for (let start = 0; start < bytes.length; start += pieceBytes) {
        waiting.push(bytes.subarray(start, start + pieceBytes))
      }
      wake()
    }
  }

  const pulling = Promise.allSettled([pull()]).finally(() => {
    hasEnded = true
    ended()
    wake()
  })

  return (async function* () {
    while (!hasEnded || waiting.length > 0) {
      if (waiting.length > 0) yield* waiting.splice(0)
      else await new Promise<void>((resolve) => (wake = resolve))
    }
    const [ending] = await pulling
    if (ending.status === 'rejected') throw ending.reason
  })()
}

import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { CountedLog } from '@velin/sdk/internal'
import type { Span } from './chunks.ts'
import type { ScannedQuery } from './stats-scanner.ts'

/** Whole lines of a file that is open. */
export interface Piece extends Span {
  descriptor: number
}

/** A thread that counts pieces of a large log beside the HTTP thread. Ask one thing at a time. */
export interface Helper {
  count(piece: Piece): Promise<void>
  counted(): Promise<CountedLog>
  stop(): Promise<void>
}

let isTaken = false

/** The server has one helper at most, so many requests take no more memory or cores than two. */
export function startHelper(query: ScannedQuery): Helper | undefined {
  if (isTaken || availableParallelism() < 2) return undefined
  const worker = new Worker(new URL('./log-stats.thread.js', import.meta.url), {
    workerData: query,
  })
  isTaken = true
  let failure: unknown
  worker.on('error', (error) => {
    failure = error
  })

  async function ask<Answer>(piece: Piece | undefined): Promise<Answer> {
    if (failure) throw failure
    worker.postMessage(piece)
    const [answer] = await once(worker, 'message')
    return answer
  }

  return {
    count: ask,
    counted: () => ask(undefined),
    async stop() {
      await worker.terminate()
      isTaken = false
    },
  }
}

import { Worker } from 'node:worker_threads'
import type { LogFilter } from '@velin/sdk'
import { aboutLogs, errorOf } from '@velin/sdk/internal'
import type { Sifted, Wanted } from './sift.ts'

export interface PatternJob {
  id: number
  filter: LogFilter
  bytes: Uint8Array
  offset: number
  starts: number[] | undefined
  wanted: Wanted
}

export interface PatternAnswer {
  id: number
  sifted?: Sifted
}

interface PatternThread {
  worker: Worker
  waiting: Map<number, { resolve(sifted: Sifted): void; reject(error: Error): void }>
  idle: NodeJS.Timeout
}

const idleMs = 30_000
const tooCostly = aboutLogs.costlyPattern()

let running: PatternThread | undefined
let lastId = 0

function startThread(): PatternThread {
  const worker = new Worker(new URL('./log-patterns.thread.js', import.meta.url))
  const thread: PatternThread = { worker, waiting: new Map(), idle: setTimeout(stopIfIdle, idleMs) }

  function stop(error: Error): void {
    if (running === thread) running = undefined
    for (const { reject } of thread.waiting.values()) reject(error)
    void worker.terminate()
  }

  function stopIfIdle(): void {
    if (thread.waiting.size === 0) stop(new Error('The pattern thread was idle.'))
  }

  worker.on('error', stop)
  worker.on('message', ({ id, sifted }: PatternAnswer) => {
    const job = thread.waiting.get(id)
    thread.waiting.delete(id)
    thread.idle.refresh()
    if (sifted) job?.resolve(sifted)
    else job?.reject(errorOf('invalid', tooCostly))
  })
  worker.unref()
  thread.idle.unref()
  return thread
}

/**
 * Sifts a chunk on the one thread that runs regular expressions, which any of them may hold only
 * until its deadline. The thread starts when it is needed and ends when it has been idle.
 */
export function siftOnThread(job: Omit<PatternJob, 'id'>): Promise<Sifted> {
  running ??= startThread()
  const { worker, waiting } = running
  lastId += 1
  const id = lastId
  return new Promise((resolve, reject) => {
    waiting.set(id, { resolve, reject })
    worker.postMessage({ ...job, id } satisfies PatternJob)
  })
}

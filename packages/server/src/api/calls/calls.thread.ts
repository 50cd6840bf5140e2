import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { preparePlant } from '../../plant/prepare.ts'
import { openServices } from '../../projects/services.ts'
import { execute } from './execute.ts'
import type { Chunk, Job } from './job.ts'
import { failureOf, type Order, type Report } from './thread-messages.ts'
import { takeUpload } from './upload-channel.ts'

interface Running {
  abort: AbortController
  chunks?: AsyncIterator<Chunk>
}

// Opening a database is a write, which a job that holds a snapshot must not have to wait for.
const opening = openServices(workerData, 'calls').then(async (services) => {
  await preparePlant(services)
  return services
})
const running = new Map<number, Running>()

async function run(id: number, job: Job, upload?: MessagePort): Promise<Report> {
  const state: Running = { abort: new AbortController() }
  running.set(id, state)
  const outcome = await execute(
    await opening,
    job,
    state.abort.signal,
    upload && takeUpload(upload),
  )
  if ('json' in outcome) return { id, type: 'json', json: outcome.json }
  state.chunks = outcome.chunks[Symbol.asyncIterator]()
  return { id, type: 'opened' }
}

async function next(id: number): Promise<Report> {
  const step = await running.get(id)?.chunks?.next()
  return !step || step.done ? { id, type: 'ended' } : { id, type: 'chunk', chunk: step.value }
}

function abort(id: number): void {
  const state = running.get(id)
  state?.abort.abort()
  if (!state?.chunks) return
  running.delete(id)
  state.chunks.return?.().catch(() => {})
}

parentPort?.on('message', async (order: Order) => {
  const { id } = order
  if (order.type === 'abort') return abort(id)
  const working = order.type === 'run' ? run(id, order.job, order.upload) : next(id)
  const report = await working.catch(
    (error): Report => ({ id, type: 'failed', failure: failureOf(error) }),
  )
  if (report.type !== 'opened' && report.type !== 'chunk') running.delete(id)
  parentPort?.postMessage(report)
})

// If the database cannot be opened, the thread ends with that error and the next job starts another.
await opening

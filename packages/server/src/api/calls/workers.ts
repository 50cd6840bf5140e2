import { type Transferable, Worker } from 'node:worker_threads'
import { aboutRequests, errorOf } from '@velin/sdk/internal'
import type { Upload } from '../../backups/upload.ts'
import type { Settings } from '../../platform/settings/read-settings.ts'
import { divideBudget } from '../../platform/storage/connection-budget.ts'
import { monotonic } from '../../platform/time.ts'
import type { Chunk, Job, Outcome } from './job.ts'
import { errorFrom, type Order, type Report } from './thread-messages.ts'
import { offerUpload } from './upload-channel.ts'

const idleTime = 20_000

interface Waiting {
  resolve(report: Report): void
  reject(error: unknown): void
}

/** The buffers of a job's body, which hold nothing else, so they are moved and not copied. */
function movableBuffers({ json, form }: Job): ArrayBuffer[] {
  const files = Object.values(form ?? {}).flat()
  const bodies = [
    json,
    ...files.map((value) => (typeof value === 'string' ? undefined : value.bytes)),
  ]
  const buffers = new Set(bodies.map((bytes) => bytes?.buffer))
  return [...buffers].filter((buffer) => buffer instanceof ArrayBuffer)
}

/** One thread that runs jobs. */
class CallWorker {
  jobs = 0
  /** The project that each of its writing jobs may change. */
  readonly writes = new Map<number, number>()
  isAlive = true
  lastUsed = 0
  readonly #thread: Worker
  readonly #waiting = new Map<number, Waiting>()
  #lastId = 0

  constructor(settings: Settings) {
    this.#thread = new Worker(new URL('./calls.thread.js', import.meta.url), {
      workerData: settings,
    })
    this.#thread.on('message', (report: Report) => this.#waiting.get(report.id)?.resolve(report))
    this.#thread.on('error', (error) => this.#fail(error))
    this.#thread.on('exit', () => this.#fail(errorOf('unavailable', aboutRequests.stopping())))
  }

  #fail(error: unknown): void {
    this.isAlive = false
    for (const { reject } of this.#waiting.values()) reject(error)
  }

  async #ask(order: Order, moved: Transferable[] = []): Promise<Report> {
    if (!this.isAlive) throw new Error('The worker thread has ended.')
    const report = await new Promise<Report>((resolve, reject) => {
      this.#waiting.set(order.id, { resolve, reject })
      this.#thread.postMessage(order, moved)
    }).finally(() => this.#waiting.delete(order.id))
    if (report.type !== 'failed') return report
    throw errorFrom(report.failure)
  }

  async *#chunks(id: number, finish: () => void): AsyncGenerator<Chunk> {
    try {
      for (;;) {
        const report = await this.#ask({ id, type: 'next' })
        if (report.type !== 'chunk') return
        yield report.chunk
      }
    } finally {
      finish()
    }
  }

  async run(job: Job, signal: AbortSignal, writesTo?: number, upload?: Upload): Promise<Outcome> {
    signal.throwIfAborted()
    const id = ++this.#lastId
    const abort = (): void => this.#thread.postMessage({ id, type: 'abort' } satisfies Order)
    const offer = upload && offerUpload(upload)
    const finish = (): void => {
      offer?.end()
      signal.removeEventListener('abort', abort)
      abort()
      this.jobs--
      this.writes.delete(id)
      this.lastUsed = monotonic()
    }
    this.jobs++
    if (writesTo !== undefined) this.writes.set(id, writesTo)
    signal.addEventListener('abort', abort)
    const moved = offer ? [offer.port] : movableBuffers(job)
    const report = await this.#ask({ id, type: 'run', job, upload: offer?.port }, moved).catch(
      (error) => {
        finish()
        throw error
      },
    )
    if (report.type !== 'json') return { chunks: this.#chunks(id, finish) }
    finish()
    return { json: report.json }
  }

  async stop(): Promise<void> {
    this.isAlive = false
    await this.#thread.terminate()
  }
}

/** The threads that run heavy calls, so that an upload stalls nobody. */
export class Workers {
  readonly #settings: Settings
  readonly #most: number
  #workers: CallWorker[]
  readonly #sweeper = setInterval(() => this.#retireIdle(), idleTime / 2).unref()

  constructor(settings: Settings) {
    this.#settings = settings
    this.#most = divideBudget(settings.databaseConnections).callThreads
    this.#workers = [new CallWorker(settings)]
  }

  /** A heap that an upload has grown does not shrink by itself, so one fresh thread replaces them. */
  #retireIdle(): void {
    for (const worker of this.#workers) {
      const isSpent = worker.lastUsed > 0 && worker.lastUsed < monotonic() - idleTime
      if (worker.jobs === 0 && isSpent) void worker.stop()
    }
    this.#workers = this.#workers.filter(({ isAlive }) => isAlive)
    if (this.#workers.length === 0) this.#workers.push(new CallWorker(this.#settings))
  }

  /**
   * A thread may have only one connection to write with. So one project's writes, which take turns
   * anyway, stay together, and another's go where the fewest are.
   */
  #choose(writesTo: number | undefined): CallWorker {
    const isWriting = ({ writes }: CallWorker): boolean =>
      [...writes.values()].some((id) => id === writesTo)
    const busyWithIt = this.#workers.find(isWriting)
    if (busyWithIt) return busyWithIt
    const inTheWay = ({ writes }: CallWorker): number => (writesTo === undefined ? 0 : writes.size)
    const [best] = this.#workers.toSorted((a, b) => inTheWay(a) - inTheWay(b) || a.jobs - b.jobs)
    if (best && (best.jobs === 0 || this.#workers.length >= this.#most)) return best
    const added = new CallWorker(this.#settings)
    this.#workers.push(added)
    return added
  }

  run(job: Job, signal: AbortSignal, writesTo?: number, upload?: Upload): Promise<Outcome> {
    this.#workers = this.#workers.filter(({ isAlive }) => isAlive)
    return this.#choose(writesTo).run(job, signal, writesTo, upload)
  }

  async stop(): Promise<void> {
    clearInterval(this.#sweeper)
    await Promise.all(this.#workers.map((worker) => worker.stop()))
  }
}

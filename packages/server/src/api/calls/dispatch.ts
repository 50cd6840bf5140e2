import type { Call } from '@velin/sdk'
import type { Services } from '../../projects/services.ts'
import { admitAgain } from './access.ts'
import { execute } from './execute.ts'
import type { Job, NamedCall, Outcome } from './job.ts'
import { readAhead } from './read-ahead.ts'
import type { Workers } from './workers.ts'
import { WriteGate } from './write-gate.ts'

/** Parsing more than this would hold up the HTTP thread. */
const largeJson = 512 * 1024

/** Signing in and out, a plant's operation and the check of a backup never wait for a backup. */
function waitsAtGate({ name, method, access, upload }: NamedCall): boolean {
  if (/^(alarms|deviceStatus|session)\./.test(name)) return false
  // These can take minutes, and all changes would wait behind a backup that waited for them.
  if (name === 'archives.restore' || name === 'trendImport.run') return false
  return method !== 'GET' && !upload && access !== 'anyone' && !access.startsWith('member')
}

/**
 * Decides when a job runs, and on which thread. The gate is held only for the server's own work,
 * and never while a client sends or reads.
 */
export class Dispatch {
  readonly #services: Services
  readonly #workers: Workers
  readonly #gate = new WriteGate()

  constructor(services: Services, workers: Workers) {
    this.#services = services
    this.#workers = workers
  }

  /** Its body, or its turn, may have come long after it was let in. */
  async #stillWanted(call: NamedCall, job: Job, signal: AbortSignal): Promise<Job> {
    const admission = await admitAgain(this.#services, call, job)
    signal.throwIfAborted()
    return { ...job, ...admission }
  }

  #start(call: Call, job: Job, signal: AbortSignal): Promise<Outcome> {
    const isHeavy = call.heavy || (call.changes && (job.json?.length ?? 0) > largeJson)
    if (!isHeavy) return execute(this.#services, job, signal)
    return this.#workers.run(job, signal, call.method === 'GET' ? undefined : job.projectId)
  }

  async run(call: NamedCall, job: Job, signal: AbortSignal): Promise<Outcome> {
    const start = async (): Promise<Outcome> =>
      this.#start(call, await this.#stillWanted(call, job, signal), signal)
    if (call.alone) return this.#gate.alone(start)
    if (call.method === 'GET') return this.#start(call, job, signal)
    if (!waitsAtGate(call)) return start()

    const leave = await this.#gate.enter()
    const outcome = await start().catch((error) => {
      leave()
      throw error
    })
    if ('chunks' in outcome) return { chunks: readAhead(outcome.chunks, leave) }
    leave()
    return outcome
  }

  /** Runs a job whose body is still on its way. Its handler says when it has to be alone. */
  receive(
    call: NamedCall,
    job: Job,
    signal: AbortSignal,
    content: ReadableStream<Uint8Array>,
  ): Promise<Outcome> {
    const alone = <T>(work: () => Promise<T>): Promise<T> =>
      this.#gate.alone(() => this.#stillWanted(call, job, signal).then(work))
    const upload = { content, alone }
    if (call.heavy) return this.#workers.run(job, signal, undefined, upload)
    return execute(this.#services, job, signal, upload)
  }
}

import { isVelinError } from '@velin/sdk'
import type { Host } from '../page.ts'
import { type CountRequest, countFile, type FileCounts } from './file-counts.ts'

/** What is known of one file under one filter. */
export interface Counted {
  counts?: FileCounts | undefined
  failure?: unknown
  /** While it is first counted: how far that has got, from 0 to 1. */
  share?: number
}

interface Entry extends Counted {
  /** The state of the log that it has been counted in. */
  version?: number
  /** The monotonic time before which it is not counted again. */
  restsUntil: number
}

/** A filter that is being typed, or a file that is being scrolled through, is not counted. */
const settling = 300
const shortestRest = 2000
/** However slow counting is, keeping it fresh takes at most a twentieth of the server's time. */
const restPerWork = 20
const mostRemembered = 16

/** Counts what is on the screen, once it has stayed there, and remembers it. */
export class Histogram {
  readonly #host: Host
  readonly #entries = new Map<string, Entry>()
  #work: { key: string; stop(): void } | undefined

  constructor(host: Host) {
    this.#host = host
  }

  /** What is known now. Counting starts when the log has reached another `version` since. */
  of(request: CountRequest, version: number): Counted {
    const key = JSON.stringify(request)
    const entry = this.#entries.get(key) ?? { share: 0, restsUntil: 0 }
    this.#entries.delete(key)
    this.#entries.set(key, entry)
    const [oldest] = this.#entries.keys()
    if (oldest && this.#entries.size > mostRemembered) this.#entries.delete(oldest)

    if (this.#work?.key !== key) this.stop()
    const isRefused = isVelinError(entry.failure, 'invalid', 'forbidden', 'unsupported')
    const isDue = entry.failure ? !isRefused : entry.version !== version
    if (isDue && !this.#work) this.#start(key, request, entry, version)
    return entry
  }

  stop(): void {
    this.#work?.stop()
    this.#work = undefined
  }

  /** For when a file's name has come to stand for other lines. */
  forget(): void {
    this.stop()
    this.#entries.clear()
  }

  #start(key: string, request: CountRequest, entry: Entry, version: number): void {
    const abort = new AbortController()
    const timer = setTimeout(
      () => void this.#count(request, entry, version, abort.signal),
      Math.max(settling, entry.restsUntil - performance.now()),
    )
    const stop = (): void => {
      clearTimeout(timer)
      abort.abort()
    }
    this.#work = { key, stop }
  }

  async #count(
    request: CountRequest,
    entry: Entry,
    version: number,
    signal: AbortSignal,
  ): Promise<void> {
    const started = performance.now()
    const isFirst = !entry.counts
    const onProgress = (share: number): void => {
      if (entry.share === undefined) return
      entry.share = share
      this.#host.changed()
    }
    const outcome = await countFile(this.#host.client, request, entry.counts, {
      signal,
      onProgress,
    }).then(
      (counts) => ({ counts, failure: undefined }),
      (failure: unknown) => ({ failure }),
    )
    if (signal.aborted) return
    const now = performance.now()
    const isRepeated = !isFirst || outcome.failure !== undefined
    const rest = Math.max(shortestRest, isRepeated ? (now - started) * restPerWork : 0)
    Object.assign(entry, outcome, { version, share: undefined, restsUntil: now + rest })
    this.#work = undefined
    this.#host.changed()
  }
}

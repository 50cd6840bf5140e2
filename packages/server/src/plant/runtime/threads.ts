import { Worker } from 'node:worker_threads'
import type { Settings } from '../../platform/settings/read-settings.ts'
import { pause } from '../../platform/wakeup.ts'
import type { InboxOptions } from '../protocols/udp/inbox.ts'
import { openSocket } from '../protocols/udp/socket.ts'
import type { Succession } from './term.ts'

interface ThreadOptions {
  settings: Settings
  counters: Float64Array
  standing: Int32Array
  succession: Succession
}

export type RuntimeOptions = ThreadOptions & { inbox: InboxOptions }

export interface Threads {
  port: number
  /** Gives the cause when a thread ends, whether it was asked to or not. */
  ended: Promise<unknown>
  /** Closes the port. The threads end once all that has arrived is stored. */
  stopReceiving(): void
  stop(): Promise<void>
}

/** How long the last write, and a message on its way, may take. */
const stopGrace = 5000

function endOf(thread: Worker): Promise<unknown> {
  return new Promise((resolve) => thread.on('error', resolve).on('exit', resolve))
}

/** It resolves once the port is open. Datagrams then wait for the second thread to get ready. */
export async function startThreads(options: ThreadOptions): Promise<Threads> {
  const { port, thread: socket, inbox } = await openSocket(options.settings)
  const settings = { ...options.settings, udpPort: port }
  const engine = new Worker(new URL('./runtime.thread.js', import.meta.url), {
    workerData: { ...options, settings, inbox } satisfies RuntimeOptions,
    transferList: [inbox.reader],
    resourceLimits: { maxYoungGenerationSizeMb: 16 },
  })
  // The socket's thread ends without an error only when it is told to, and the other outlasts it.
  const socketFailed = new Promise((resolve) => socket.on('error', resolve))
  const stopReceiving = (): void => socket.postMessage('stop')
  async function stop(): Promise<void> {
    stopReceiving()
    const hasEnded = new AbortController()
    void endOf(engine).then(() => hasEnded.abort())
    if (engine.threadId >= 0) await pause(stopGrace, hasEnded.signal)
    await Promise.all([socket.terminate(), engine.terminate()])
  }
  const ended = Promise.race([socketFailed, endOf(engine)])
  return { port, ended, stopReceiving, stop }
}

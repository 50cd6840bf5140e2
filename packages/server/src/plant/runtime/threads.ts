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

/** The runtime's thread, which loads its code and then waits to be started. */
export interface IdleThread {
  worker: Worker
  /** Also resolves if it ends first. */
  loaded: Promise<unknown>
  ended: Promise<unknown>
}

export function loadThread(): IdleThread {
  const worker = new Worker(new URL('./runtime.thread.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 16 },
  })
  const ended = endOf(worker)
  const told = new Promise((resolve) => worker.once('message', resolve))
  return { worker, loaded: Promise.race([told, ended]), ended }
}

/** It resolves once the port is open. Datagrams then wait for the second thread to get ready. */
export async function startThreads(options: ThreadOptions, idle?: IdleThread): Promise<Threads> {
  const { port, thread: socket, inbox } = await openSocket(options.settings)
  const settings = { ...options.settings, udpPort: port }
  const { worker: engine, ended: engineEnded } = idle ?? loadThread()
  engine.postMessage({ ...options, settings, inbox } satisfies RuntimeOptions, [inbox.reader])
  // The socket's thread ends without an error only when it is told to, and the other outlasts it.
  const socketFailed = new Promise((resolve) => socket.on('error', resolve))
  const stopReceiving = (): void => socket.postMessage('stop')
  async function stop(): Promise<void> {
    stopReceiving()
    const hasEnded = new AbortController()
    void engineEnded.then(() => hasEnded.abort())
    if (engine.threadId >= 0) await pause(stopGrace, hasEnded.signal)
    await Promise.all([socket.terminate(), engine.terminate()])
  }
  const ended = Promise.race([socketFailed, engineEnded])
  return { port, ended, stopReceiving, stop }
}

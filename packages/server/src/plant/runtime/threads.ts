import { once } from 'node:events'
import { MessageChannel, Worker } from 'node:worker_threads'
import { messageOf, VelinError } from '@velin/sdk'
import type { Settings } from '../../platform/settings/read-settings.ts'
import { codeOf } from '../../platform/storage/failures.ts'
import { pause } from '../../platform/wakeup.ts'
import type { SocketOptions } from '../protocols/udp/batch.ts'
import type { Succession } from '../store/term.ts'

interface ThreadOptions {
  settings: Settings
  counters: Float64Array
  standing: Int32Array
  succession: Succession
}

export type RuntimeOptions = ThreadOptions & Pick<SocketOptions, 'reader' | 'backlog'>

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
  const { host, udpPort } = options.settings
  const { port1, port2 } = new MessageChannel()
  const backlog = new Int32Array(new SharedArrayBuffer(4))
  const socket = new Worker(new URL('./socket.thread.js', import.meta.url), {
    workerData: { host, port: udpPort, backlog, reader: port1 } satisfies SocketOptions,
    transferList: [port1],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  })
  const [port]: number[] = await once(socket, 'message').catch((error) => {
    const isTaken = codeOf(error) === 'EADDRINUSE'
    const cause = isTaken ? 'it is in use. Choose another with --udp-port' : messageOf(error)
    throw new VelinError('conflict', `Cannot listen on UDP port ${udpPort} of ${host}: ${cause}.`)
  })
  const settings = { ...options.settings, udpPort: port ?? udpPort }
  const engine = new Worker(new URL('./runtime.thread.js', import.meta.url), {
    workerData: { ...options, settings, backlog, reader: port2 } satisfies RuntimeOptions,
    transferList: [port2],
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
  return { port: settings.udpPort, ended, stopReceiving, stop }
}

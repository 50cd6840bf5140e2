import { once } from 'node:events'
import { MessageChannel, Worker } from 'node:worker_threads'
import { messageOf } from '@velin/sdk'
import { cannotStart } from '../../../platform/cannot-start.ts'
import type { Settings } from '../../../platform/settings/read-settings.ts'
import { codeOf } from '../../../platform/storage/failures.ts'
import type { SocketOptions } from './batch.ts'
import type { InboxOptions } from './inbox.ts'

export interface OpenSocket {
  port: number
  /** It closes the port on any message. */
  thread: Worker
  /** For the thread that reads the datagrams. Until it does, they wait. */
  inbox: InboxOptions
}

/** Opens the server's one UDP port, on a thread of its own. */
export async function openSocket({ host, udpPort }: Settings): Promise<OpenSocket> {
  const { port1, port2 } = new MessageChannel()
  const backlog = new Int32Array(new SharedArrayBuffer(4))
  const thread = new Worker(new URL('./socket.thread.js', import.meta.url), {
    workerData: { host, port: udpPort, backlog, reader: port1 } satisfies SocketOptions,
    transferList: [port1],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  })
  const [port = udpPort]: number[] = await once(thread, 'message').catch((error) => {
    const isTaken = codeOf(error) === 'EADDRINUSE'
    const cause = isTaken ? 'it is in use. Choose another with --udp-port' : messageOf(error)
    throw cannotStart('conflict', `Cannot listen on UDP port ${udpPort} of ${host}: ${cause}.`)
  })
  return { port, thread, inbox: { backlog, reader: port2 } }
}

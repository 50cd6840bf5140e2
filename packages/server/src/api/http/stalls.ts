import type { FastifyReply } from 'fastify'
import { second } from '../../platform/time.ts'

/** Looks are counted, not seconds, so that a busy server does not blame its own delay on a client. */
const looks = 10

export type Stall = 'sending' | 'reading'

/**
 * Calls `cutOff` once a client has for so many seconds sent nothing of a body that the server waits
 * for, or taken nothing of an answer that waits for it. It gives the function that ends the watch.
 */
export function watchForStall(
  { raw: response, request: { raw: request } }: FastifyReply,
  seconds: number,
  cutOff: (stall: Stall) => void,
): () => void {
  const { socket } = request
  let moved = 0
  let idleLooks = 0

  function awaited(): Stall | undefined {
    if (response.writableNeedDrain) return 'reading'
    // While some of the body lies unread, it is the client that waits.
    return !request.complete && request.readableLength === 0 ? 'sending' : undefined
  }

  function look(): void {
    const stall = awaited()
    const before = moved
    moved = socket.bytesRead + socket.bytesWritten
    idleLooks = stall && moved === before ? idleLooks + 1 : 0
    if (!stall || idleLooks < looks) return
    clearInterval(timer)
    cutOff(stall)
  }

  const timer = setInterval(look, (seconds * second) / looks)
  return () => clearInterval(timer)
}

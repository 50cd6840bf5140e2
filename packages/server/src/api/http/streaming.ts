import { once } from 'node:events'
import { heartbeatInterval, type StreamFailure } from '@velin/sdk/internal'
import type { FastifyReply } from 'fastify'
import { type Chunk, jsonFor } from '../calls/job.ts'
import type { Refusal } from './refusal.ts'

const jsonLines = 'application/x-ndjson'
const headStart = 1000

export interface Streaming {
  /** The media type of a download. Without it, the chunks are JSON lines. */
  type: string | undefined
  wantsKeys: boolean
  signal: AbortSignal
  /** Awaited before each chunk is sent. */
  ready(): Promise<void>
  refusalOf(error: unknown): Refusal
}

/**
 * Sends chunks as fast as the client reads them. An error before the first is thrown, so it becomes
 * an ordinary refusal. A later one ends JSON lines with a failure, and cuts a download off.
 */
export async function sendChunks(
  reply: FastifyReply,
  chunks: AsyncIterable<Chunk>,
  { type, wantsKeys, signal, ready, refusalOf }: Streaming,
): Promise<void> {
  const response = reply.raw
  let heartbeat: NodeJS.Timeout | undefined

  function begin(): void {
    if (response.headersSent) return
    reply
      .header('Content-Type', type ?? jsonLines)
      .header('X-Accel-Buffering', 'no')
      .hijack()
    for (const [name, value] of Object.entries(reply.getHeaders())) {
      if (value !== undefined) response.setHeader(name, value)
    }
    response.flushHeaders()
    if (type) return
    heartbeat = setInterval(
      () => response.writableNeedDrain || response.write('\n'),
      heartbeatInterval,
    )
  }

  // A stream may have nothing to say for a long time, and its client waits for the headers.
  const opening = type ? undefined : setTimeout(begin, headStart)
  try {
    for await (const chunk of chunks) {
      await ready()
      signal.throwIfAborted()
      begin()
      if (!response.write(chunk)) await once(response, 'drain', { signal })
    }
    signal.throwIfAborted()
    begin()
  } catch (thrown) {
    const error: unknown = signal.aborted ? signal.reason : thrown
    if (!response.headersSent) throw error
    if (response.destroyed) return
    const { code, message } = refusalOf(error)
    const failure: StreamFailure = { $error: { code, message } }
    if (type || response.writableNeedDrain) response.destroy()
    else response.write(`${jsonFor({ wantsKeys }, failure)}\n`)
  } finally {
    clearTimeout(opening)
    clearInterval(heartbeat)
  }
  response.end()
}

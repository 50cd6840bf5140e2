import { messageOf, type ServerErrorCode, type VelinError } from '@velin/sdk'
import {
  aboutAccess,
  aboutRequests,
  errorOf,
  errorStatuses,
  headerKey,
  type Sentence,
  sentenceHeader,
  sentenceOf,
} from '@velin/sdk/internal'
import type { FastifyReply } from 'fastify'
import type { Log } from '../../platform/log/log.ts'
import { refusalFor, stackOf } from '../../platform/storage/failures.ts'

/** What a client is told. */
export interface Refusal {
  code: ServerErrorCode
  message: Sentence
  retryAfter?: number
}

function isServerCode(code: string): code is ServerErrorCode {
  return code in errorStatuses
}

/** Fastify and its plugins mark the errors that a request caused. */
function requestFault(error: unknown): VelinError | undefined {
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500
  if (status >= 500) return undefined
  const code = status === 404 ? 'not-found' : 'invalid'
  return errorOf(code, aboutRequests.notUnderstood({ cause: messageOf(error) }))
}

/** The refusal for anything thrown. A fault of our own is logged, and its details stay in the log. */
export function toRefusal(error: unknown, log: Log, route: string): Refusal {
  const known = refusalFor(error) ?? requestFault(error)
  if (known && isServerCode(known.code)) {
    const { code, retryAfter } = known
    // That one only has a client open its stream again, as after each new station of a district.
    const isFault = errorStatuses[code] >= 500 && known.message !== aboutAccess.rightsChanged()
    if (isFault) log.error(messageOf(known.cause ?? known), { route })
    return { code, message: sentenceOf(known), retryAfter }
  }
  log.error(stackOf(error), { route })
  return { code: 'internal', message: aboutRequests.failed() }
}

const drainTime = 10_000

/** Answers with one plain sentence. */
export function sendRefusal(reply: FastifyReply, { code, message, retryAfter }: Refusal): void {
  const { raw } = reply.request
  if (!raw.complete) {
    // Closing at once would hide the answer from a client that is still sending.
    raw.unpipe().resume()
    setTimeout(() => raw.complete || raw.destroy(), drainTime).unref()
  }
  const key = headerKey(message)
  if (key) reply.header(sentenceHeader, key)
  if (retryAfter) reply.header('Retry-After', retryAfter)
  // Offering Basic would make a browser open its own password dialog.
  if (code === 'unauthenticated') reply.header('WWW-Authenticate', 'Bearer')
  reply
    .status(errorStatuses[code])
    .header('Velin-Error', code)
    .type('text/plain; charset=utf-8')
    .send(message)
}

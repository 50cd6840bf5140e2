import { aboutRules } from '../sentences/catalogues/rules.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'
import { formatProblem, type Problem, type Reading } from './file.ts'

/** The HTTP status of each stable error code. The code travels in the `Velin-Error` header. */
export const errorStatuses = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  duplicate: 409,
  stale: 409,
  conflict: 409,
  'too-large': 413,
  'too-many-tries': 429,
  internal: 500,
  unavailable: 503,
  'disk-full': 507,
} as const

/** A code that a server answers with. */
export type ServerErrorCode = keyof typeof errorStatuses

/** Why something failed: a server's code, or one for a call that got no usable answer. */
export type ErrorCode =
  ServerErrorCode | 'network' | 'timeout' | 'cancelled' | 'bad-response' | 'unsupported'

/** What an error may carry beside its code and message. */
export interface ErrorDetails {
  status?: number
  /** Seconds until another try may succeed. */
  retryAfter?: number
  cause?: unknown
}

/** Every failure of the SDK and every refusal of the server. Its message is fit to show as it is. */
export class VelinError extends Error {
  override readonly name: string = 'VelinError'
  readonly code: ErrorCode
  /** The HTTP status, where there is one. */
  readonly status: number | undefined
  readonly retryAfter: number | undefined

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause })
    const statuses: Partial<Record<ErrorCode, number>> = errorStatuses
    this.code = code
    this.status = details.status ?? statuses[code]
    this.retryAfter = details.retryAfter
  }
}

/** An error whose message has a key, and so a translation. The SDK and the server throw no other. */
export function errorOf(code: ErrorCode, message: Sentence, details?: ErrorDetails): VelinError {
  return new VelinError(code, message, details)
}

const problemsInMessage = 20

/** Files that cannot be read. The message names the first problems, and `problems` has them all. */
export class InvalidFilesError extends VelinError {
  override readonly name: string = 'InvalidFilesError'
  readonly problems: Problem[]

  constructor(problems: Problem[]) {
    const shown = problems.slice(0, problemsInMessage).map(formatProblem).map(verbatim)
    if (problems.length > shown.length)
      shown.push(aboutRules.andMore({ count: problems.length - shown.length }))
    super('invalid', aboutRules.list({ items: shown }))
    this.problems = problems
  }
}

/** Tells whether something thrown is a `VelinError`, with one of the codes if any are given. */
export function isVelinError(error: unknown, ...codes: ErrorCode[]): error is VelinError {
  return error instanceof VelinError && (codes.length === 0 || codes.includes(error.code))
}

/**
 * Whether the change that a failed call asked for may have been made all the same: no answer came,
 * it could not be read, or a proxy gave up on the server with 502 or 504.
 */
export function mayHaveBeenDone(error: unknown): boolean {
  if (isVelinError(error, 'network', 'timeout', 'cancelled', 'bad-response')) return true
  return isVelinError(error) && (error.status === 502 || error.status === 504)
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The message of anything thrown, to go into another sentence. It keeps its key, if it has one. */
export function sentenceOf(error: unknown): Sentence {
  return verbatim(messageOf(error))
}

/** The value of a reading; throws `InvalidFilesError` when it has problems. */
export function valueOrThrow<T>(reading: Reading<T>): T {
  if (!reading.ok) throw new InvalidFilesError(reading.problems)
  return reading.value
}

import type { MessagePort } from 'node:worker_threads'
import type { ErrorCode } from '@velin/sdk'
import { errorOf, sentenceKey, withKey } from '@velin/sdk/internal'
import { refusalFor, stackOf } from '../../platform/storage/failures.ts'
import type { Chunk, Job } from './job.ts'

/** From the HTTP thread. Chunks are pulled one by one, so a slow reader holds its handler back. */
export type Order = { id: number } & (
  | { type: 'run'; job: Job; upload?: MessagePort }
  | { type: 'next' }
  | { type: 'abort' }
)

/** An error as plain data. One without a code is a fault of our own. */
export interface Failure {
  code?: ErrorCode
  message: string
  /** The message's key. */
  key?: string
}

export function failureOf(error: unknown): Failure {
  const refusal = refusalFor(error)
  const message = refusal?.message ?? stackOf(error)
  return { code: refusal?.code, message, key: sentenceKey(message) }
}

export function errorFrom({ code, message, key }: Failure): Error {
  return code ? errorOf(code, withKey(message, key)) : new Error(message)
}

/** From a worker: one for each `run` and `next`. */
export type Report = { id: number } & (
  | { type: 'json'; json: string }
  | { type: 'opened' }
  | { type: 'chunk'; chunk: Chunk }
  | { type: 'ended' }
  | { type: 'failed'; failure: Failure }
)

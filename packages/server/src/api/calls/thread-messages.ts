import type { ErrorCode } from '@velin/sdk'
import type { Chunk, Job } from './job.ts'

/** From the HTTP thread. Chunks are pulled one by one, so a slow reader holds its handler back. */
export type Order = { id: number } & (
  | { type: 'run'; job: Job }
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

/** From a worker: one for each `run` and `next`. */
export type Report = { id: number } & (
  | { type: 'json'; json: string }
  | { type: 'opened' }
  | { type: 'chunk'; chunk: Chunk }
  | { type: 'ended' }
  | { type: 'failed'; failure: Failure }
)

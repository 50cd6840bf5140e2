import type { Call, CallName, NamedFile } from '@velin/sdk'
import { type MemberRecord, wrapInKeys } from '@velin/sdk/internal'
import type { Caller } from '../../accounts/actor.ts'

export type NamedCall = Call & { name: CallName }

export type FormValue = string | NamedFile
export type Form = Record<string, FormValue | FormValue[]>

/** What a request names, beside its sender, that decides whether it is let in. */
export interface Target {
  currentProject?: string
  viewAs?: string
  /** The first parameter of the path. */
  param?: string
}

/** What the access check found out. */
export interface Admission {
  caller?: Caller
  projectId?: number
  member?: MemberRecord
  /** The shortnames that the member's selector chooses, if they have one. */
  selected?: string[]
}

/** An admitted request with its body still unparsed. It is plain data, so any thread can run it. */
export interface Job extends Admission {
  name: CallName
  address: string
  target: Target
  params: unknown
  query: unknown
  json?: Uint8Array
  form?: Form
  /** The client has asked for the keys of the answer's sentences. */
  wantsKeys: boolean
}

/** An answer, or a line of one, as the client of a job wants it. */
export function jsonFor({ wantsKeys }: Pick<Job, 'wantsKeys'>, value: unknown): string {
  return JSON.stringify(wantsKeys ? wrapInKeys(value) : value)
}

export type Chunk = Uint8Array | string

/** An answer, ready to send: whole JSON, or the chunks of a stream or a download. */
export type Outcome = { json: string } | { chunks: AsyncIterable<Chunk> }

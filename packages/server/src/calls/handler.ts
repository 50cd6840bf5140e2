import type { Readable } from 'node:stream'
import type { Bytes, Input, MemberAccess, MemberRecord, ProjectAccess, StreamOf } from '@velin/sdk'
import type * as z from 'zod'
import type { ProjectChange } from '../projects/change.ts'
import type { Project } from '../projects/project.ts'
import type { Actor } from '../services/actor.ts'
import type { Services } from '../services/services.ts'
import type { Encoded } from './encoded.ts'

/** Raw bytes as an answer. */
export type ByteSource = Uint8Array | Readable | AsyncIterable<Uint8Array | string>

/** A signed-in account. */
export interface Caller extends Actor {
  /** The hash of the token that it sent, if it sent one. */
  tokenHash?: string
  /** The stored hash of the password that it sent, if it sent one. */
  passwordHash?: string
}

/** A body that is still on its way when its handler starts. */
export interface Upload {
  content: ReadableStream<Uint8Array>
  /** Runs `work` once the other writes have ended, if the caller is still allowed. New ones wait. */
  alone<T>(work: () => Promise<T>): Promise<T>
}

/** What a handler gets. Its input is valid, and its caller is allowed. */
export type Context<C> = Services & {
  input: Input<C>
  /** Aborts when the client has gone, or may no longer read a stream. */
  signal: AbortSignal
} & (C extends { access: 'anyone' } ? { address: string } : { caller: Caller }) &
  (C extends { changes: true }
    ? { change: ProjectChange }
    : C extends { access: ProjectAccess }
      ? { project: Project }
      : unknown) &
  (C extends { access: MemberAccess } ? { member: MemberRecord } : unknown) &
  (C extends { upload: Bytes } ? Pick<Upload, 'alone'> : unknown)

type Answer<C> = C extends { returns: StreamOf<infer Item> }
  ? AsyncIterable<z.output<Item> | Encoded<string | Uint8Array>>
  : C extends { returns: Bytes }
    ? ByteSource
    : C extends { returns: infer Schema extends z.ZodType }
      ? z.output<Schema> | Encoded
      : unknown

export type Handler<C> = (context: Context<C>) => Answer<C> | Promise<Answer<C>>

/** A handler for each call of some groups, such as `Handlers<Pick<Contract, 'presets'>>`. */
export type Handlers<Groups> = {
  [Group in keyof Groups]: { [Key in keyof Groups[Group]]: Handler<Groups[Group][Key]> }
}

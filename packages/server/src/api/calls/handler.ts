import type { Readable } from 'node:stream'
import type { Input } from '@velin/sdk'
import type {
  Bytes,
  MemberAccess,
  MemberRecord,
  ProjectAccess,
  StreamOf,
} from '@velin/sdk/internal'
import type * as z from 'zod'
import type { Caller } from '../../accounts/actor.ts'
import type { Upload } from '../../backups/upload.ts'
import type { Encoded } from '../../platform/encoded.ts'
import type { ProjectChange } from '../../projects/change.ts'
import type { Project } from '../../projects/project.ts'
import type { Services } from '../../projects/services.ts'

/** Raw bytes as an answer. */
export type ByteSource = Uint8Array | Readable | AsyncIterable<Uint8Array | string>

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
  (C extends { access: MemberAccess }
    ? { member: MemberRecord; selected: string[] | undefined }
    : unknown) &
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

import type * as z from 'zod'
import type { FieldErrors } from '../rules/field-errors.ts'

/** Who may make a call. A super admin passes every rule for admins. */
export type Access =
  | 'anyone'
  /** Any admin or user. */
  | 'signedIn'
  | 'admin'
  /** The admin whose id is in the path. */
  | 'self'
  /** The supervisor of the user in the path, while they administer all of that user's projects. */
  | 'supervisor'
  | 'superAdmin'
  | ProjectAccess
  /** Any plain user. */
  | 'user'

/** The access rules of calls that are made within one project. */
export type ProjectAccess = 'projectAdmin' | 'projectSuperAdmin' | MemberAccess

/**
 * A plain user of a project that is in service, with the named right if any. For a GET it may also
 * be the project's admin, naming such a user in `Velin-View-As`.
 */
export type MemberAccess = 'member' | 'memberWithAet' | 'memberWithCommands'

/** An answer that is a stream of JSON lines. */
export interface StreamOf<Item extends z.ZodType = z.ZodType> {
  stream: Item
}

/** A body or an answer that is raw bytes of this media type. */
export interface Bytes {
  bytes: string
}

type Fields = z.ZodType<object>

/** Everything about a call but its method and path. */
export interface CallOptions {
  /** What it does, in a few words. It is also how history names a change. */
  summary: string
  access: Access
  /** What the path's parameter is, when that can tell the project in place of `Current-Project`. */
  locates?: 'project' | 'device' | 'display' | 'identificator'
  /** It changes its project, so its handler runs inside the project's transaction. */
  changes?: true
  /** It may take long: the server runs it off the HTTP thread, and the client waits longer. */
  heavy?: true
  /**
   * It runs once the server's other writes have ended, and new ones wait for its answer to begin.
   * With an `upload`, that is only once all of it has arrived.
   */
  alone?: true
  /** It is safe to repeat although it is not a GET. */
  repeatable?: true
  /** It changes nothing although it is not a GET, so a read-only token may make it. */
  reads?: true
  /** The sentence for an admin who may not make this call. */
  refusal?: string
  params?: z.ZodObject
  query?: z.ZodObject
  /** A JSON body. */
  body?: Fields
  /** A multipart body. */
  form?: Fields
  /** A body that is streamed, without a size limit. It is the input's `content`. */
  upload?: Bytes
  returns?: z.ZodType | StreamOf | Bytes
  /** The feature that a server needs for this input, where an older one would ignore a part of it. */
  needs?(input: never): string | false
  /** A form's rule, which both the client and the server apply to the input. */
  check?(input: never): FieldErrors
}

/** An HTTP method of the API. */
export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE'

/** One row of the contract. Its path is below `/api`. */
export type Call<Options extends CallOptions = CallOptions> = Options & {
  method: Method
  path: string
}

type Part<C, Key extends string> =
  C extends Record<Key, infer S extends z.ZodType> ? z.output<S> : unknown

/** A call's input: the fields of its path, query and body in one object. */
export type Input<C> = Part<C, 'params'> &
  Part<C, 'query'> &
  Part<C, 'body'> &
  Part<C, 'form'> &
  (C extends { upload: Bytes } ? { content: ReadableStream<Uint8Array> } : unknown)

/** Declares a call, such as `call('PUT /smsset/:id/activate', { … })`. */
export function call<const Options extends CallOptions>(
  route: `${Method} /${string}`,
  options: Options & NoInfer<{ check?: (input: Input<Options>) => FieldErrors }>,
): Call<Options> {
  const [method, path] = route.split(' ') as [Method, string]
  return { ...options, method, path }
}

/** Whether a call is one of the specification's, which every server answers. */
export function isSpecified({ path }: Call): boolean {
  return !path.startsWith('/v1/')
}

/** Whether an access rule is about one project. */
export function isProjectAccess(access: Access): access is ProjectAccess {
  return access.startsWith('project') || access.startsWith('member')
}

import type * as z from 'zod'
import type { Bytes, Call, Input, StreamOf } from '../contract/call.ts'
import { type CallName, type Contract, contract } from '../contract/contract.ts'
import { errorOf, isVelinError } from '../domain/errors.ts'
import { laterUseIn } from '../elements/later.ts'
import { aboutClient } from '../sentences/catalogues/client.ts'
import { keyedJson } from '../sentences/transport.ts'
import type { Display } from '../wire/displays.ts'
import type { Capabilities } from '../wire/server.ts'
import { decodeAnswer, decodeLines } from './answer.ts'
import { authorization, type Credentials } from './credentials.ts'
import { assertKeepsDevices } from './kept-fields.ts'
import { assertKept } from './kept-settings.ts'
import type { Named } from './named.ts'
import { buildRequest, type RawRequest } from './request.ts'
import { ServerClock } from './server-clock.ts'
import { socketFetch } from './socket-fetch.ts'
import { connectionError, type Sending, send, unsupported } from './transport.ts'

/** How a client reaches its server. */
export interface ClientOptions {
  /** The server's address, with or without `/api`. */
  url: string
  /** A function is asked before each call. */
  credentials?: Credentials | (() => Credentials | undefined)
  /** The project of calls that are made within one. */
  project?: number
  /** A user's id. An admin's reads of the runner's calls are then answered as that user's. */
  viewAs?: number
  /** Milliseconds. By default 30 seconds, and 10 minutes for calls that may take long. */
  timeout?: number
  /** How often a call that is safe to repeat is tried again. 2 by default. */
  retries?: number
  /** Called when the server no longer accepts the credentials. */
  onUnauthenticated?: () => void
  fetch?: typeof fetch
  /** Reads streams over WebSockets where it can, which spares a browser's six connections. */
  sockets?: boolean
  /** Asks for the keys of the sentences in answers, by which the console translates them. */
  sentenceKeys?: boolean
  /** The clock that this client's answers set. By default one of its own. */
  clock?: ServerClock
}

/** What any one call may be given. */
export interface RequestOptions {
  signal?: AbortSignal
  /** Milliseconds. A stream or a download must only begin within it. 0 waits for ever. */
  timeout?: number
}

/** What a call's method gives. */
export type Result<C> = C extends { returns: StreamOf<infer Item> }
  ? AsyncIterable<Named<z.output<Item>>>
  : C extends { returns: Bytes }
    ? Promise<Response>
    : C extends { returns: infer Schema extends z.ZodType }
      ? Promise<Named<z.output<Schema>>>
      : Promise<void>

type MethodOf<C> =
  Record<never, never> extends Input<C>
    ? (input?: Input<C>, options?: RequestOptions) => Result<C>
    : (input: Input<C>, options?: RequestOptions) => Result<C>

type Calls<Group extends keyof Contract> = {
  readonly [Key in keyof Contract[Group]]: MethodOf<Contract[Group][Key]>
}

type Methods = { readonly [Group in keyof Contract]: Calls<Group> }

/** A `/v1` call's name, or an extension of the specification's calls. */
export type Feature =
  | CallName
  | 'dryRun'
  | 'versions'
  | 'historySearch'
  | 'historyGaps'
  | 'historyFilters'
  | 'connections'
  | 'alarmLevels'
  | 'seenRaises'
  | 'labels'
  | 'choices'
  | 'templates'
  | 'limitedTokens'
  | 'sources'
  | 'environments'
  | 'europeanCsv'

/** A method for each call of the contract, such as `client.devices.list()`. */
export interface VelinClient extends Methods {
  /** The API's address, ending in `/api`. */
  readonly apiUrl: string
  /** The server's time, as its answers have told it. */
  readonly clock: ServerClock
  /** A client for the same server whose calls are made within a project. */
  forProject(id: number): VelinClient
  /** A client for the same server with some options changed. */
  with(options: Partial<Omit<ClientOptions, 'url'>>): VelinClient
  /** Asked once. Null for a server that answers only the specification's calls. */
  capabilities(): Promise<Capabilities | null>
  /** Whether the server has a feature. */
  supports(feature: Feature): Promise<boolean>
  /** Sends any request with this client's credentials and project. Only a GET is retried. */
  request(request: RawRequest, options?: RequestOptions): Promise<Response>
}

function apiUrlOf(url: string): string {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw errorOf('invalid', aboutClient.badAddress({ url }))
  }
  return `${url.replace(/\/+$/, '').replace(/\/api$/, '')}/api`
}

function headersOf({ credentials, project, viewAs }: ClientOptions): Record<string, string> {
  const current = typeof credentials === 'function' ? credentials() : credentials
  return {
    ...(current && { Authorization: authorization(current) }),
    ...(project !== undefined && { 'Current-Project': String(project) }),
    ...(viewAs !== undefined && { 'Velin-View-As': String(viewAs) }),
  }
}

type Traits = Partial<Pick<Call, 'heavy' | 'repeatable' | 'access' | 'upload' | 'returns'>> & {
  method: string
}

/** A group's methods are made when it is first used, so that a command builds only its own schemas. */
function methodsBy(methodOf: (call: Call) => unknown): Methods {
  const methods = {} as Methods
  for (const group of Object.keys(contract) as (keyof Contract)[]) {
    let made: unknown
    Object.defineProperty(methods, group, {
      enumerable: true,
      configurable: true,
      get() {
        made ??= Object.fromEntries(
          Object.entries<Call>(contract[group]).map(([key, call]) => [key, methodOf(call)]),
        )
        return made
      },
      set(replacement: unknown) {
        made = replacement
      },
    })
  }
  return methods
}

function clientOf(
  options: ClientOptions,
  known: { asked?: Promise<Capabilities | null> },
): VelinClient {
  const apiUrl = apiUrlOf(options.url)
  const { clock = new ServerClock() } = options

  function sendingOf(call: Traits, { signal, timeout }: RequestOptions = {}): Sending {
    const usualTimeout = call.upload ? 0 : call.heavy ? 600_000 : 30_000
    const isEndless = call.method === 'GET' && call.returns && 'stream' in call.returns
    return {
      apiUrl,
      clock,
      signal,
      timeout: timeout ?? options.timeout ?? usualTimeout,
      retries: call.method === 'GET' || call.repeatable ? (options.retries ?? 2) : 0,
      fetch: options.sockets && isEndless ? socketFetch(options.fetch ?? fetch) : options.fetch,
    }
  }

  async function exchange<T>(
    request: RawRequest,
    call: Traits,
    requestOptions: RequestOptions | undefined,
    read: (response: Response) => Promise<T>,
  ): Promise<T> {
    // The answer to a raw request is its caller's to read, so it comes as it is.
    const accept = options.sentenceKeys && 'access' in call && { Accept: `${keyedJson}, */*` }
    const headers = { ...headersOf(options), ...accept, ...request.headers }
    try {
      return await send({ ...request, headers }, sendingOf(call, requestOptions), read)
    } catch (error) {
      const wasSignedIn = call.access !== 'anyone'
      if (wasSignedIn && isVelinError(error, 'unauthenticated')) options.onUnauthenticated?.()
      throw error
    }
  }

  async function assertUnderstood(call: Call, input: object): Promise<void> {
    const needed = call.needs?.(input as never)
    if (needed && !(await client.capabilities())?.features.includes(needed)) throw unsupported()
  }

  async function assertDraws(call: Call, { id, name, elements }: Partial<Display>): Promise<void> {
    if (!elements || !laterUseIn(elements) || (await client.supports('displays.map'))) return
    const stored = id && call === contract.displays.edit && (await client.displays.get({ id }))
    const { refuseLaterElements } = await import('./kept-elements.ts')
    refuseLaterElements(`${name ?? id}`, elements, stored ? stored.elements : {})
  }

  async function answer(call: Call, input: object, given?: RequestOptions): Promise<unknown> {
    const { returns } = call
    const request = buildRequest(call, input)
    // A server that does not know a dry run would ignore the parameter, and make the change.
    if ('dryRun' in input && input.dryRun && !(await client.supports('dryRun'))) throw unsupported()
    await assertUnderstood(call, input)
    const savesDevice = call === contract.devices.add || call === contract.devices.edit
    if (savesDevice) await assertKeepsDevices(client, [input])
    await assertKept(client, input)
    await assertDraws(call, input)
    return exchange(request, call, given, async (response) => {
      if (returns && 'bytes' in returns) return response
      const text = await response.text()
      return returns && !('stream' in returns) ? decodeAnswer(returns, text) : undefined
    })
  }

  async function* stream(call: Call, item: z.ZodType, input: object, given?: RequestOptions) {
    await assertUnderstood(call, input)
    await assertKept(client, input)
    await assertDraws(call, input)
    const response = await exchange(buildRequest(call, input), call, given, async (open) => open)
    try {
      yield* decodeLines(item, response)
    } catch (error) {
      throw connectionError(error, sendingOf(call, given))
    }
  }

  function methodOf(call: Call): (input?: object, given?: RequestOptions) => unknown {
    const { returns } = call
    return (input = {}, given) =>
      returns && 'stream' in returns
        ? stream(call, returns.stream, input, given)
        : answer(call, input, given)
  }

  async function askCapabilities(): Promise<Capabilities | null> {
    try {
      return await client.server.capabilities()
    } catch (error) {
      const isAbsent =
        isVelinError(error, 'unsupported', 'bad-response') ||
        isVelinError(error, 'not-found', 'unauthenticated', 'forbidden', 'invalid')
      if (isAbsent) return null
      known.asked = undefined
      throw error
    }
  }

  const client: VelinClient = Object.assign(methodsBy(methodOf), {
    apiUrl,
    clock,
    forProject: (project) => client.with({ project }),
    with: (changed) => clientOf({ ...options, clock, ...changed }, known),
    capabilities() {
      known.asked ??= askCapabilities()
      return known.asked
    },
    supports: async (feature) => (await client.capabilities())?.features.includes(feature) ?? false,
    request: (request, given) => exchange(request, request, given, async (response) => response),
  } satisfies Omit<VelinClient, keyof Methods>)
  return client
}

/** Makes a client for a server. */
export function createClient(options: ClientOptions): VelinClient {
  return clientOf(options, {})
}

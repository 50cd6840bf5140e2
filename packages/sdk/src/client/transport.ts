import { createFetch, FetchError } from 'ofetch'
import {
  type ErrorCode,
  errorOf,
  errorStatuses,
  isVelinError,
  sentenceOf,
  type VelinError,
} from '../domain/errors.ts'
import { aboutClient } from '../sentences/catalogues/client.ts'
import { withKey } from '../sentences/keys.ts'
import { sentenceHeader } from '../sentences/transport.ts'
import type { RawRequest } from './request.ts'
import type { ServerClock } from './server-clock.ts'

/** How one request is sent. */
export interface Sending {
  apiUrl: string
  clock?: ServerClock
  signal?: AbortSignal
  /** Milliseconds until `read` must be done, retries included. 0 waits for ever. */
  timeout: number
  retries: number
  fetch?: typeof fetch
}

const statusCodes: Partial<Record<number, ErrorCode>> = {
  409: 'conflict',
  405: 'not-found',
  502: 'unavailable',
  504: 'unavailable',
}

function codeOf({ status, headers }: Response): ErrorCode {
  const known = Object.entries(errorStatuses) as [ErrorCode, number][]
  const named = known.find(([code]) => code === headers.get('Velin-Error'))
  const usual = known.find(([, codeStatus]) => codeStatus === status)
  return named?.[0] ?? statusCodes[status] ?? usual?.[0] ?? (status < 500 ? 'invalid' : 'internal')
}

async function refusalIn(response: Response, { path }: RawRequest): Promise<VelinError> {
  const { status, headers } = response
  const code = codeOf(response)
  const body = (await response.text()).trim()
  if (code === 'not-found' && path.startsWith('/v1/') && !headers.has('Velin-Error')) {
    return unsupported()
  }
  const isPage = headers.get('Content-Type')?.includes('html')
  const message =
    body && !isPage ? withKey(body, headers.get(sentenceHeader)) : aboutClient.status({ status })
  const retryAfter = Number(headers.get('Retry-After')) || undefined
  return errorOf(code, message, { status, retryAfter })
}

/** The error for something that the server at hand cannot do. */
export function unsupported(): VelinError {
  const message = aboutClient.unsupported()
  return errorOf('unsupported', message)
}

function deepestCause(error: unknown): unknown {
  if (error instanceof AggregateError) return deepestCause(error.errors[0])
  return error instanceof Error && error.cause ? deepestCause(error.cause) : error
}

/** Turns whatever a fetch or the reading of its body threw into a `VelinError`. */
export function connectionError(error: unknown, { apiUrl, signal }: Sending): VelinError {
  if (signal?.aborted) return errorOf('cancelled', aboutClient.cancelled(), { cause: error })
  if (isVelinError(error)) return error
  const message = aboutClient.connectionFailed({
    url: apiUrl,
    cause: sentenceOf(deepestCause(error)),
  })
  return errorOf('network', message, { cause: error })
}

/** Sends a request and gives a successful response to `read`. Every failure is a `VelinError`. */
export async function send<T>(
  request: RawRequest,
  sending: Sending,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const { apiUrl, signal, timeout, retries } = sending
  const deadline = new AbortController()
  const timer = timeout > 0 ? setTimeout(() => deadline.abort(), timeout) : undefined
  try {
    const response = await createFetch({ fetch: sending.fetch ?? globalThis.fetch, Headers })
      .raw(apiUrl + request.path, {
        method: request.method,
        headers: request.headers,
        body: request.body,
        responseType: 'stream',
        signal: signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal,
        onResponse: ({ response }) => sending.clock?.learn(response),
        retry: retries,
        // ofetch counts a lost connection as status 500.
        retryStatusCodes: [500, 502, 503, 504],
        retryDelay: ({ options }) => 100 * 2 ** (retries - Number(options.retry)),
      })
      .catch(async (error: unknown) => {
        if (error instanceof FetchError && error.response) {
          throw await refusalIn(error.response, request)
        }
        throw error
      })
    return await read(response)
  } catch (error) {
    if (!deadline.signal.aborted) throw connectionError(error, sending)
    const message = aboutClient.timedOut({ url: apiUrl, seconds: timeout / 1000 })
    throw errorOf('timeout', message, { cause: error })
  } finally {
    clearTimeout(timer)
  }
}

import { aboutClient } from '../sentences/catalogues/client.ts'

/** The first message on a stream's socket, from the server. The body follows as binary messages. */
interface SocketHead {
  status: number
  headers: Record<string, string>
}

/** A browser may itself put a socket off for five seconds, after others have failed. */
const openingTime = 10_000

/** An open socket, or nothing where the server, a proxy or the page's policy does not allow one. */
function openSocket(url: string, signal: AbortSignal): Promise<WebSocket | undefined> {
  return new Promise<WebSocket | undefined>((resolve) => {
    const socket = new WebSocket(url.replace(/^http/i, 'ws'))
    const close = (): void => socket.close()
    const timer = setTimeout(close, openingTime)
    socket.binaryType = 'arraybuffer'
    // Every error is followed by a close, but outside a browser one with no listener is thrown.
    socket.onerror = () => {}
    signal.addEventListener('abort', close)
    socket.addEventListener('open', () => {
      clearTimeout(timer)
      resolve(socket)
    })
    socket.addEventListener('close', () => {
      clearTimeout(timer)
      signal.removeEventListener('abort', close)
      resolve(undefined)
    })
  }).catch(() => undefined)
}

function responseOn(socket: WebSocket): Promise<Response> {
  return new Promise((resolve, reject) => {
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        socket.onmessage = ({ data }) => {
          if (typeof data === 'string') resolve(new Response(body, JSON.parse(data) as SocketHead))
          else controller.enqueue(new Uint8Array(data))
        }
        socket.onclose = ({ code }) => {
          const broken = new Error(aboutClient.brokenOff())
          reject(broken)
          if (code === 1000) controller.close()
          else controller.error(broken)
        }
      },
      cancel() {
        socket.onmessage = null
        socket.onclose = null
        socket.close()
      },
    })
  })
}

/**
 * A `fetch` that reads a stream over a WebSocket, and falls back on `plain`. A browser allows six
 * connections to a server for all of its windows together, and does not count sockets among them.
 */
export function socketFetch(plain: typeof fetch): typeof fetch {
  return async (url, request) => {
    const headers = new Headers(request?.headers)
    const signal = request?.signal ?? new AbortController().signal
    signal.throwIfAborted()
    const hasToken = headers.get('Authorization')?.startsWith('Bearer ')
    const socket = hasToken ? await openSocket(String(url), signal) : undefined
    if (!socket) return plain(url, request)
    socket.send(JSON.stringify(Object.fromEntries(headers)))
    return responseOn(socket)
  }
}

import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { type Duplex, duplexPair } from 'node:stream'
import { Server as TlsServer } from 'node:tls'
import { listCalls } from '@velin/sdk'
import type { FastifyInstance } from 'fastify'
import { type WebSocket, WebSocketServer } from 'ws'
import * as z from 'zod'
import { second } from '../../platform/time.ts'

const greetingTime = 10 * second
const farewellTime = second

/**
 * What a request would have had as headers. Any page may open a socket, whatever its origin, so it
 * takes a token and never a password that could be guessed.
 */
const greeting = z.object({
  authorization: z.string().startsWith('Bearer '),
  accept: z.string().optional(),
  'current-project': z.string().optional(),
  'velin-view-as': z.string().optional(),
})

const streamPaths = listCalls()
  .filter(({ method, returns }) => method === 'GET' && returns && 'stream' in returns)
  .map(({ path }) => new RegExp(`^/api${path.replace(/:\w+/g, '[^/?]+')}(\\?|$)`))

function asksForSocket({ url = '', headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket' && streamPaths.some((at) => at.test(url))
}

function serveHttp({ server }: FastifyInstance, connection: Duplex): void {
  server.emit(server instanceof TlsServer ? 'secureConnection' : 'connection', connection)
}

/** A request's head without its offer to change protocols. */
function headWithoutUpgrade({
  method,
  url,
  httpVersion,
  headersDistinct,
}: IncomingMessage): Buffer {
  const lines = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`))
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${lines.join('')}\r\n`, 'latin1')
}

/** Makes the socket's request to this same server, so that it meets every rule that any other does. */
async function relay(app: FastifyInstance, socket: WebSocket, opening: IncomingMessage) {
  const [message] = await once(socket, 'message', { signal: AbortSignal.timeout(greetingTime) })
  const forwardedFor = opening.headers['x-forwarded-for']
  const headers = {
    ...greeting.parse(JSON.parse(String(message))),
    ...(forwardedFor && { 'x-forwarded-for': forwardedFor }),
  }
  const [near, far] = duplexPair()
  near.on('close', () => far.destroy())
  // What the server wrote last is still to be read.
  far.on('close', () => near.push(null))
  socket.on('close', () => near.destroy())
  serveHttp(app, Object.assign(far, { remoteAddress: opening.socket.remoteAddress }))

  const asking = request({ path: opening.url, headers, createConnection: () => near })
  const [answer] = (await once(asking.end(), 'response')) as [IncomingMessage]
  asking.on('error', () => socket.terminate())
  socket.send(JSON.stringify({ status: answer.statusCode, headers: answer.headers }))
  for await (const chunk of answer) await new Promise((sent) => socket.send(chunk, sent))
  socket.close(1000)
}

/** Lets every stream be read over a WebSocket too, at the same address. */
export function addStreamSockets(app: FastifyInstance): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 16_384 })

  app.server.on('upgrade', (opening, connection, rest) => {
    if (!asksForSocket(opening)) {
      // Node hands over every offer, and some clients offer HTTP/2 with each ordinary call.
      connection.unshift(Buffer.concat([headWithoutUpgrade(opening), rest]))
      return serveHttp(app, connection)
    }
    sockets.handleUpgrade(opening, connection, rest, (socket) => {
      const cut = (): void => socket.terminate()
      relay(app, socket.on('error', cut), opening).catch(cut)
    })
  })

  app.addHook('preClose', async () => {
    sockets.close()
    setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate()
    }, farewellTime).unref()
  })
}

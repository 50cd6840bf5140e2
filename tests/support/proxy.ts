import { createServer, request as forward, type IncomingMessage } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import type { Duplex } from 'node:stream'
import { text } from 'node:stream/consumers'

export interface TestProxy {
  url: string
  /** `METHOD /path` of each request so far. */
  requests: string[]
  /** Set it to answer chosen requests with a status, or to `'drop'` their connection. */
  interfere?: (request: IncomingMessage) => number | 'drop' | undefined
  dropConnections(): void
  close(): Promise<void>
}

/**
 * A proxy in front of a server. With `onlySpecified` it stands for a server that has only the 81
 * calls: it hides `/api/v1`, gives no token at login, and ignores `dryRun`. Without `sockets` it lets
 * no WebSocket through. It denies the features in `without`, as an older Velin would.
 */
export async function startProxy(
  target: string,
  { onlySpecified = true, sockets = true, without = [] as string[] } = {},
): Promise<TestProxy> {
  const server = createServer((request, response) => {
    proxy.requests.push(`${request.method} ${request.url}`)
    const isHidden = onlySpecified && request.url?.startsWith('/api/v1')
    const fate = isHidden ? 404 : proxy.interfere?.(request)
    if (fate === 'drop') return void request.destroy()
    if (fate) return void response.writeHead(fate).end(`The proxy answered ${fate}.`)

    const { method, headers, url = '' } = request
    const path = onlySpecified ? url.replace(/dryRun=\w+/, '') : url
    const upstream = forward(target, { method, headers, path, agent: false }, async (answer) => {
      const { statusCode = 502 } = answer
      if (onlySpecified && path.endsWith('/authadmin/login') && statusCode === 200) {
        const { token: _token, tokenExpires: _expires, ...admin } = JSON.parse(await text(answer))
        response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(admin))
        return
      }
      if (without.length > 0 && path.endsWith('/v1/capabilities')) {
        const all = JSON.parse(await text(answer))
        const features = all.features.filter((name: string) => !without.includes(name))
        response.writeHead(200, { 'Content-Type': 'application/json' })
        response.end(JSON.stringify({ ...all, features }))
        return
      }
      response.writeHead(statusCode, answer.headers).flushHeaders()
      answer.on('error', () => response.destroy()).pipe(response)
    })
    response.on('close', () => upstream.destroy())
    request.pipe(upstream.on('error', () => response.destroy()))
  })
  const tunnels = new Set<Duplex>()
  server.on('upgrade', (request, socket) => {
    proxy.requests.push(`${request.method} ${request.url}`)
    if (!sockets || onlySpecified || proxy.interfere?.(request)) return void socket.destroy()
    const upstream = connect(Number(new URL(target).port), '127.0.0.1')
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`)
    upstream.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`)
    tunnels.add(socket.on('close', () => upstream.destroy()).on('error', () => {}))
    socket.pipe(upstream.on('error', () => socket.destroy())).pipe(socket)
  })
  function dropConnections(): void {
    server.closeAllConnections()
    for (const tunnel of tunnels) tunnel.destroy()
  }
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))

  const proxy: TestProxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    dropConnections,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        dropConnections()
      }),
  }
  return proxy
}

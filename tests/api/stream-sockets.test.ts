import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { createClient } from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { WebSocket } from 'ws'
import { addAccount } from '../support/seed.ts'
import { firstAdmin, startServer } from '../support/server.ts'
import { addStation } from '../support/station.ts'

describe('a stream over a WebSocket', () => {
  let server
  let root
  let station
  const noRequests = () => Promise.reject(new Error('It fell back on a request.'))
  const valuesFor = (token, options) =>
    createClient({
      url: server.url,
      credentials: { token },
      project: station.projectId,
      sockets: true,
      fetch: noRequests,
    })
      .values.watch({}, options)
      [Symbol.asyncIterator]()

  beforeAll(async () => {
    vi.stubGlobal('WebSocket', WebSocket)
    server = await startServer()
    root = await server.signIn()
    station = await addStation(server, root.client)
  })
  afterAll(() => server.stop())

  it('gives what the route gives, and is refused as the route is', async () => {
    const plain = station.project.values.watch()[Symbol.asyncIterator]()
    const stop = new AbortController()
    const socket = valuesFor(root.token, { signal: stop.signal })
    expect(await socket.next()).toEqual(await plain.next())
    await plain.return()
    stop.abort()
    await expect(socket.next()).rejects.toMatchObject({ code: 'cancelled' })
    await expect(valuesFor('wrong').next()).rejects.toMatchObject({ code: 'unauthenticated' })
    const stranger = await server.signIn(await addAccount(root.client, 'admins'))
    await expect(valuesFor(stranger.token).next()).rejects.toMatchObject({ code: 'forbidden' })
  })

  it('ends when its sign-in does', async () => {
    const { client, token } = await server.signIn()
    const values = valuesFor(token)
    await values.next()
    await client.session.end()
    await expect(values.next()).rejects.toMatchObject({ code: 'unauthenticated' })
  })

  it.each([
    ['no JSON', 'hello'],
    ['a password', JSON.stringify({ authorization: `Basic ${btoa('root:correct horse')}` })],
    ['a line break', JSON.stringify({ authorization: 'Bearer a\r\nX: y' })],
    ['too much', 'x'.repeat(20_000)],
  ])('is closed unanswered after a greeting with %s', async (_, greeting) => {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/v1/values/stream`)
    const received = []
    socket.on('message', (message) => received.push(message))
    await once(socket, 'open')
    socket.send(greeting)
    await once(socket, 'close')
    expect(received).toEqual([])
    expect(await root.client.server.health()).toMatchObject({ status: 'ok' })
  })

  it('leaves alone a call that offers HTTP/2, as those of Java do', async () => {
    const headers = {
      Connection: 'Upgrade, HTTP2-Settings',
      Upgrade: 'h2c',
      'HTTP2-Settings': '',
      'Content-Type': 'application/json',
    }
    const login = { ...firstAdmin, password: btoa(firstAdmin.password) }
    const asking = request(`${server.url}/api/authadmin/login`, { method: 'POST', headers })
    const [answer] = await once(asking.end(JSON.stringify(login)), 'response')
    expect(JSON.parse(await text(answer))).toMatchObject({ adminname: 'root' })
  })

  it('is told when the server stops, and holds no stop up', async () => {
    const values = valuesFor(root.token)
    await values.next()
    const mute = new WebSocket(`${server.url.replace('http', 'ws')}/api/v1/values/stream`)
    await once(mute, 'open')
    expect(await server.stop()).toBe(0)
    await expect(values.next()).rejects.toThrow('The server is stopping.')
  })
})

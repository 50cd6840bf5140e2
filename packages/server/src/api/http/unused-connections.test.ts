import { once } from 'node:events'
import { createServer } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import { watchUnusedConnections } from './unused-connections.ts'

it('closes a connection that has asked nothing, and lets a request be answered', async () => {
  const server = createServer()
  const closeUnused = watchUnusedConnections(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo
  const unused = connect(port, '127.0.0.1').resume()
  await once(server, 'connection')
  const answer = fetch(`http://127.0.0.1:${port}`)
  const [, response] = await once(server, 'request')

  closeUnused()

  await once(unused, 'close')
  response.end('whole')
  expect(await (await answer).text()).toBe('whole')
})

import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll } from 'vitest'
import { startProxy, type TestProxy } from '../../support/proxy.ts'
import { type ServerOptions, startServer, type TestServer } from '../../support/server.ts'

export interface Servers {
  server: TestServer
  /** The same server with only the specification's calls. */
  proxy: TestProxy
  /** The API as the first super admin. */
  root: VelinClient
  urlOf(kind: ServerKind): string
}

export const serverKinds = ['Velin', 'only the 81 calls'] as const
export type ServerKind = (typeof serverKinds)[number]

/** A server for the length of a suite. The fields are filled before its first test. */
export function useServers(options?: ServerOptions): Servers {
  const servers = {
    urlOf: (kind) => (kind === 'Velin' ? servers.server.url : servers.proxy.url),
  } as Servers
  beforeAll(async () => {
    servers.server = await startServer(options)
    servers.proxy = await startProxy(servers.server.url)
    servers.root = (await servers.server.signIn()).client
  })
  afterAll(async () => {
    await servers.proxy?.close()
    await servers.server?.stop('SIGKILL')
  })
  return servers
}

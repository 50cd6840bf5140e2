import type { AddressInfo } from 'node:net'
import { messageOf, VelinError } from '@velin/sdk'
import { hostAndPort } from '@velin/sdk/internal'
import type { FastifyInstance } from 'fastify'
import { version } from '../package.json'
import {
  ensureFirstAdmin,
  type FirstAdmin,
  localToken,
  recoverAdmin,
} from './accounts/local-access.ts'
import { Workers } from './api/calls/workers.ts'
import { createApp } from './api/http/app.ts'
import { watchUnusedConnections } from './api/http/unused-connections.ts'
import { collectMetrics } from './api/metrics.ts'
import { leadAroundRestores } from './backups/handover.ts'
import { startRuntime } from './plant/runtime/index.ts'
import { cannotStart } from './platform/cannot-start.ts'
import { watchDisk } from './platform/disk/watch.ts'
import {
  type Environment,
  type Flags,
  readSettings,
  type Settings,
} from './platform/settings/read-settings.ts'
import { codeOf, refusalFor } from './platform/storage/failures.ts'
import { lockDataFolder } from './platform/storage/folder-lock.ts'
import { settleDatabases } from './platform/storage/storage.ts'
import { dropLeftClaims } from './projects/claims.ts'
import { dropLeftStores } from './projects/loose-stores.ts'
import { openServices, type Services } from './projects/services.ts'

export interface RunningServer {
  url: string
  udp: { host: string; port: number }
  /** Set on the run that made the first super admin. */
  firstAdmin?: FirstAdmin
  /** A super admin's token that lasts ten minutes. */
  localToken(): Promise<string>
  /** Lets the requests under way finish, and then closes everything. */
  stop(): Promise<void>
}

const repairInterval = 10_000
const stopGrace = 30_000

async function listen(app: FastifyInstance, { host, port, tlsCert }: Settings): Promise<string> {
  try {
    await app.listen({ host, port })
  } catch (error) {
    const isTaken = codeOf(error) === 'EADDRINUSE'
    const cause = isTaken ? 'it is in use. Choose another with --port' : messageOf(error)
    throw cannotStart('conflict', `Cannot listen on port ${port} of ${host}: ${cause}.`)
  }
  const bound = (app.server.address() as AddressInfo).port
  return `${tlsCert ? 'https' : 'http'}://${hostAndPort(host, bound)}`
}

async function closeApp(app: FastifyInstance, closeUnused: () => void): Promise<void> {
  // A connection whose request ends after the close has begun would otherwise be kept alive.
  const sweeper = setInterval(() => {
    app.server.closeIdleConnections()
    closeUnused()
  }, 50)
  const deadline = setTimeout(() => app.server.closeAllConnections(), stopGrace)
  await app.close()
  clearInterval(sweeper)
  clearTimeout(deadline)
}

function open(settings: Settings): ReturnType<typeof openServices> {
  return openServices(settings).catch((error) => {
    if (error instanceof VelinError) throw error
    throw cannotStart('unavailable', `The database cannot be opened: ${messageOf(error)}.`)
  })
}

function keepRepairing({ projects, log }: Services): () => void {
  const timer = setInterval(() => {
    projects.repair().catch((error) => refusalFor(error) ?? log.error(messageOf(error)))
  }, repairInterval)
  return () => clearInterval(timer)
}

/** Starts the server. If a part fails to start, those before it are stopped again. */
export async function startServer(flags: Flags, env: Environment): Promise<RunningServer> {
  const settings = readSettings(flags, env)
  const started: (() => unknown)[] = [lockDataFolder(settings.data)]
  async function stop(): Promise<void> {
    for (const stopPart of started.splice(0).reverse()) await stopPart()
  }

  try {
    await settleDatabases(settings)
    started.push(() => settleDatabases(settings))
    const services = await open(settings)
    started.push(services.close, () => services.log.info('Velin has stopped'))
    await dropLeftClaims(services.storage)
    await dropLeftStores(services.storage)
    await services.projects.repair()
    started.push(keepRepairing(services))

    const storage = { ...services.storage, lead: leadAroundRestores(services) }
    const runtime = await startRuntime({ ...services, storage })
    started.push(runtime.stop)
    started.push(await watchDisk(services))
    collectMetrics(storage, runtime.counters)
    settings.udpPort = runtime.udp.port
    const workers = new Workers(settings)
    started.push(() => workers.stop())
    const app = await createApp(services, workers)
    const closeUnused = watchUnusedConnections(app.server)
    started.push(() => closeApp(app, closeUnused))
    const url = await listen(app, settings)

    // Last, so that a start which fails never swallows the only showing of the password.
    const firstAdmin = await ensureFirstAdmin(services)
    services.log.info('Velin has started', { version, url })
    return { url, udp: runtime.udp, firstAdmin, localToken: () => localToken(services), stop }
  } catch (error) {
    await stop()
    throw error
  }
}

/** Gives an admin a new random password. It needs the server's data, and works while it runs. */
export async function recoverPassword(
  flags: Flags,
  env: Environment,
  adminName: string,
): Promise<string> {
  const services = await open(readSettings(flags, env))
  try {
    return await recoverAdmin(services, adminName)
  } finally {
    await services.close()
  }
}

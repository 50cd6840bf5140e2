import { fileURLToPath } from 'node:url'
import {
  applyFolder,
  createClient,
  outcomeOf,
  type Project,
  projectStatus,
  type VelinClient,
} from '@velin/sdk'
import { protocolOf, randomPassword } from '@velin/sdk/internal'
import { readProjectFolder } from '@velin/sdk/node'
import type { RunningServer } from '@velin/server'
import type { Context } from '../../framework/context.ts'
import { findDevice } from '../../framework/find.ts'
import { simulate } from '../../simulator/simulate.ts'

const demo = {
  database: 'velin_demo',
  username: 'operator',
  /** May view, command, and see alarms, events and trends. */
  level: 2,
  alarm: 'BOILERS.K2.FAULT',
  silentDevice: 'WELL',
  /** Seconds, so that a newcomer need not wait to see it fall silent. */
  silentTimeout: 15,
}

/** A demo that is ready to play. */
export interface Demo {
  /** What to tell the newcomer. */
  lines: string[]
  /** Runs until the server is told to stop. */
  play(): Promise<void>
}

async function findDemo(client: VelinClient): Promise<Project | undefined> {
  return (await client.projects.list()).find(({ database }) => database === demo.database)
}

/** Loads the example plant, and gives the password of its user. */
async function loadPlant(client: VelinClient): Promise<string> {
  // The built command lies in `dist`, beside `examples`.
  const folder = readProjectFolder(fileURLToPath(new URL('../examples/plant', import.meta.url)))
  const added = await client.projects.add({ name: 'Demo', database: demo.database })
  const project = client.with({ project: added?.id })
  await outcomeOf(applyFolder(project, folder, { yes: true }))
  const silent = await findDevice(project, demo.silentDevice)
  if (silent.timeout > demo.silentTimeout)
    await project.devices.edit({ ...silent, timeout: demo.silentTimeout })
  await project.projects.setStatus({ status: projectStatus.active })

  const { username, level } = demo
  const password = randomPassword()
  await client.users.register({
    username,
    password,
    name: 'Demo operator',
    email: 'demo@example.com',
  })
  const { user } = await project.members.addUser({ username })
  await project.members.setRights({ userId: user.id, level })
  return password
}

async function play({ output, signal }: Context, client: VelinClient, udp: RunningServer['udp']) {
  // The newcomer may have removed either since the first run.
  const [devices, alarms] = await Promise.all([
    client.devices.list(),
    client.definitions.listAlarms(),
  ])
  const hasAlarm = alarms.some(({ fullVariable, active }) => active && fullVariable === demo.alarm)
  const hasSilent = devices.some(
    (device) => protocolOf(device).name === 'udp' && device.shortname === demo.silentDevice,
  )
  await simulate(client, {
    host: reachable(udp.host),
    port: udp.port,
    alarms: hasAlarm ? [demo.alarm] : [],
    silent: hasSilent ? [demo.silentDevice] : [],
    signal,
    note: (message) => output.note(`Demo: ${message}`),
    warn: (message) => output.warn(`Demo: ${message}`),
  })
}

/** A server that listens on every address is reached on loopback. */
function reachable(hostOrUrl: string): string {
  return hostOrUrl.replace(
    /(^|\/\/)(0\.0\.0\.0|\[::\]|::$)/,
    (_, before: string) => `${before}127.0.0.1`,
  )
}

/** Loads the example plant into a new store. In an older one it finds it, unless it was deleted. */
export async function prepareDemo(
  context: Context,
  server: RunningServer,
): Promise<Demo | undefined> {
  const credentials = { token: await server.localToken() }
  const client = createClient({ url: reachable(server.url), credentials })
  const password = server.firstAdmin && (await loadPlant(client))
  const project = await findDemo(client)
  if (!project) return undefined
  const signIn = password ? ` (user ${demo.username}, password ${password})` : ''
  return {
    lines: [
      `The devices of "${project.name}" are simulated. ${demo.silentDevice} stays silent on purpose.`,
      `See the plant as its operator at ${server.url}/runner${signIn}`,
    ],
    play: () => play(context, client.forProject(project.id), server.udp),
  }
}

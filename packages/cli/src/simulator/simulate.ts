import { createSocket, type Socket } from 'node:dgram'
import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Device,
  type DeviceVariable,
  isComputed,
  messageOf,
  nameKey,
  typeSizes,
  type VelinClient,
} from '@velin/sdk'
import { protocolOf, withoutComputed } from '@velin/sdk/internal'
import { CommandError, exitCodes, UsageError } from '../framework/exit.ts'
import { deviceKind, pick } from '../framework/find.ts'
import { UnknownName } from '../framework/unknown-name.ts'
import { plural } from '../output/text.ts'
import { Controller, type Fault } from './controller.ts'
import type { TypedVariable } from './signals.ts'

export interface SimulationOptions {
  /** Where the server takes datagrams. */
  host: string
  port: number
  /** Milliseconds between a device's reports. 1,000 by default. */
  interval?: number
  /** It ends after so many reports. */
  rounds?: number
  /** Shortnames. By default, every device that is not polled. */
  devices?: string[]
  /** Shortnames of devices that report once, and never again. */
  silent?: string[]
  /** Full names of variables whose alarm is on. */
  alarms?: string[]
  /** Faulty datagrams that the first device sends with each report. */
  faults?: Fault[]
  /** Keys in hex, by the `nameKey` of a shortname. */
  keys?: ReadonlyMap<string, string>
  signal: AbortSignal
  /** Told of the start, and of each command. */
  note(message: string): void
  warn(message: string): void
}

interface Player {
  controller: Controller
  socket: Socket
  isSilent: boolean
}

function isTyped(variable: DeviceVariable): variable is TypedVariable {
  return variable.type in typeSizes || /^STRING\[\d+\]$/.test(variable.type)
}

async function chooseDevices(client: VelinClient, options: SimulationOptions): Promise<Device[]> {
  const [all, statuses] = await Promise.all([client.devices.list(), client.deviceStatus.list()])
  const keyed = new Set(statuses.filter(({ hasKey }) => hasKey).map(({ deviceId }) => deviceId))
  const named = (options.devices ?? []).map((name) => pick(all, name, deviceKind))
  const chosen = [...new Set(named.length > 0 ? named : all)].filter((device) => {
    const lacksKey = keyed.has(device.id) && !options.keys?.has(nameKey(device.shortname))
    const { name, title } = protocolOf(device)
    const isPolled = name !== 'udp'
    if (isPolled) options.warn(`${device.shortname} is left out: it is polled over ${title}.`)
    else if (lacksKey) options.warn(`${device.shortname} is left out: its key was not given.`)
    return !isPolled && !lacksKey
  })
  if (chosen.length > 0) return chosen
  throw new CommandError('There is no device to simulate.', { hint: 'velin device upload FOLDER' })
}

async function loadControllers(
  client: VelinClient,
  devices: Device[],
  { alarms = [], keys, signal }: SimulationOptions,
): Promise<Map<Device, Controller>> {
  const unmatched = new Map(alarms.map((name) => [nameKey(name), name]))
  const controllers = new Map<Device, Controller>()
  for (const device of devices) {
    const all = await client.definitions.listVariables({ deviceId: device.id }, { signal })
    const computed = all.find((one) => isComputed(one) && unmatched.has(nameKey(one.variable)))
    if (computed) {
      const cause = `${computed.variable} is computed, as ${computed.expression}, so no device sends it.`
      throw new UsageError(cause, 'give --alarm the alarm of one of its inputs')
    }
    const variables = withoutComputed(all)
    const alarmed = variables.filter((one) => one.alarm && unmatched.delete(nameKey(one.variable)))
    const controller = new Controller(device, variables.filter(isTyped), {
      key: keys?.get(nameKey(device.shortname)),
      isInAlarm: (name) => alarmed.some(({ variable }) => variable === name),
    })
    controllers.set(device, controller)
  }
  const [missing] = unmatched.values()
  if (missing === undefined) return controllers
  const details = { hint: 'velin alarm list', exitCode: exitCodes.usage, code: 'usage' }
  throw new UnknownName(
    `No simulated device has the alarm "${missing}".`,
    { kind: 'variable', name: missing },
    details,
  )
}

/** The sockets of a simulation. Devices with one address and port share one. */
class Sockets {
  readonly #family: number
  readonly #open = new Map<string, Socket>()

  constructor(family: number) {
    this.#family = family
  }

  async at(address: string | undefined, port: number): Promise<Socket> {
    const key = `${address} ${port}`
    const known = this.#open.get(key)
    if (known) return known
    const socket = createSocket(this.#family === 6 ? 'udp6' : 'udp4').setMaxListeners(0)
    try {
      await once(socket.bind({ address, port }), 'listening')
    } catch (error) {
      socket.close()
      throw error
    }
    // A datagram that cannot be sent is reported through its own callback.
    socket.on('error', () => {})
    this.#open.set(key, socket)
    return socket
  }

  close(): void {
    for (const socket of this.#open.values()) socket.close()
  }
}

function send(socket: Socket, bytes: Uint8Array, port: number, address: string): Promise<void> {
  return new Promise((resolve, reject) =>
    socket.send(bytes, port, address, (error) => (error ? reject(error) : resolve())),
  )
}

/** A device that can be sent commands listens on its own port, and sends from its static IP. */
async function socketFor(
  device: Device,
  sockets: Sockets,
  loopback: string | undefined,
  { keys, warn }: SimulationOptions,
): Promise<Socket> {
  const { shortname, ipAddress, port } = device
  const takesCommands = ipAddress !== '' || keys?.has(nameKey(shortname))
  if (!takesCommands) return sockets.at(loopback, 0)
  const address = ipAddress || loopback
  try {
    return await sockets.at(address, port)
  } catch (error) {
    warn(`${shortname} takes no commands: ${messageOf(error)}.`)
  }
  return sockets.at(address, 0).catch(() => {
    warn(`${shortname} will be refused: its static IP ${ipAddress} is not this machine's.`)
    return sockets.at(loopback, 0)
  })
}

function obeyCommands(
  { controller, socket }: Player,
  report: () => void,
  note: (text: string) => void,
): void {
  socket.on('message', (bytes, sender) => {
    const obeyed = controller.obey(bytes)
    if (!obeyed) return
    socket.send(obeyed.answer, sender.port, sender.address)
    note(`${controller.device.shortname} ${obeyed.done}.`)
    report()
  })
}

/** Plays a project's devices over UDP, until the signal or the last round. */
export async function simulate(client: VelinClient, options: SimulationOptions): Promise<void> {
  const { port, interval = 1000, rounds = Infinity, signal } = options
  const devices = await chooseDevices(client, options)
  const silent = (options.silent ?? []).map((name) => pick(devices, name, deviceKind))
  const controllers = await loadControllers(client, devices, options)
  const { address, family } = await lookup(options.host)
  const isLoopback = address.startsWith('127.') || address === '::1'
  const loopback = family === 6 ? '::1' : '127.0.0.1'
  const sockets = new Sockets(family)

  async function report({ controller, socket }: Player, faults: Fault[] = []): Promise<void> {
    const faulty = faults.map((fault) => controller.faulty(fault))
    for (const bytes of [...controller.report(Date.now()), ...faulty]) {
      await send(socket, bytes, port, address)
    }
  }

  try {
    const players: Player[] = []
    for (const [device, controller] of controllers) {
      const socket = await socketFor(device, sockets, isLoopback ? loopback : undefined, options)
      const player = { controller, socket, isSilent: silent.includes(device) }
      const reportNow = (): void =>
        void report(player).catch((error) => options.warn(messageOf(error)))
      if (!player.isSilent) obeyCommands(player, reportNow, options.note)
      players.push(player)
    }
    const count = plural(players.length, 'device')
    options.note(`Simulating ${count}, sending to ${options.host} port ${port}.`)
    for (let round = 1; round <= rounds && !signal.aborted; round++) {
      const next = Date.now() + interval
      for (const [index, player] of players.entries()) {
        if (round === 1 || !player.isSilent) await report(player, index === 0 ? options.faults : [])
      }
      if (round < rounds)
        await sleep(Math.max(0, next - Date.now()), null, { signal }).catch(() => {})
    }
  } finally {
    sockets.close()
  }
}

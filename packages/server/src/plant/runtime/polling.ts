import { isDeepStrictEqual } from 'node:util'
import { type CommandResult, type DeviceRecord, readValue } from '@velin/sdk'
import { runtimeClock } from '../../platform/clock.ts'
import { allowedAddressOf } from '../../projects/addresses.ts'
import type { Services } from '../../projects/services.ts'
import { timeLeft, tooLate } from '../commands/command-stamp.ts'
import { openModbusSource } from '../protocols/modbus/source.ts'
import { formatSender, refuse } from '../protocols/udp/receiver.ts'
import type { RefusalLog } from '../protocols/udp/refusal-log.ts'
import type { WriteRequest } from './messages.ts'
import type { PolledDevice, Source, SourceLink } from './source.ts'
import type { TrackedDevice } from './tracked-device.ts'

interface Running {
  polled: PolledDevice
  source: Source
}

/** The sources of the polled devices. */
export class Polling {
  readonly #services: Services
  readonly #refusals: RefusalLog
  readonly #running = new Map<TrackedDevice, Running>()

  constructor(services: Services, refusals: RefusalLog) {
    this.#services = services
    this.#refusals = refusals
  }

  /** Starts, restarts or stops a device's source to suit its record. */
  follow(device: TrackedDevice, record: DeviceRecord): void {
    const { polling } = record
    if (!polling) {
      this.stop(device)
      return
    }
    const variables = record.variables.map(({ name, type, address }) => ({ name, type, address }))
    const polled = { polling, variables }
    if (isDeepStrictEqual(polled, this.#running.get(device)?.polled)) return
    this.stop(device)
    this.#running.set(device, {
      polled,
      source: openModbusSource(polled, this.#linkOf(device, polled)),
    })
  }

  stop(device: TrackedDevice): void {
    this.#running.get(device)?.source.stop()
    this.#running.delete(device)
  }

  /** Connects a project's devices anew, so that each address is checked again. */
  reconnect(projectId: number): void {
    for (const [device, running] of this.#running) {
      if (device.project.id !== projectId) continue
      running.source.stop()
      running.source = openModbusSource(running.polled, this.#linkOf(device, running.polled))
    }
  }

  stopAll(): void {
    for (const device of this.#running.keys()) this.stop(device)
  }

  async write(device: TrackedDevice | undefined, request: WriteRequest): Promise<CommandResult> {
    const running = device && this.#running.get(device)
    const type = running?.polled.variables[request.index]?.type
    if (!type || device?.reception.currentEtalon !== request.etalon) {
      return { outcome: 'refused', message: 'The device is being changed. Nothing was sent.' }
    }
    const patience = timeLeft(request.stamp, this.#services.settings.instance)
    if (patience <= 0) return { outcome: 'refused', message: tooLate }
    const bytes = Uint8Array.from(Buffer.from(request.bytes, 'hex'))
    const value = readValue(new DataView(bytes.buffer), 0, type)
    return running.source.write(request.index, value, patience)
  }

  #linkOf(device: TrackedDevice, { polling, variables }: PolledDevice): SourceLink {
    const peer = { address: polling.host, port: polling.port }
    return {
      resolve: (host) => allowedAddressOf(this.#services, device.project.id, host),
      deliver(values) {
        const typed = [...values].flatMap(([index, value]) => {
          const type = variables[index]?.type
          return type ? { index, type, value } : []
        })
        device.deliver(typed, peer, runtimeClock.now())
      },
      fail: (reason) => {
        const arrival = { sender: formatSender(peer), time: runtimeClock.now() }
        refuse(this.#refusals, device, { code: -3, reason }, arrival)
      },
    }
  }
}

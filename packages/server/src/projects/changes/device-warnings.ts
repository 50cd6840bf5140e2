import { isVelinError } from '@velin/sdk'
import {
  aboutChanges,
  type DeviceRecord,
  deviceWarnings,
  peerOf,
  type Renaming,
  reservationWarning,
  sentenceOf,
} from '@velin/sdk/internal'
import { inBatches } from '../../platform/storage/queries.ts'
import { allowedAddressOf } from '../addresses.ts'
import type { ChangeJob } from './job.ts'
import { Rescaled } from './rescaled.ts'

const lookupsAtOnce = 20

/** Collects what deserves a look in the devices that a change writes. */
export class DeviceWarnings {
  readonly #job: ChangeJob
  /** The shortnames of new devices, by identificator. */
  readonly #added = new Map<number, string>()
  /** The first device that is polled at each host. */
  readonly #hosts = new Map<string, string>()
  readonly #settings: string[] = []
  readonly #rescaled = new Rescaled()
  #renames: Renaming | undefined

  constructor(job: ChangeJob) {
    this.#job = job
  }

  note(before: DeviceRecord | undefined, after: DeviceRecord | undefined, renames: Renaming): void {
    if (!after) return
    if (!before) this.#added.set(after.identificator, after.shortname)
    this.#renames = renames
    if (before) this.#rescaled.note(renames.follow('device', before), after)
    this.#settings.push(...deviceWarnings(after))
    const host = peerOf(after)?.host
    // A super admin's own save of an address allows it.
    const isVouchedFor = this.#job.actor.superAdmin && host !== (before && peerOf(before)?.host)
    if (host && !isVouchedFor && !this.#hosts.has(host)) this.#hosts.set(host, after.shortname)
  }

  /** It may look hosts up, so call it outside a transaction. */
  async all(isStored: boolean): Promise<string[]> {
    if (!isStored) this.#rescaled.unstored = this.#renames
    // What follows from live values is no consequence: it must not change a plan's fingerprint.
    const alarms = (await this.#job.foreseeAlarms?.(this.#rescaled)) ?? []
    const places = [...(await this.#reservations()), ...(await this.#forbiddenHosts())]
    return [...alarms, ...places, ...this.#settings]
  }

  async #reservations(): Promise<string[]> {
    if (this.#added.size === 0) return []
    const { system } = this.#job.services.storage
    const reservations = await system.selectFrom('reservation').selectAll().execute()
    return reservations.flatMap((reservation) => {
      const shortname = this.#added.get(reservation.identificator)
      return shortname ? [reservationWarning(shortname, reservation)] : []
    })
  }

  async #forbiddenHosts(): Promise<string[]> {
    const { services, projectId } = this.#job
    async function check([host, shortname]: [string, string]): Promise<string[]> {
      try {
        await allowedAddressOf(services, projectId, host)
        return []
      } catch (error) {
        if (!isVelinError(error)) throw error
        return [aboutChanges.notPolled({ name: shortname, cause: sentenceOf(error) })]
      }
    }
    const warnings: string[] = []
    for (const hosts of inBatches([...this.#hosts], lookupsAtOnce)) {
      warnings.push(...(await Promise.all(hosts.map(check))).flat())
    }
    return warnings
  }
}

import type { Device, DeviceStatus, VelinClient, WatchdogRow } from '@velin/sdk'
import { watchdogStateOf } from '@velin/sdk/internal'
import { plural } from '../../output/text.ts'

/** What the watchdog's own call does not tell of a device. */
export interface Details {
  longname?: string
  location?: string
  reason?: string
}

interface Reading<Thing> {
  byId: Map<number | null, Thing>
  /** What the rows were like when it was read. */
  shape: string
  at: number
}

/** In milliseconds. Names seldom change, and a reason changes mostly together with the state. */
const longestKept = { devices: 60_000, statuses: 10_000 }

const isTroubled = (row: WatchdogRow): boolean =>
  !['online', 'computed'].includes(watchdogStateOf(row))

/** A refusal from before the last message is no reason for today's silence. */
export function reasonOf(row: WatchdogRow, status: DeviceStatus | undefined): string | undefined {
  if (row.state === 'outOfService') return status?.outOfService?.reason
  if (row.exactState === 'partlyRead') return `No value for ${plural(row.unread ?? 0, 'variable')}`
  const refusal = status?.lastRefusal
  const isLatest = refusal && Number(refusal.time) >= Number(row.lastMessage)
  return row.stale && isLatest ? refusal.reason : undefined
}

async function renewed<Thing>(
  known: Reading<Thing> | undefined,
  shape: string,
  keptFor: number,
  read: () => Promise<[number, Thing][]>,
): Promise<Reading<Thing>> {
  if (known?.shape === shape && performance.now() - known.at < keptFor) return known
  return { byId: new Map(await read()), shape, at: performance.now() }
}

/** The details of one project's devices, read again only when they may have changed. */
export class ProjectDetails {
  readonly #client: VelinClient
  #devices: Reading<Device> | undefined
  #statuses: Reading<DeviceStatus> | undefined

  constructor(client: VelinClient) {
    this.#client = client
  }

  of(row: WatchdogRow): Details {
    const device = this.#devices?.byId.get(row.deviceId)
    const reason = reasonOf(row, this.#statuses?.byId.get(row.deviceId))
    return { longname: device?.longname, location: device?.location, reason }
  }

  async read(rows: readonly WatchdogRow[], signal: AbortSignal): Promise<void> {
    const client = this.#client
    const ids = rows.map(({ deviceId }) => deviceId).sort()
    this.#devices = await renewed(this.#devices, ids.join(), longestKept.devices, async () =>
      (await client.devices.list({}, { signal })).map((device) => [device.id, device]),
    )
    const troubles = rows
      .filter(isTroubled)
      .map((row) => `${row.deviceId} ${row.state} ${Number(row.outOfServiceUntil)}`)
    if (troubles.length === 0 || !(await client.supports('deviceStatus.list'))) return
    this.#statuses = await renewed(
      this.#statuses,
      troubles.join(),
      longestKept.statuses,
      async () =>
        (await client.deviceStatus.list({}, { signal })).map((status) => [status.deviceId, status]),
    )
  }
}

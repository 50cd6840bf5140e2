import type { Device, DeviceStatus } from '@velin/sdk'
import type { Column } from '../../output/columns.ts'

/** A device, with its status where that has been read. */
type Judged = Device & Partial<Pick<DeviceStatus, 'state' | 'partlyRead'>>

const stateNames = {
  online: 'Active',
  stale: 'Silent',
  neverHeard: 'Never heard',
  outOfService: 'Out of service',
}

function stateName(device: Judged): string {
  const { state, partlyRead, comStatus, lastMessage, computedCount, variableCount } = device
  if (partlyRead) return 'Partly read'
  if (computedCount === variableCount && state !== 'outOfService') return 'Computed'
  if (state || comStatus) return stateNames[state ?? 'online']
  // A server that is not Velin counts no variables, and may not tell of the last message either.
  return lastMessage || variableCount === null ? stateNames.stale : stateNames.neverHeard
}

/** Whether a device is heard, in the watchdog's words. */
export const stateColumn: Column<Judged> = {
  header: 'Status',
  value: stateName,
  tone: (device) => (['Active', 'Computed'].includes(stateName(device)) ? undefined : 'warning'),
}

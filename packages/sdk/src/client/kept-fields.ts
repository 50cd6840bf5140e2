import type { DeviceFields } from '../domain/device.ts'
import { errorOf } from '../domain/errors.ts'
import { connectionRowsUsedBy } from '../protocols/modbus/connection-settings.ts'
import { aboutConnections } from '../sentences/catalogues/connections.ts'

interface Asking {
  supports(feature: 'connections' | 'labels' | 'templates'): Promise<boolean>
}

/** An older server would answer that it has saved a device, and drop what it does not know. */
export async function assertKeepsDevices(
  client: Asking,
  devices: readonly Partial<DeviceFields>[],
): Promise<void> {
  const [used] = devices.flatMap(connectionRowsUsedBy)
  if (used && !(await client.supports('connections'))) {
    throw errorOf('unsupported', aboutConnections.cannotKeep({ setting: used.key }))
  }
  const hasLabels = devices.some(({ labels }) => Object.keys(labels ?? {}).length > 0)
  if (hasLabels && !(await client.supports('labels'))) {
    throw errorOf('unsupported', aboutConnections.cannotKeep({ setting: 'labels' }))
  }
  if (devices.some(({ template }) => template) && !(await client.supports('templates'))) {
    throw errorOf('unsupported', aboutConnections.cannotKeep({ setting: 'template' }))
  }
}

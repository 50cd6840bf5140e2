import { type ByteOrder, nameKey } from '@velin/sdk'
import { type DeviceRecord, sentName } from '@velin/sdk/internal'

/** The orders that take the place of the header's flag. */
export interface ByteOrders {
  device: ByteOrder | undefined
  /** By the key of the name that is sent, since an order is no part of the etalon and holds in any layout. */
  variables: ReadonlyMap<string, ByteOrder>
}

export function byteOrdersOf(device: Pick<DeviceRecord, 'byteOrder' | 'variables'>): ByteOrders {
  const variables = new Map<string, ByteOrder>()
  for (const variable of device.variables) {
    if (variable.byteOrder) variables.set(nameKey(sentName(variable)), variable.byteOrder)
  }
  return { device: device.byteOrder || undefined, variables }
}

import {
  type ConnectionSettings,
  defaultConnectionSettings,
} from '../protocols/modbus/connection-settings.ts'
import type { Labels } from './duty/labels.ts'
import type { deviceFields } from './fields/device-table.ts'
import { defaultsOf, type ValuesOf } from './fields/field.ts'
import { deviceRows } from './fields/views.ts'

export { defaultPolling, type Polling, type WordOrder } from '../protocols/modbus/settings.ts'
export { maxIdentificator } from './fields/device-table.ts'
export type { TypeFlag } from './type-flags.ts'

/** What an admin sets on a device, apart from its variables. */
export interface DeviceFields
  extends Omit<ValuesOf<typeof deviceFields>, 'labels' | 'template'>,
    Partial<ConnectionSettings> {
  /** What policies and selectors choose it by. An edit that leaves them out keeps them. */
  labels?: Labels
  /** The name of the template that it follows, or empty. An edit that leaves it out keeps it. */
  template?: string
}

/** The fields of a new device that need not be given. */
export const defaultDeviceFields: Readonly<
  Omit<DeviceFields, 'shortname' | 'identificator' | 'port'>
> = { ...defaultsOf<ValuesOf<typeof deviceFields>>(deviceRows), ...defaultConnectionSettings }

import { type Device, type DeviceVariable, definitionKinds, formatEtalon } from '@velin/sdk'
import { connectionRows, describePolling, deviceRows, labelTexts } from '@velin/sdk/internal'
import { listedColumns } from '../../fields/columns.ts'
import type { Column } from '../../output/columns.ts'
import { stateColumn } from './state.ts'

/** What every table of devices shows. */
export const deviceColumns: Column<Device>[] = [
  ...listedColumns(deviceRows),
  { header: 'Ident', value: (device) => device.identificator, align: 'right' },
  stateColumn,
]

export const labelsColumn: Column<Device> = {
  header: 'Labels',
  value: ({ labels }) => labelTexts(labels),
}

/** How a device is polled, in one line. */
export function pollingText({ polling, connection }: Device): string | null {
  return polling && describePolling(polling, connection)
}

/** The settings of a polled device that `pollingText` leaves out. Their times may be fractions. */
export const connectionColumns: Column<Device>[] = connectionRows
  .filter(({ key }) => key !== 'connection')
  .map(({ key, label, unit }) => ({
    header: label.en,
    value: ({ [key]: value }) => (unit && typeof value === 'number' ? `${value} ${unit}` : value),
  }))

export const variableColumns = {
  variable: { header: 'Variable', value: (row) => row.variable },
  type: { header: 'Type', value: (row) => row.type },
  address: { header: 'Address', value: (row) => row.address },
  definedAs: { header: 'Defined as', value: (row) => definitionKinds.filter((kind) => row[kind]) },
  description: { header: 'Description', value: (row) => row.userDescription || row.description },
} satisfies Record<string, Column<DeviceVariable>>

export function etalonText(etalon: number | null | undefined): string {
  return typeof etalon === 'number' ? formatEtalon(etalon) : ''
}

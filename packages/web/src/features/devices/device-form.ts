import {
  type DeviceFields,
  type FieldErrors,
  type Polling,
  validateDevice,
  validateNewDevice,
} from '@velin/sdk'
import {
  byColumn,
  byKey,
  deviceViews,
  optionalDeviceRows,
  pollingRows,
  type Row,
  valueIn,
} from '@velin/sdk/internal'

type Editable = Omit<DeviceFields, 'shortname' | 'identificator'>

/**
 * A device's form, by the columns of its fields. It is flat, so that a stale save can show each
 * field, and a number that is empty is null.
 */
export interface DeviceValues extends Record<string, unknown> {
  identificator: number | null
  port: number | null
  polled: boolean
}

function emptyOf({ kind }: Row): null | '' {
  return kind === 'whole' || kind === 'number' ? null : ''
}

function entriesOf(rows: readonly Row[], fields: object): Record<string, unknown> {
  const entryOf = (row: Row): unknown => valueIn(fields, row) ?? row.default ?? emptyOf(row)
  return Object.fromEntries(rows.map((row) => [row.column, entryOf(row)]))
}

/** The form of a device, or of a new one. */
export function valuesOf(device: Partial<DeviceFields> = {}): DeviceValues {
  return {
    ...entriesOf(deviceViews.editForm, device),
    identificator: device.identificator ?? null,
    port: device.port ?? null,
    polled: Boolean(device.polling),
    ...entriesOf(pollingRows, device.polling ?? {}),
  }
}

function enteredIn(values: DeviceValues, row: Row): unknown {
  const value = values[row.column] ?? row.default
  return row.kind === 'ip' || row.kind === 'host' ? String(value).trim() : value
}

function checkedFieldsOf(values: DeviceValues): Omit<Editable, 'port'> & { port: number | null } {
  const entered = (row: Row): unknown => enteredIn(values, row)
  const polling = values.polled ? byKey<Polling>(pollingRows, entered) : null
  return {
    ...byKey<Omit<Editable, 'port'>>(optionalDeviceRows, entered),
    // Every device has a port, but the form asks a polled one only for the port that is polled.
    port: values.port ?? polling?.port ?? null,
    polling,
  }
}

/** What a valid form sends. A server that is not Velin gets only the specification's fields. */
export function fieldsOf(
  values: DeviceValues,
  isVelin: boolean,
): Partial<Editable> & { port: number } {
  const fields = checkedFieldsOf(values)
  const sent = optionalDeviceRows.filter(({ onlyVelinCan }) => isVelin || !onlyVelinCan)
  return {
    ...byKey<Partial<Editable>>(sent, (row) => valueIn(fields, row)),
    port: fields.port ?? 0,
  }
}

export function validateEditForm(values: DeviceValues): FieldErrors {
  return byColumn(validateDevice(checkedFieldsOf(values)))
}

export function validateAddForm(values: DeviceValues): FieldErrors {
  const { identificator } = values
  return byColumn(validateNewDevice({ ...checkedFieldsOf(values), identificator }))
}

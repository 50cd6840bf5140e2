import { type DeviceFields, defaultPolling, type Polling } from '@velin/sdk'
import { deviceRows, pollingRows } from '@velin/sdk/internal'
import { fieldOptions, givenFields, requireSupport } from '../../fields/options.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'

export const deviceArgument = { device: { description: 'Its id or shortname' } }

export const deviceFilesArgument = {
  file: { description: 'A COMEXT file, a COM and a MAP file, or all three', many: true },
} as const

/** The options for the fields of a device that can be edited. */
export const deviceOptions = fieldOptions(
  deviceRows.flatMap((row) => (row.key === 'polling' ? pollingRows : row)),
)

function pollingOf(input: object, current: Polling | null): Polling | null | undefined {
  const { host: givenHost, ...details } = givenFields(pollingRows, input)
  const hasDetails = Object.keys(details).length > 0
  const host = givenHost === undefined ? current?.host : givenHost
  if (!hasDetails && !givenHost) return givenHost === undefined ? undefined : null
  if (!host) throw new UsageError('Polling needs a host.', 'add --poll-host HOST')
  return { ...defaultPolling, ...current, ...details, host: String(host) }
}

/** The fields that the options set. `current` is how the device is polled now. */
export async function fieldsOf(
  context: Context,
  input: object,
  current: Polling | null = null,
): Promise<Partial<DeviceFields>> {
  const fields = givenFields(deviceRows, input)
  for (const { key, switchedBy } of deviceRows) {
    if (switchedBy && key in fields) fields[switchedBy] = fields[key] !== null
  }
  const polling = pollingOf(input, current)
  if (polling !== undefined) fields.polling = polling
  await requireSupport(context, deviceRows, fields)
  return fields
}

import * as z from 'zod'
import { type DeviceFields, defaultDeviceFields } from '../domain/device.ts'
import { deviceViews, optionalDeviceRows } from '../domain/fields/views.ts'
import type { NamedFile } from '../domain/file.ts'
import { parseTypeFlags, type TypeFlag, typeFlagsToNumber } from '../domain/type-flags.ts'
import { type ConnectionSettings, connectionRows } from '../protocols/modbus/connection-settings.ts'
import { aboutDeviceRules } from '../sentences/catalogues/device-rules.ts'
import { specified } from '../sentences/catalogues/specified.ts'
import type { Decoded } from './decoded.ts'
import { alarmDefinition, deviceVariable, eventDefinition, trendDefinition } from './definitions.ts'
import { answerShapeOf, shapeOf } from './fields.ts'
import { adapted, anyObject, spelt } from './spelling.ts'
import {
  bit,
  file,
  flag,
  id,
  isNamedFile,
  listOf,
  numberOr,
  numberOrNull,
  refusing,
  requiredNumber,
  text,
  version,
  warnings,
  zonelessTime,
} from './values.ts'

type OptionalFields = Omit<
  DeviceFields,
  'shortname' | 'identificator' | 'port' | 'labels' | 'template' | keyof ConnectionSettings
>

const releasedRows = optionalDeviceRows.filter(({ feature }) => !feature)
const fields = z.object(shapeOf<OptionalFields>(releasedRows, bit))

type NewerFields = Required<Pick<DeviceFields, 'labels' | 'template'>>

const newerRows = optionalDeviceRows.filter(({ feature }) => feature)
const givenNewer = z.object(shapeOf<NewerFields>(newerRows, bit)).partial().shape
const answeredNewer = answerShapeOf<NewerFields>(newerRows, bit) as typeof givenNewer

const connectionSettings = z.object(shapeOf<ConnectionSettings>(connectionRows, bit))
const givenSettings = connectionSettings.partial().shape
/** Always decoded, but optional in the type, since programs build devices without them. */
const answeredSettings = connectionSettings.shape as typeof givenSettings

/** The wire has a flag beside the static IP. The SDK has only the address, empty for none. */
function withStaticIp<T>(schema: z.ZodType<T>, flagName: string, ipName: string): z.ZodType<T> {
  return adapted(schema, {
    read(wire) {
      const given = wire[flagName] ?? wire.staticIp
      const isOff = given !== undefined && flag.safeParse(given).data === false
      return isOff ? { ...wire, [ipName]: '' } : wire
    },
    write: (wire) => (ipName in wire ? { ...wire, [flagName]: wire[ipName] ? 1 : 0 } : wire),
    documented: { [flagName]: bit },
  })
}

/** The wire nests the identificator and the last message in `watchdog`. */
function withWatchdog<T>(schema: z.ZodType<T>, idName: string): z.ZodType<T> {
  return adapted(schema, {
    read(wire) {
      const nested = anyObject.safeParse(wire.watchdog).data
      const lastMessage = wire.lastMessage ?? nested?.lastMessage
      return { ...wire, [idName]: wire[idName] ?? nested?.id, lastMessage }
    },
    write: (wire) => ({ ...wire, watchdog: { id: wire[idName], lastMessage: wire.lastMessage } }),
    documented: { watchdog: z.object({ id, lastMessage: zonelessTime }) },
  })
}

const deviceFields = spelt(
  {
    id,
    shortname: text,
    identificator: numberOr(0),
    port: numberOr(0),
    ...fields.shape,
    /** True while the last valid message is newer than the timeout. */
    comStatus: bit,
    lastMessage: zonelessTime,
    etalon: numberOrNull,
    variableCount: numberOrNull,
    /** How many of those are computed. Only there when some are. */
    computedCount: z.number().optional(),
    /** How many have a `suppressWhen`. Only there when some do. */
    suppressionCount: z.number().optional(),
    version,
    ...answeredSettings,
    ...answeredNewer,
  },
  { forward: ['forward', 'forwarding'] },
)

export const device = withWatchdog(
  withStaticIp(deviceFields, 'staticIp', 'ipAddress'),
  'identificator',
)
/** A device. A server that is not Velin gives no etalon and no variable count. */
export type Device = Decoded<typeof device>

/** The check of a call asks for the port, unless there is a connection. */
export const editable = {
  port: numberOrNull.optional(),
  ...fields.partial().shape,
  ...givenSettings,
  ...givenNewer,
}

export const deviceEdit = withStaticIp(
  spelt({ ...editable, version }, { forward: ['forwarding'] }),
  'staticIp',
  'ipAddress',
)

const fileFields = { comfile: '.com', mapfile: '.map', extfile: '.comext' }

function fieldOf({ name }: NamedFile): string {
  const match = Object.entries(fileFields).find(([, end]) => name.toLowerCase().endsWith(end))
  return match?.[0] ?? 'extfile'
}

/** The wire has a field for each kind of device file. The SDK has one list. */
function withFiles<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return adapted(schema, {
    read(wire) {
      const parts = Object.keys(fileFields).flatMap((field) => wire[field])
      return { ...wire, files: parts.filter(isNamedFile).filter(({ name }) => name !== '') }
    },
    write: ({ files, ...rest }) => ({
      ...rest,
      ...Object.fromEntries(
        Object.keys(fileFields).map((field) => [
          field,
          [files].flat().filter((part) => isNamedFile(part) && fieldOf(part) === field),
        ]),
      ),
    }),
    documented: { files: null, comfile: file, mapfile: file, extfile: file },
  })
}

const newDeviceFields = spelt(
  {
    files: z.array(file),
    identificator: requiredNumber(aboutDeviceRules.noIdentificator()),
    ...editable,
  },
  {
    smsUsers: ['smsusers'],
    forward: ['forwarding'],
    forwardPort: ['forwardport'],
    ipAddress: ['ipaddress'],
  },
)

export const newDevice = withFiles(withStaticIp(newDeviceFields, 'staticip', 'ipaddress'))

type UploadFields = Omit<OptionalFields, 'forward' | 'timeout' | 'polling'>

export const newDeviceDefaults = z
  .object({
    identificator: z.union([z.literal('auto'), id], aboutDeviceRules.notNumberOrAuto()),
    port: id,
    ...shapeOf<UploadFields>(
      deviceViews.upload.filter(({ feature }) => !feature),
      bit,
    ),
  })
  // These two are a value or are left out, and are never null.
  .extend({
    type: z.codec(z.union([z.number(), z.string()]), z.custom<TypeFlag[]>(), {
      decode: refusing(parseTypeFlags),
      encode: typeFlagsToNumber,
    }),
    forwardPort: id,
  })
  .extend(givenNewer)
  .partial()
/** The fields of new devices that `devices.csv` has no row for. */
export type NewDeviceDefaults = Decoded<typeof newDeviceDefaults>

export const addedDevice = z.object({
  id: id.optional(),
  shortname: text,
  variables: listOf(deviceVariable),
  warnings,
})
/** The answer to adding a device. A server that is not Velin may give no id. */
export type AddedDevice = Decoded<typeof addedDevice>

export const newFiles = withFiles(
  z.object({ files: z.array(file), compare: flag.optional(), keep: flag.optional() }),
)

export const fileSummary = z.object({
  addAlarms: numberOr(0),
  addEvents: numberOr(0),
  addTrends: numberOr(0),
  delAlarms: listOf(alarmDefinition.extend({ id: numberOr(0) })),
  delEvents: listOf(eventDefinition.extend({ id: numberOr(0) })),
  delTrends: listOf(trendDefinition.extend({ id: numberOr(0) })),
  addedVariables: listOf(z.string()),
  removedVariables: listOf(z.string()),
  etalonBefore: numberOrNull,
  etalonAfter: numberOrNull,
})
/** What new device files add and remove. */
export type FileSummary = Decoded<typeof fileSummary>

export const watchdogEntry = withWatchdog(
  spelt(
    {
      identificator: numberOr(0),
      shortname: text,
      lastMessage: zonelessTime,
      deviceId: numberOrNull,
      projectId: numberOrNull,
      projectName: text,
      projectStatus: numberOrNull,
      timeout: numberOr(defaultDeviceFields.timeout),
      outOfServiceUntil: zonelessTime,
      /** Only there for a device that is partly read: how many variables have no value. */
      unread: z.number().optional(),
      /** Only there for a device with nothing but computed variables, which is never heard. */
      isComputed: z.boolean().optional(),
      /** Only there for a device that has some. */
      labels: givenNewer.labels,
    },
    { identificator: ['id'] },
  ),
  'id',
)
/** When a device was last heard. A server that is not Velin gives only the first three fields. */
export type WatchdogEntry = Decoded<typeof watchdogEntry>

export const ident = spelt(
  { identificator: id, shortname: text, projectId: numberOrNull, projectName: text },
  { identificator: ['id'] },
)
/** An identificator in use. */
export type Ident = Decoded<typeof ident>

export const reservation = z.object({
  id,
  identificator: numberOr(0),
  owner: text,
  project: text,
  description: text,
  supervisor: text,
  date: zonelessTime,
  version,
})
/** An identificator that is set aside for someone. Its `version` is there when it was asked for. */
export type Reservation = Decoded<typeof reservation>

export const reservationForm = adapted(
  z.object({
    identificator: requiredNumber(specified.reservationAddIncomplete()),
    owner: text,
    project: text,
    description: text.optional(),
    version,
  }),
  {
    read: (wire) => ({ ...wire, identificator: wire.identificator ?? wire.id }),
    write: (wire) => ({ id: wire.identificator, ...wire }),
  },
)

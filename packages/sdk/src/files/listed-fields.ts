import { timingRowsUsedBy } from '../protocols/modbus/connection-settings.ts'
import { ordersRule, settled, withFields } from '../protocols/modbus/edits.ts'
import type { Polling } from '../protocols/modbus/settings.ts'
import type { ProtocolFields } from '../protocols/protocol.ts'
import { aboutConnectionNotices } from '../sentences/catalogues/connection-notices.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import type { Sentence } from '../sentences/keys.ts'

/** What a row of `devices.csv` gives. */
export interface ListedFields extends ProtocolFields {
  /** In a row with a connection: the parts of `polling` that have no column, and stay as stored. */
  unlisted?: (keyof Polling)[]
}

/** With all of these, a file is an export from elsewhere, which seems to say everything. */
const exportedFields = ['longname', 'location', 'type', 'smsUsers', 'timeout', 'polling']

function keepsLabels({ labels = {} }: ProtocolFields, row: ListedFields): boolean {
  const isExport = exportedFields.every((key) => key in row)
  return isExport && row.labels === undefined && Object.keys(labels).length > 0
}

function givenBy({ unlisted = [], ...fields }: ListedFields, stored: ProtocolFields) {
  const { polling } = stored
  if (!fields.polling || !polling) return fields
  const kept = Object.fromEntries(unlisted.map((key) => [key, polling[key]]))
  return { ...fields, polling: { ...fields.polling, ...kept } }
}

/**
 * A stored device, or the defaults of a new one, with its row of `devices.csv`. A file without the
 * columns of connections and byte orders cannot mean them, so it is warned where it meets one.
 */
export function withListedFields<Stored extends ProtocolFields>(
  name: string,
  stored: Stored,
  row: ListedFields,
): { fields: Stored & ProtocolFields; warnings: Sentence[] } {
  const warnings: Sentence[] = []
  const given = givenBy(row, stored)
  const connection = given.connection === undefined && stored.connection
  const staysConnected = connection && given.polling === null
  if (staysConnected) warnings.push(aboutConnectionNotices.connectionKept({ name, connection }))

  const device = withFields(stored, staysConnected ? { ...given, polling: undefined } : given)
  if (connection && given.polling && device.connection !== connection) {
    const { host } = given.polling
    warnings.push(aboutConnectionNotices.connectionReplaced({ name, connection, host }))
  }
  const byteOrder = given.byteOrder === undefined && stored.byteOrder
  const wordOrder = given.polling?.wordOrder
  if (byteOrder && wordOrder && ordersRule(wordOrder, byteOrder)) {
    warnings.push(aboutConnectionNotices.byteOrderKept({ name, byteOrder, wordOrder }))
  }
  for (const { key: setting } of device.polling ? [] : timingRowsUsedBy(given)) {
    warnings.push(aboutConnectionNotices.settingIgnored({ name, setting }))
  }
  if (keepsLabels(stored, row)) warnings.push(aboutTables.columnKept({ column: 'labels', name }))
  // No command goes to the port of a device that has a connection.
  const port = device.connection ? { port: device.port ?? 0 } : {}
  return { fields: settled({ ...device, ...port }), warnings }
}

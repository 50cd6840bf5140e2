import type { DeviceFields } from '../device.ts'
import type { DisplayElements, DisplayFields } from '../display.ts'
import type { DeviceVariables } from '../variable-changes.ts'

/** A project's own fields. Its id is always 0, as a project has only one such record. */
export interface ProjectRecord {
  id: 0
  name: string
  location: string
  description: string
  status: number
}

/** An admin or a user of a project. The id is the account's. */
export interface MemberRecord {
  id: number
  role: 'admin' | 'user'
  username: string
  level: number
  extraConf: string
}

/** A device with its variables and their definitions. */
export interface DeviceRecord extends DeviceFields, DeviceVariables {
  id: number
}

/** A display with its elements. */
export interface DisplayRecord extends DisplayFields {
  id: number
  elements: DisplayElements
}

/** A background image. Its bytes are kept apart, under their hash. */
export interface BackgroundRecord {
  id: number
  /** The file's name, after its subfolder and a `/` if it has one. */
  name: string
  /** SHA-256 of the bytes, in hex. */
  hash: string
  size: number
}

/** A named group of trends, by their Codes. */
export interface PresetRecord {
  id: number
  name: string
  trends: number[]
}

/** A list of phone numbers. At most one of a project's sets is active. */
export interface SmsSetRecord {
  id: number
  phoneNumbers: string[]
  active: boolean
}

/** All that a project's configuration is made of. A change replaces or removes whole records. */
export interface Records {
  project: ProjectRecord
  member: MemberRecord
  device: DeviceRecord
  display: DisplayRecord
  background: BackgroundRecord
  preset: PresetRecord
  smsSet: SmsSetRecord
}

/** The kind of a record. */
export type RecordKind = keyof Records

/** What people call a record. */
export function recordName(record: Records[RecordKind]): string {
  if ('shortname' in record) return record.shortname
  if ('username' in record) return record.username
  return 'name' in record ? record.name : record.phoneNumbers.join(';')
}

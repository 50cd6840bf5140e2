import type { RecordKind, RecordOutline, Records } from './records.ts'

/**
 * What people call the record of an outline.
 * @deprecated It guesses the kind from the shape. Read the field that is the name.
 */
export function outlineName(outline: RecordOutline<RecordKind>): string {
  if ('shortname' in outline) return outline.shortname
  if ('username' in outline) return outline.username
  return 'name' in outline ? outline.name : outline.phoneNumbers.join(';')
}

/**
 * What people call a record.
 * @deprecated It guesses the kind from the shape. Read the field that is the name.
 */
export const recordName: (record: Records[RecordKind]) => string = outlineName

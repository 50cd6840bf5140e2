import { aboutRecords, errorOf, type Sentence } from '@velin/sdk/internal'
import { versionOf } from './record-rows.ts'

/** The editable fields of something that is kept outside a project, and so has no history. */
type Fields = Record<string, string>

export function versionOfFields(fields: Fields): string {
  return versionOf(JSON.stringify(fields))
}

/**
 * Refuses an edit that was made on an older version. One that changes nothing passes, as it is
 * what a client repeats after a lost answer.
 */
export function assertCurrentFields(
  subject: Sentence,
  { stored, edited, version }: { stored: Fields; edited: Fields; version: string | undefined },
): void {
  const current = versionOfFields(stored)
  if (version === undefined || version === current || versionOfFields(edited) === current) return
  throw errorOf('stale', aboutRecords.stale({ subject }))
}

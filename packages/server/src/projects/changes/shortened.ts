import {
  isShorter,
  type ProjectRecord,
  type RetentionDays,
  type RetentionKey,
  retentionKeys,
} from '@velin/sdk/internal'
import { retentionOf } from '../retention.ts'

/** A retention in force that a change cuts, in days. */
export interface Shortened {
  key: RetentionKey
  before: number
  after: number
}

/** Handing a retention back to the server may shorten it too. */
export function shortenedBy(
  settings: RetentionDays,
  records: Record<'before' | 'after', ProjectRecord>,
): Shortened[] {
  const before = retentionOf(settings, records.before)
  const after = retentionOf(settings, records.after)
  return retentionKeys
    .map((key) => ({ key, before: before[key], after: after[key] }))
    .filter((one) => isShorter(one.before, one.after))
}

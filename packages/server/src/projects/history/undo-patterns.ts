import {
  changeOf,
  type Draft,
  followsPattern,
  instanceKinds,
  type RecordChange,
  type RecordKind,
  type Records,
  type Stages,
  sameJson,
  withInstance,
} from '@velin/sdk/internal'
import { revertRecord } from './revert.ts'

const isMade = (record: object | undefined): boolean => !record || followsPattern(record)

/**
 * What a revision did to an instance that follows its pattern is not taken back by itself: it is
 * made anew from the pattern and the device as the undo leaves them, later changes included. This
 * gives the step for such a record, and undefined for any other.
 */
export function revertInstance(
  kind: RecordKind,
  { before, after, now }: Stages<Records[RecordKind] | undefined>,
): RecordChange | undefined {
  if (!instanceKinds.some((one) => one === kind)) return undefined
  if (isMade(before) && isMade(after)) return changeOf(kind, now, now)
  if (followsPattern(after) && followsPattern(now)) return changeOf(kind, now, before)
  if (!followsPattern(before) || !before || !after || !now || sameJson(now, after)) return undefined
  // It has been edited again, and those edits stay its own.
  const next = revertRecord(kind, { before, after, now })
  if (!next || !('instance' in next) || !next.instance) return undefined
  return changeOf(kind, now, withInstance(next, { ...next.instance, own: true }))
}

/** Whether a step back is the pattern's to take, in which case it must not be put. */
export function leavesToPattern(draft: Draft, { kind, before, after }: RecordChange): boolean {
  if (kind !== 'display' && kind !== 'preset') return false
  if (before === after) return true
  if (before && followsPattern(after)) draft.instances.reset(kind, before.id)
  return after ? followsPattern(after) : followsPattern(before)
}

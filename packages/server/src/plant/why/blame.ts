import type { Mend } from '@velin/sdk'
import type { Change, Evidence, Setup } from './evidence.ts'

/** A change of a device that stayed. */
export type Edit = Change & { before: Setup; after: Setup }

/** A revision is stamped before it is stored, and the runtime follows it a moment later. */
export const slack = 2000

/** The latest edit up to a time that passes a test. */
export function lastEdit(
  { changes }: Pick<Evidence, 'changes'>,
  time: number,
  test: (before: Setup, after: Setup) => boolean,
): Edit | undefined {
  const edits = changes.filter((change): change is Edit => Boolean(change.before && change.after))
  return edits.findLast((edit) => edit.time <= time && test(edit.before, edit.after))
}

export const isOfVariables = (field: string): boolean => field === 'layout' || field === 'variables'

/** Beyond so many, taking changes back one by one is no mend for a tired person. */
const mostUndos = 3

/**
 * The undos that take a change back, in order. A later change to the same fields stands in its way,
 * so that comes first.
 */
export function undosOf({ changes }: Pick<Evidence, 'changes'>, change: Change): Mend[] {
  const clashes = (field: string): boolean =>
    change.fields.includes(field) || (isOfVariables(field) && change.fields.some(isOfVariables))
  const later = changes.filter(({ revision, undoes, isUndone, fields }) => {
    const cancels = undoes !== null && undoes >= change.revision
    return revision > change.revision && !isUndone && !cancels && fields.some(clashes)
  })
  const all = (change.isUndone ? later : [change, ...later]).reverse()
  if (all.length === 0 || all.length > mostUndos) return [{ action: 'history' }]
  return all.map(({ revision, others }) => ({ action: 'undo', revision, others }))
}

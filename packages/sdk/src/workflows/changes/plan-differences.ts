import { compareNames } from '../../domain/names.ts'
import { recordKinds } from '../../domain/records/kind-names.ts'
import { exactThing } from '../../domain/records/thing.ts'
import type { Difference } from '../../wire/changes.ts'

/** Joins the last of some differences to an earlier one of the same record, if there is one. */
export function foldLastDifference(differences: Difference[]): void {
  const last = differences.at(-1)
  if (!last) return
  const { kind, name } = exactThing(last)
  const earlier = differences.find((one) => {
    const exact = exactThing(one)
    return exact.kind === kind && exact.name === name && one.action !== 'remove'
  })
  if (!earlier || earlier === last) return
  differences.pop()
  // What is added is only summed up.
  if (earlier.action === 'add') return
  earlier.fields.push(...last.fields)
  if (last.omitted) earlier.omitted = (earlier.omitted ?? 0) + last.omitted
}

/** Differences as a plan lists them: kind by kind, and by name. */
export function inPlanOrder(differences: readonly Difference[]): Difference[] {
  return recordKinds.flatMap((kind) =>
    differences
      .filter((one) => exactThing(one).kind === kind)
      .sort((a, b) => compareNames(a.name, b.name)),
  )
}

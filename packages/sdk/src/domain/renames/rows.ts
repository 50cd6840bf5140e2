/** Which stored variable each row of a file means, where their names differ. */
import { isComputed } from '../expressions/computed.ts'
import { byNameKey, nameKey } from '../names.ts'
import type { DeviceVariables, StoredVariable, Variable } from '../variable.ts'
import { type Rename, sentName } from '../variable-identity.ts'
import { followInputs } from './follow-inputs.ts'
import { renameInDevice } from './follow-variables.ts'
import { NameMap, newNamesOf } from './name-map.ts'

/** As much of a row as tells which variable it is. */
export type NamedRow = Pick<Variable, 'name' | 'renamedFrom' | 'sentAs' | 'expression'>

/** The renames of a ring that starts at one of them, or none if that one is of a chain. */
function ringOf(first: Rename, byFrom: ReadonlyMap<string, Rename>): Rename[] {
  const ring: Rename[] = []
  for (let at: Rename | undefined = first; at; at = byFrom.get(nameKey(at.to))) {
    if (ring.length > 0 && at === first) return ring
    ring.push(at)
  }
  return []
}

/**
 * Those of some renames that are still to be made: the old name is not staying, and the new one is
 * free or being freed. Names that go round in a ring are all there before and after, so
 * `isRingDue` has to tell.
 */
export function dueRenames(
  candidates: readonly Rename[],
  names: { stored: readonly string[]; given: readonly string[] },
  isRingDue: (ring: Rename[]) => boolean,
): Rename[] {
  if (candidates.length === 0) return []
  const [stored, given] = [new Set(names.stored.map(nameKey)), new Set(names.given.map(nameKey))]
  const byFrom = byNameKey(candidates.toReversed(), ({ from }) => from)
  const byTo = byNameKey(byFrom.values(), ({ to }) => to)
  const suspects = [...byFrom.values()]
  for (let one = suspects.pop(); one; one = suspects.pop()) {
    const [from, to] = [nameKey(one.from), nameKey(one.to)]
    const isFree = !stored.has(to) || byFrom.has(to)
    if (!byFrom.has(from) || (isFree && (!given.has(from) || byTo.has(from)))) continue
    byFrom.delete(from)
    byTo.delete(to)
    suspects.push(...[byTo.get(from), byFrom.get(to)].filter((next) => next !== undefined))
  }
  const judged = new Set<Rename>()
  for (const one of [...byFrom.values()]) {
    const ring = judged.has(one) ? [] : ringOf(one, byFrom)
    for (const member of ring) judged.add(member)
    if (ring.length > 1 && !isRingDue(ring))
      for (const { from } of ring) byFrom.delete(nameKey(from))
  }
  return candidates.filter((one) => byFrom.get(nameKey(one.from)) === one)
}

/** `dueRenames` of variables. A renamed one keeps its row, so their order tells of a ring. */
export function dueInRows(
  candidates: readonly Rename[],
  stored: readonly StoredVariable[],
  rows: readonly NamedRow[],
): Rename[] {
  if (candidates.length === 0) return []
  const names = { stored: stored.map(({ name }) => name), given: rows.map(({ name }) => name) }
  return dueRenames(candidates, names, (ring) => {
    const fresh = newNamesOf(ring)
    const renamed = names.stored.flatMap((name) => fresh.get(nameKey(name)) ?? [])
    const given = names.given.filter((name) => fresh.has(nameKey(name)))
    return renamed.every((name, index) => name === given[index])
  })
}

/** What rows say by `renamedFrom`, or by the `sentAs` that an export has after a rename. */
export function saidRenames(
  stored: readonly StoredVariable[],
  rows: readonly NamedRow[],
): Rename[] {
  if (!rows.some(({ renamedFrom, sentAs }) => renamedFrom || sentAs)) return []
  const named = byNameKey(stored, ({ name }) => name)
  const sent = byNameKey(stored.filter((one) => !isComputed(one)).reverse(), sentName)
  return rows.flatMap(({ name: to, renamedFrom = '', sentAs = '' }) => {
    const source = named.get(nameKey(renamedFrom)) ?? sent.get(nameKey(sentAs || renamedFrom))
    return source && source.name !== to ? { from: source.name, to } : []
  })
}

/** The stored variables that rows call by the name that they are sent as, each with that row's. */
export function returningNames(
  stored: readonly StoredVariable[],
  rows: readonly NamedRow[],
): Rename[] {
  const renamed = stored.filter(({ sentAs }) => sentAs)
  if (renamed.length === 0) return []
  const sent = byNameKey(renamed.reverse(), sentName)
  return rows.flatMap((row) => {
    const isPlain = !row.renamedFrom && !row.sentAs && !isComputed(row)
    const source = isPlain ? sent.get(nameKey(row.name)) : undefined
    return source && source.name !== row.name ? { from: source.name, to: row.name } : []
  })
}

/**
 * Stored variables and a file's rows, with one name for what is one variable. A rename that the
 * rows say is made. Rows of a controller's list, which knows of no rename, take the stored names.
 */
export function underOneName(
  present: DeviceVariables,
  given: readonly Variable[],
): { stored: DeviceVariables; incoming: readonly Variable[] } {
  const allOf = ({ variables, vanished }: DeviceVariables): StoredVariable[] =>
    vanished.length > 0 ? [...variables, ...vanished] : variables
  const said = dueInRows(saidRenames(allOf(present), given), allOf(present), given)
  const stored = said.length > 0 ? renameInDevice(present, newNamesOf(said)) : present
  const returning = dueInRows(returningNames(allOf(stored), given), allOf(stored), given)
  if (returning.length === 0) return { stored, incoming: given }
  const names = newNamesOf(returning.map(({ from, to }) => ({ from: to, to: from })))
  const incoming = followInputs([...given], new NameMap(), names).map((row) => {
    const name = names.get(nameKey(row.name))
    return name === undefined ? row : { ...row, name, sentAs: undefined }
  })
  return { stored, incoming }
}

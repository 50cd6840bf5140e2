import { isComputed } from './expressions/computed.ts'
import { nameKey } from './names.ts'
import { followExpression } from './renames/follow-inputs.ts'
import { NameMap, newNamesOf, type Rename } from './renames/name-map.ts'
import type { StoredVariable } from './variable.ts'

/** The name by which a variable's controller knows it. */
export function sentName({ name, sentAs }: { name: string; sentAs?: string | undefined }): string {
  return sentAs || name
}

export type { Rename }

type Variables = readonly StoredVariable[]

/** What tells that two variables are one, from the surest to the least. Undefined tells nothing. */
function marksFor(before: Variables, after: Variables) {
  const [old, fresh] = [before, after].map((list) => new Set(list.map(({ name }) => nameKey(name))))
  const stays = ({ name }: StoredVariable) => old?.has(nameKey(name)) && fresh?.has(nameKey(name))
  const marks: ((variable: StoredVariable, index: number) => string | number | undefined)[] = [
    ({ codes }) => codes?.alarm,
    ({ codes }) => codes?.event,
    ({ codes }) => codes?.trend,
    (variable, index) => `${index} ${nameKey(sentName(variable))}`,
    // Two that stay and only trade what they are sent as are not renamed.
    (variable) => (stays(variable) && variable.sentAs ? undefined : nameKey(sentName(variable))),
    ({ name }) => nameKey(name),
  ]
  return marks
}

type Pairs = Map<StoredVariable, StoredVariable>

function renamesOf(pairs: Pairs): Rename[] {
  return [...pairs]
    .filter(([fresh, old]) => fresh.name !== old.name)
    .map(([fresh, old]) => ({ from: old.name, to: fresh.name }))
}

/**
 * Pairs the computed variables that are left, where they work out the same thing in the same row.
 * Their inputs may have been renamed with them, and may be computed too.
 */
function pairComputed(before: Variables, after: Variables, pairs: Pairs): void {
  const taken = new Set(pairs.values())
  let open = after.flatMap((fresh, index) => {
    const old = before[index]
    const isOpen = old && !taken.has(old) && !pairs.has(fresh) && old.type === fresh.type
    return isOpen && isComputed(old) && isComputed(fresh) ? { old, fresh } : []
  })
  while (open.length > 0) {
    const names = newNamesOf(renamesOf(pairs))
    for (const { old, fresh } of open) {
      const followed = followExpression(old.expression ?? '', new NameMap(), names)
      if (fresh.expression === followed || fresh.expression === old.expression)
        pairs.set(fresh, old)
    }
    const rest = open.filter(({ fresh }) => !pairs.has(fresh))
    open = rest.length < open.length ? rest : []
  }
}

/**
 * Each variable of `after` with what it was in `before`, if it was there. A renamed one is known by
 * its Codes or by the name that it is sent as, and a computed one by its expression.
 */
export function pairVariables(before: Variables, after: Variables): Pairs {
  const pairs: Pairs = new Map()
  const spare = new Set(before)
  // Nearly all are where they were, and a plan asks this of every device.
  for (const [index, variable] of after.entries()) {
    const old = before[index]
    if (old?.name !== variable.name || old.sentAs !== variable.sentAs) continue
    pairs.set(variable, old)
    spare.delete(old)
  }
  if (spare.size === 0 || pairs.size === after.length) return pairs
  for (const markOf of marksFor(before, after)) {
    const marked = new Map(before.map((old, index) => [spare.has(old) && markOf(old, index), old]))
    for (const [index, variable] of after.entries()) {
      const mark = pairs.has(variable) ? undefined : markOf(variable, index)
      const old = mark === undefined ? undefined : marked.get(mark)
      if (old && spare.delete(old)) pairs.set(variable, old)
    }
    if (spare.size === 0 || pairs.size === after.length) return pairs
  }
  pairComputed(before, after, pairs)
  return pairs
}

/** The renames that lead from one list of variables to another. */
export function renamesBetween(before: Variables, after: Variables): Rename[] {
  return renamesOf(pairVariables(before, after))
}

/** Two variables that a controller would send under one name, if there are any. */
export function sentTwice(variables: Variables): [StoredVariable, StoredVariable] | undefined {
  if (!variables.some(({ sentAs }) => sentAs)) return undefined
  const holders = new Map<string, StoredVariable>()
  for (const variable of variables.filter((one) => !isComputed(one))) {
    const holder = holders.get(nameKey(sentName(variable)))
    if (holder) return [holder, variable]
    holders.set(nameKey(sentName(variable)), variable)
  }
  return undefined
}

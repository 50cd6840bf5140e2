import { nameKey } from '../names.ts'
import type { StoredVariable, Variable } from '../variable.ts'
import { changeVariable } from '../variable-changes.ts'
import { commonText, literalOf, sharedPlaceholders } from './common-text.ts'
import { templateVariableFaults } from './faults.ts'
import { bracedTexts, takesPlaceholders } from './filled.ts'
import { arrange, longestRise, type Placed } from './order.ts'
import { type InstanceContents, propertyOf } from './overrides.ts'

/** One device's variable of some name. */
interface Holding {
  device: InstanceContents
  variable: StoredVariable
}

/** How many of the devices' own orders are tried as the template's. */
const ordersTried = 8

/** The distinct values, the commonest first, and of equals the earliest. */
function byFrequency<T>(values: readonly T[]): T[] {
  const counts = new Map<string, { value: T; count: number }>()
  for (const value of values) {
    const key = JSON.stringify(value)
    counts.set(key, { value, count: (counts.get(key)?.count ?? 0) + 1 })
  }
  return [...counts.values()].sort((a, b) => b.count - a.count).map(({ value }) => value)
}

/** One device's order, with each name that it lacks behind what it follows in another's. */
function completed(order: readonly string[], others: readonly string[][]): string[] {
  const all = new Map<string, Placed>(order.map((name) => [name, { name }]))
  for (const other of others) {
    for (const [index, name] of other.entries()) {
      if (!all.has(name)) all.set(name, { name, after: other[index - 1] ?? null })
    }
  }
  return arrange([...all.values()]).ordered.map(({ name }) => name)
}

/** The order from which the devices' own orders depart least. */
function commonOrder(orders: readonly string[][]): string[] {
  const distinct = byFrequency(orders)
  if (distinct.length <= 1) return distinct[0] ?? []
  const scored = distinct.slice(0, ordersTried).map((own) => {
    const order = completed(own, distinct)
    const places = new Map(order.map((key, place) => [key, place]))
    const inTurn = orders.map((keys) => longestRise(keys.map((key) => places.get(key))).size)
    return { order, score: inTurn.reduce((sum, count) => sum + count) }
  })
  return scored.sort((a, b) => b.score - a.score)[0]?.order ?? []
}

function commonVariable(holdings: readonly Holding[], placeholders: readonly string[]): Variable[] {
  if (!holdings[0]) return []
  const { codes: _codes, pinned: _pinned, ...first } = holdings[0].variable
  const fields = new Set(holdings.flatMap(({ variable }) => Object.keys(variable)))
  const properties = [...fields].map((field) => {
    const values = holdings.map(({ variable }) => propertyOf(variable, field))
    const isText = typeof values[0] === 'string' || Array.isArray(values[0])
    const isWord = ['type', 'priority', 'byteOrder', 'codes', 'pinned'].includes(field)
    if (!isText || isWord || !takesPlaceholders(field)) return [field, byFrequency(values)[0]]
    const owns = holdings.map(({ device }, at) => ({ device, text: values[at] as string }))
    return [field, commonText(field, owns, placeholders)]
  })
  const common = changeVariable(first, Object.fromEntries(properties))
  if (templateVariableFaults(common).length === 0) return [common]
  // The commonest upper limit may lie under the commonest lower one. A device's own are in order.
  const literals = bracedTexts(first).map(([field, text]) => [field, literalOf(text)])
  return [changeVariable(first, Object.fromEntries(literals))]
}

/**
 * The variables of the template that leaves some devices the fewest overrides: those that at least
 * half of them have, each with the commonest value of every property.
 */
export function extractVariables(devices: readonly InstanceContents[]): Variable[] {
  const holdings = new Map<string, Holding[]>()
  const orders = devices.map((device) =>
    device.variables.map((variable) => {
      const key = nameKey(variable.name)
      if (!holdings.has(key)) holdings.set(key, [])
      holdings.get(key)?.push({ device, variable })
      return key
    }),
  )
  const isCommon = (key: string): boolean => (holdings.get(key)?.length ?? 0) * 2 >= devices.length
  const placeholders = sharedPlaceholders(devices)
  return commonOrder(orders.map((keys) => keys.filter(isCommon))).flatMap((key) =>
    commonVariable(holdings.get(key) ?? [], placeholders),
  )
}

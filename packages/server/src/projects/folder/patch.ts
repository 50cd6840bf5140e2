import { sameJson } from '@velin/sdk/internal'
import * as z from 'zod'

/** Makes one JSON value of another. A run of `items` is where it starts in the old list, and its length. */
export type Patch =
  | { to?: unknown }
  | { fields: [name: string, patch: Patch][] }
  | { items: ([start: number, count: number] | { to: unknown })[] }

const replacement = z.strictObject({ to: z.unknown().optional() })
const run = z.tuple([z.int().min(0), z.int().min(1)])

export const patch: z.ZodType<Patch> = z.union([
  replacement,
  z.strictObject({ fields: z.array(z.tuple([z.string(), z.lazy(() => patch)])) }),
  z.strictObject({ items: z.array(z.union([run, z.strictObject({ to: z.unknown() })])) }),
])

const hasFields = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const fieldsIn = (value: unknown): Map<string, unknown> =>
  new Map(hasFields(value) ? Object.entries(value) : [])

const textOf = (item: object): string =>
  JSON.stringify(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))

function itemsPatch(from: object[], to: object[]): Patch {
  const places = new Map(from.map((item, index) => [textOf(item), index]))
  const items: Extract<Patch, { items: unknown }>['items'] = []
  for (const item of to) {
    const last = items.at(-1)
    if (Array.isArray(last) && sameJson(from[last[0] + last[1]], item)) last[1]++
    else {
      const place = places.get(textOf(item))
      items.push(place === undefined ? { to: item } : [place, 1])
    }
  }
  return { items }
}

/** The patch that makes `to` of `from`. It grows with what differs, and not with the values. */
export function patchBetween(from: unknown, to: unknown): Patch {
  if (Array.isArray(from) && Array.isArray(to) && from.every(hasFields) && to.every(hasFields)) {
    return itemsPatch(from, to)
  }
  if (!hasFields(from) || !hasFields(to)) return { to }
  const [old, fresh] = [fieldsIn(from), fieldsIn(to)]
  const names = [...new Set([...old.keys(), ...fresh.keys()])]
  return {
    fields: names
      .filter((name) => !sameJson(old.get(name), fresh.get(name)))
      .map((name) => [name, patchBetween(old.get(name), fresh.get(name))]),
  }
}

export function patched(from: unknown, change: Patch): unknown {
  if ('items' in change) {
    const list: unknown[] = Array.isArray(from) ? from : []
    let spare = list.length * 2
    return change.items.flatMap((item) => {
      if (!Array.isArray(item)) return [item.to]
      // A patch comes from a file, which must not be able to make a huge list of a small one.
      spare -= item[1] - 1
      return spare < 0 ? [] : list.slice(item[0], item[0] + item[1])
    })
  }
  if (!('fields' in change)) return change.to
  const fields = fieldsIn(from)
  for (const [name, inner] of change.fields) fields.set(name, patched(fields.get(name), inner))
  return Object.fromEntries([...fields].filter(([, value]) => value !== undefined))
}

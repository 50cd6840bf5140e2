import { faultOfValue } from '../rules/elements.ts'
import type { DisplayElement } from './element.ts'
import type { Point } from './geometry.ts'
import {
  type ElementOf,
  elementRules,
  type ItemKind,
  isLaterKind,
  type KindedElement,
} from './kinds.ts'

/** An element in a display's one list, from the bottom to the top. Its values have their types. */
export type Item<Kind extends ItemKind = ItemKind> = {
  [One in Kind]: {
    /** It stays the same while the element is edited, and from one save to the next. */
    id: string
    kind: One
    element: ElementOf[One]
    /** Stored values that are not of their key's type. They are not used, and are written back. */
    aside?: Record<string, unknown>
    /** Of a pipe or a line: worked out by `withRoutes`, and never stored. */
    route?: readonly Point[]
  }
}[Kind]

/** What a value of the wrong type can be read as, with nothing lost. */
function readingsOf(value: unknown): unknown[] {
  if (typeof value === 'number') return [String(value)]
  return typeof value === 'string' && value.trim() && Number.isFinite(+value) ? [+value] : []
}

/** Makes an item of a stored element. */
export function itemOf(id: string, { kind, element: stored }: KindedElement): Item {
  const { keys } = elementRules[kind]
  let element = stored
  let aside: Item['aside']
  for (const [key, value] of Object.entries(stored)) {
    const rule = Object.hasOwn(keys, key) ? keys[key] : undefined
    const isLater = rule?.isLater || isLaterKind(kind)
    if (!rule || (value === null ? !isLater : !faultOfValue(rule, value))) continue
    const { [key]: _faulty, ...rest } = element
    // Only another server holds a fault that we refuse, and it has to go before a save.
    const reading = isLater ? undefined : readingsOf(value).find((one) => !faultOfValue(rule, one))
    element = reading === undefined ? rest : { ...element, [key]: reading }
    if (isLater) aside = { ...aside, [key]: value }
  }
  // The loop above is what makes this true.
  return { id, kind, element, ...(aside && { aside }) } as Item
}

/** An item with some keys set; `undefined` removes one. With no change, it is the same item. */
export function patchItem(item: Item, patch: DisplayElement): Item {
  const changes = Object.entries(patch).filter(([key, value]) => item.element[key] !== value)
  if (changes.length === 0) return item
  const element = { ...item.aside, ...item.element, ...patch }
  for (const [key, value] of changes) if (value === undefined) delete element[key]
  const patched = itemOf(item.id, { kind: item.kind, element })
  return item.route ? { ...patched, route: item.route } : patched
}

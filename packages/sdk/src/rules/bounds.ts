import {
  type Bound,
  type Breach,
  bounds,
  errorsOfBreaches,
  position,
  size,
  textUpTo,
  wholeRange,
} from '../domain/bound.ts'
import { phoneNumberList } from '../domain/duty/recipient-lists.ts'
import { deviceRows, variableRows } from '../domain/fields/views.ts'
import { isJsonObject } from '../domain/json.ts'
import { shorten } from '../domain/shorten.ts'
import { elementBreaches } from '../elements/bounds.ts'
import { aboutDeviceRules } from '../sentences/catalogues/device-rules.ts'
import { aboutRules } from '../sentences/catalogues/rules.ts'
import type { FieldErrors } from './field-errors.ts'

/** Those of all that is neither a variable nor a device. */
const otherBounds: [fields: string, bound: Bound][] = [
  ['name title location owner project email address contact shortUserDesc', textUpTo(bounds.line)],
  ['description reason background', textUpTo(bounds.paragraph)],
  ['telNumber telNumber1 telNumber2 ico dic', textUpTo(bounds.word)],
  ['extraConf', textUpTo(bounds.extraConf)],
  ['phoneNumbers', phoneNumberList],
  ['positionX positionY', position],
  ['width height', size],
  ['order', wholeRange(-bounds.order, bounds.order)],
]

/** A field has one name in every form, command, request and record, so the name tells its bound. */
const fieldBounds = new Map<string, Bound>([
  ...otherBounds.flatMap(([keys, bound]) => keys.split(' ').map((key) => [key, bound] as const)),
  ...[...variableRows, ...deviceRows].flatMap(({ key, bound }) =>
    bound ? [[key, bound] as const] : [],
  ),
])

function breachesOf(values: object): Breach[] {
  const found: Breach[] = []
  // An upload brings millions of variables here, so no list of entries is made.
  for (const field in values) {
    const bound = fieldBounds.get(field)
    const value = bound && Reflect.get(values, field)
    if (bound?.isBrokenBy(value))
      found.push([field, { ...bound, wanted: () => bound.wanted(value) }])
  }
  return found
}

/**
 * What a form or a command refuses for its size. A value that is as it is `stored` passes, so that
 * the fields beside it can still be edited.
 */
export function boundErrors(values: object, stored: object = {}): FieldErrors {
  const [given, known] = [new Map(Object.entries(values)), new Map(Object.entries(stored))]
  const isNew = ([field]: Breach): boolean => String(given.get(field)) !== String(known.get(field))
  return errorsOfBreaches(breachesOf(values).filter(isNew))
}

/** The keys under which a record or a request lists things that have fields of their own. */
const rowLists = ['variables', 'deviceVariables', 'rows', 'displays']
const warningsOfOneThing = 5

function rowsOf(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : []
}

function* placedBreaches(thing: object): Generator<Breach> {
  yield* breachesOf(thing)
  const parts = new Map(Object.entries(thing))
  for (const row of rowLists.flatMap((key) => rowsOf(parts.get(key)))) {
    for (const [field, bound] of breachesOf(row)) {
      const name = String(row.name ?? row.variable ?? row.fullVariable ?? row.id)
      yield [`${shorten(name, bounds.line)} ${field}`, bound]
    }
  }
  yield* elementBreaches(parts.get('elements'))
}

/**
 * Sentences about the values of a record, a file or a request that are out of bounds. These are
 * accepted, since programs and files may hold them. `name` says whose they are.
 */
export function boundWarnings(thing: object, name?: string): string[] {
  const breaches = [...placedBreaches(thing)]
  const rest = breaches.length - warningsOfOneThing
  const warnings = breaches
    .slice(0, warningsOfOneThing)
    .map(([place, { wanted }]) => aboutDeviceRules.outOfBounds({ place, wanted: wanted() }))
  if (rest > 0) warnings.push(aboutDeviceRules.moreOutOfBounds({ count: rest }))
  if (name === undefined) return warnings
  return warnings.map((message) => aboutRules.at({ place: shorten(name, bounds.line), message }))
}

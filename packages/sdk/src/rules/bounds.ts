import { type DisplayElement, elementKinds } from '../domain/display.ts'
import { shorten } from '../domain/shorten.ts'
import { isJsonObject } from './elements.ts'
import type { FieldErrors } from './field-errors.ts'

/** The largest values that make sense. */
export const bounds = {
  /** Characters of a name, a title, an address or the like. */
  line: 255,
  /** Characters of a description, a reason or an element's text. */
  paragraph: 1000,
  /** Characters of a phone number, a company number or a unit. */
  word: 50,
  /** Characters of an extraConf. */
  extraConf: 100_000,
  /** Entries in a list of recipients. */
  recipients: 100,
  pixels: 100_000,
  fontSize: 1000,
  order: 1_000_000_000,
} as const

interface Bound {
  /** Ends "Give …" and "… should be …". */
  wanted: string
  /** A value of another type is left to the field's own rule. */
  isBrokenBy(value: unknown): boolean
}

const isLonger = (value: unknown, most: number): boolean =>
  typeof value === 'string' && shorten(value, most) !== value

function text(most: number): Bound {
  return { wanted: `at most ${most} characters`, isBrokenBy: (value) => isLonger(value, most) }
}

function list(longest: number): Bound {
  return {
    wanted: `at most ${bounds.recipients} entries, of up to ${longest} characters each`,
    isBrokenBy: (value) =>
      Array.isArray(value) &&
      (value.length > bounds.recipients || value.some((entry) => isLonger(entry, longest))),
  }
}

function numberThat(wanted: string, fits: (value: number) => boolean): Bound {
  return { wanted, isBrokenBy: (value) => typeof value === 'number' && !fits(value) }
}

function range(min: number, max: number): Bound {
  return numberThat(`a number from ${min} to ${max}`, (value) => value >= min && value <= max)
}

function wholeRange(min: number, max: number): Bound {
  const fits = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max
  return numberThat(`a whole number from ${min} to ${max}`, fits)
}

function byField(rows: [fields: string, bound: Bound][]): Map<string, Bound> {
  return new Map(rows.flatMap(([fields, bound]) => fields.split(' ').map((one) => [one, bound])))
}

const minutesInYear = 365 * 24 * 60
const position = range(-bounds.pixels, bounds.pixels)
const size = range(1, bounds.pixels)

/** A field has one name in every form, command, request and record, so the name tells its bound. */
const fieldBounds = byField([
  ['name longname title location owner project email address contact', text(bounds.line)],
  ['userDescription shortUserDesc', text(bounds.line)],
  ['description longUserDesc reason background', text(bounds.paragraph)],
  ['telNumber telNumber1 telNumber2 ico dic phUnit', text(bounds.word)],
  ['extraConf', text(bounds.extraConf)],
  ['phoneNumbers smsNumbers smsUsers', list(bounds.word)],
  ['mailAddresses', list(bounds.line)],
  ['positionX positionY', position],
  ['width height', size],
  ['order', wholeRange(-bounds.order, bounds.order)],
  ['forwardPort', wholeRange(0, 65_535)],
  ['period', range(1, minutesInYear)],
  ['delay', range(0, minutesInYear * 60)],
  // Just past the largest REAL.
  ['above below', range(-1e39, 1e39)],
  ['deadband', range(0, 1e39)],
  [
    'divider',
    numberThat(
      'a number whose size is from 1e-15 to 1e15',
      // 0 is left to the divider's own rule, which refuses it everywhere.
      (value) => value === 0 || (Math.abs(value) >= 1e-15 && Math.abs(value) <= 1e15),
    ),
  ],
])

/** An element keeps keys that we do not know, so it has a table of its own. */
const elementBounds = byField([
  ['text toolTipText', text(bounds.paragraph)],
  ['fontName', text(bounds.line)],
  ['positionX positionY', position],
  ['width height', size],
  ['fontSize', range(1, bounds.fontSize)],
])

function breachesOf(values: object, table = fieldBounds): [field: string, wanted: string][] {
  const found: [string, string][] = []
  // An upload brings millions of variables here, so no list of entries is made.
  for (const field in values) {
    const bound = table.get(field)
    if (bound?.isBrokenBy(Reflect.get(values, field))) found.push([field, bound.wanted])
  }
  return found
}

function errorsOf(breaches: [field: string, wanted: string][]): FieldErrors {
  return Object.fromEntries(breaches.map(([field, wanted]) => [field, `Give ${wanted}`]))
}

/**
 * What a form or a command refuses for its size. A value that is as it is `stored` passes, so that
 * the fields beside it can still be edited.
 */
export function boundErrors(values: object, stored: object = {}): FieldErrors {
  const [given, known] = [new Map(Object.entries(values)), new Map(Object.entries(stored))]
  const isNew = ([field]: [string, string]): boolean =>
    String(given.get(field)) !== String(known.get(field))
  return errorsOf(breachesOf(values).filter(isNew))
}

/** What the display editor refuses in an element for its size. */
export function elementBoundErrors(element: DisplayElement): FieldErrors {
  return errorsOf(breachesOf(element, elementBounds))
}

/** The keys under which a record or a request lists things that have fields of their own. */
const rowLists = ['variables', 'deviceVariables', 'rows', 'displays']
const warningsOfOneThing = 5

function rowsOf(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : []
}

function* placedBreaches(thing: object): Generator<[place: string, wanted: string]> {
  yield* breachesOf(thing)
  const parts = new Map(Object.entries(thing))
  for (const row of rowLists.flatMap((key) => rowsOf(parts.get(key)))) {
    for (const [field, wanted] of breachesOf(row)) {
      const name = String(row.name ?? row.variable ?? row.fullVariable ?? row.id)
      yield [`${shorten(name, bounds.line)} ${field}`, wanted]
    }
  }
  const elements = parts.get('elements')
  for (const kind of isJsonObject(elements) ? elementKinds : []) {
    for (const [index, element] of rowsOf(elements[kind]).entries()) {
      for (const [field, wanted] of breachesOf(element, elementBounds)) {
        yield [`${kind}[${index}] ${field}`, wanted]
      }
    }
  }
}

/**
 * Sentences about the values of a record, a file or a request that are out of bounds. These are
 * accepted, since programs and files may hold them. `name` says whose they are.
 */
export function boundWarnings(thing: object, name?: string): string[] {
  const owner = name === undefined ? '' : `${shorten(name, bounds.line)}: `
  const breaches = [...placedBreaches(thing)]
  const rest = breaches.length - warningsOfOneThing
  const warnings = breaches
    .slice(0, warningsOfOneThing)
    .map(([place, wanted]) => `${owner}${place} is accepted, but should be ${wanted}.`)
  return rest > 0 ? [...warnings, `${owner}More values that are out of bounds: ${rest}.`] : warnings
}

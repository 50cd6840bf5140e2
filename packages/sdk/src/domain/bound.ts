import { shorten } from './shorten.ts'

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

/** What a value should stay within. One that does not is accepted, with a warning. */
export interface Bound {
  /** Ends "Give …" and "… should be …". */
  wanted: string
  /** A value of another type is left to the field's own rule. */
  isBrokenBy(value: unknown): boolean
}

/** A text of at most so many characters. */
export function textUpTo(most: number): Bound {
  return {
    wanted: `at most ${most} characters`,
    isBrokenBy: (value) => typeof value === 'string' && shorten(value, most) !== value,
  }
}

/** A list of recipients, each of at most so many characters. */
export function listUpTo(longest: number): Bound {
  const { isBrokenBy: isTooLong } = textUpTo(longest)
  return {
    wanted: `at most ${bounds.recipients} entries, of up to ${longest} characters each`,
    isBrokenBy: (value) =>
      Array.isArray(value) && (value.length > bounds.recipients || value.some(isTooLong)),
  }
}

/** A number that fits. */
export function numberThat(wanted: string, fits: (value: number) => boolean): Bound {
  return { wanted, isBrokenBy: (value) => typeof value === 'number' && !fits(value) }
}

/** A number between two others, both included. */
export function range(min: number, max: number): Bound {
  return numberThat(`a number from ${min} to ${max}`, (value) => value >= min && value <= max)
}

/** A whole number between two others, both included. */
export function wholeRange(min: number, max: number): Bound {
  const fits = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max
  return numberThat(`a whole number from ${min} to ${max}`, fits)
}

/** A coordinate in pixels. */
export const position = range(-bounds.pixels, bounds.pixels)

/** A width or a height in pixels. */
export const size = range(1, bounds.pixels)

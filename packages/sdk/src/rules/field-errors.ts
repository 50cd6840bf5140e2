import { errorOf, isVelinError, sentenceOf } from '../domain/errors.ts'
import { aboutRules } from '../sentences/catalogues/rules.ts'
import { specified } from '../sentences/catalogues/specified.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'

/** A message for each field of a form that is wrong. A valid form has none. */
export type FieldErrors = Record<string, string>

/** Keeps the fields that have a message. */
export function fieldErrors(found: Record<string, Sentence | false | undefined>): FieldErrors {
  const errors: FieldErrors = {}
  for (const [field, message] of Object.entries(found)) if (message) errors[field] = message
  return errors
}

/** Throws the first of a form's errors. */
export function assertValid(errors: FieldErrors): void {
  const [first] = Object.values(errors)
  if (first) throw errorOf('invalid', verbatim(first))
}

/** The message with which a parser refuses its input, if it does. */
export function refusalOf(parse: () => unknown): Sentence | undefined {
  try {
    parse()
    return undefined
  } catch (error) {
    if (isVelinError(error)) return sentenceOf(error)
    throw error
  }
}

const maxNameLength = 255
const maxDescriptionLength = 200

/** Checks a text that must be filled. */
export function required(text: string | undefined, message: Sentence): Sentence | false {
  return !text?.trim() && message
}

/** Checks a name: filled, on one line, and short enough for a database's index. */
export function nameRule(text: string | undefined, missing: Sentence): Sentence | false {
  if (!text?.trim()) return missing
  if (/\p{Cc}/u.test(text)) return aboutRules.controlInName()
  return [...text].length > maxNameLength && aboutRules.longName({ max: maxNameLength })
}

/** Checks a name that must have no white space. */
export function wordRule(text: string, missing: Sentence, spaced: Sentence): Sentence | false {
  return text !== '' && /\s/.test(text) ? spaced : nameRule(text, missing)
}

/** Checks a description's length. */
export function descriptionRule(text: string | undefined): Sentence | false {
  return [...(text ?? '')].length > maxDescriptionLength && specified.descriptionTooLong()
}

/** Whether a value is a whole number within the bounds. */
export function isWholeNumber(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
}

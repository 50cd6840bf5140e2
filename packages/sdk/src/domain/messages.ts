import { templatesOf } from '../sentences/catalogue.ts'
import { specified } from '../sentences/catalogues/specified.ts'

/**
 * The specification's quoted texts, exactly as quoted. Their misspellings are required.
 * `{name}` marks a place that `fillMessage` fills.
 */
export const messages = templatesOf(specified, 'en')

/** Fills the `{name}` places of a message. */
export function fillMessage(message: string, values: Record<string, string | number>): string {
  return message.replace(/\{(\w+)\}/g, (place, name: string) => String(values[name] ?? place))
}

import { aboutSources } from '../sentences/catalogues/sources.ts'
import { type FieldErrors, fieldErrors } from './field-errors.ts'

const longestName = 100
const longestMessage = 10_000

/** Checks the name under which the server keeps a baseline, and the message of an apply. */
export function validateApply(form: { source?: string; message?: string }): FieldErrors {
  const { source, message = '' } = form
  const isBadName =
    source !== undefined &&
    (source.length > longestName || !/^[\p{L}\p{M}\p{N}._/:@-]+$/u.test(source))
  return fieldErrors({
    source: isBadName && aboutSources.badName({ most: longestName }),
    message: message.length > longestMessage && aboutSources.longMessage({ most: longestMessage }),
  })
}

import { longestRetention, type RetentionEdit, retentionKeys } from '../domain/retention.ts'
import { aboutRetention } from '../sentences/catalogues/retention.ts'
import type { FieldErrors } from './field-errors.ts'

/** Checks the days that are given. */
export function validateRetention(edit: RetentionEdit): FieldErrors {
  const wrong = retentionKeys.filter((key) => {
    const days = edit[key] ?? 0
    return !Number.isInteger(days) || days < 0 || days > longestRetention
  })
  const errorOf = (field: string) => aboutRetention.notDays({ field, most: longestRetention })
  return Object.fromEntries(wrong.map((key) => [key, errorOf(key)]))
}

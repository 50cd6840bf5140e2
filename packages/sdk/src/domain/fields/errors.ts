import type { FieldErrors } from '../../rules/field-errors.ts'
import { isSwitchedOn, type Row, rowsOf, type Values } from './field.ts'
import { pollingRows } from './views.ts'

/** What the rules of some rows refuse. A field within a group is named as `group.field`. */
export function errorsIn(rows: readonly Row[], values: Values, path = ''): FieldErrors {
  const errors: FieldErrors = {}
  for (const row of rows) {
    const value = values[row.key] === undefined ? row.default : values[row.key]
    const message = isSwitchedOn(row, values) && row.rule?.(value, values)
    if (message) errors[path + row.key] = message
    if (row.fields && value) {
      Object.assign(errors, errorsIn(rowsOf(row.fields), { ...value }, `${path}${row.key}.`))
    }
  }
  return errors
}

/** A device's errors under the names that a file and a form, which are flat, give its fields. */
export function byColumn(errors: FieldErrors): FieldErrors {
  const columnOf = (field: string): string =>
    pollingRows.find(({ key }) => field === `polling.${key}`)?.column ?? field
  return Object.fromEntries(Object.entries(errors).map(([field, text]) => [columnOf(field), text]))
}

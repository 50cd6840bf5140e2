import { isSameValue } from '@velin/sdk/internal'

/** The fields of `values` that differ from `base`, or from any of several. */
export function changedFields<Row extends object>(
  values: Partial<Row>,
  ...bases: Row[]
): Partial<Row> {
  const change: Partial<Row> = {}
  for (const field in values) {
    if (bases.some((base) => !isSameValue(values[field], base[field])))
      change[field] = values[field]
  }
  return change
}

import {
  fullVariableName,
  settingsOf,
  splitVariableName,
  type Template,
  type Variable,
} from '@velin/sdk'
import { templateVariableFaults, validateEditedSettings } from '@velin/sdk/internal'
import type { ListRow, Properties } from '../definitions/properties.ts'
import type { SettingChecks } from '../definitions/use-edits.ts'

/** A template's variables as the rows of a list. Each has the version of the whole template. */
export function rowsOf({ name, version, variables }: Template): ListRow[] {
  return variables.map((one) => ({
    ...settingsOf(one),
    variable: fullVariableName(name, one.name),
    type: one.type,
    description: one.description ?? '',
    address: one.address ?? '',
    version,
  }))
}

/** All variables of a template, with the settings of some rows. */
export function withRows({ variables }: Template, rows: ListRow[]): Variable[] {
  const byName = new Map(rows.map((row) => [splitVariableName(row.variable).name, row]))
  return variables.map((one) => {
    const row = byName.get(one.name)
    return row ? { ...one, ...settingsOf(row) } : one
  })
}

const hasBraces = (value: unknown): boolean => typeof value === 'string' && value.includes('{')

/** A text with a placeholder is no phone number or expression until a device fills it. */
function withoutPlaceholders(values: Partial<Properties>): Partial<Properties> {
  const entries = Object.entries(values).map(([key, value]) => {
    if (Array.isArray(value)) return [key, value.filter((item) => !hasBraces(item))]
    return [key, hasBraces(value) ? '' : value]
  })
  return Object.fromEntries(entries)
}

export const templateChecks: SettingChecks = {
  bounded: withoutPlaceholders,
  validate: (before, after) => ({
    ...validateEditedSettings(before, withoutPlaceholders(after)),
    ...Object.fromEntries(templateVariableFaults(settingsOf(after))),
  }),
}

import type { DefinitionKind, VariableSettings } from '@velin/sdk'
import {
  type Row,
  rowsOf,
  rowsOfKind,
  variableFields,
  variableRows,
  variableViews,
} from '@velin/sdk/internal'
import { useFieldWords } from '../fields/words.ts'
import { useTexts } from './texts.ts'

/** Everything that can be set on a definition or on a device's variable. */
export interface Properties extends VariableSettings {
  active: boolean
  shortUserDesc: string
}

/** A row of a definition list or of a device's variables, with the properties that its list has. */
export interface ListRow extends Partial<Properties> {
  /** The full name, which is the row's key. */
  variable: string
  /** A definition's Code. */
  id?: number
  description?: string
  type?: string
  vanished?: boolean
  version?: string
}

export const keyOf = (row: ListRow): string => row.variable

/** Properties that belong together, and the tick that makes them count. */
export interface PropertyGroup {
  tick?: DefinitionKind
  properties: Row[]
}

/** A definition's descriptions. Its short one is the user description of its variable. */
export const descriptionProperties = rowsOf({
  shortUserDesc: {
    ...variableFields.userDescription,
    label: { en: 'Short description', cs: 'Krátký popis' },
  },
  longUserDesc: variableFields.longUserDesc,
})

/** A kind's own properties, or with no kind the variable's, as far as the server keeps them. */
export function propertiesOf(kind: DefinitionKind | undefined, isVelin: boolean): Row[] {
  return rowsOfKind(variableViews.form, kind).filter((row) => isVelin || !row.onlyVelinCan)
}

/** The label of every property, by its key. */
export function usePropertyLabels(): Record<string, string> {
  const { active } = useTexts()
  return { ...useFieldWords().labels([...variableRows, ...descriptionProperties]), active }
}

import { defaultsOf, type Values, type ValuesOf } from './fields/field.ts'
import type { DefinitionKind, variableFields } from './fields/variable-table.ts'
import { variableRows } from './fields/views.ts'

export { type DefinitionKind, definitionKinds, type Trigger } from './fields/variable-table.ts'

/** Bytes that each fixed-size IEC 61131-3 type takes in a device's image. */
export const typeSizes = {
  BOOL: 1,
  SINT: 1,
  USINT: 1,
  BYTE: 1,
  INT: 2,
  UINT: 2,
  WORD: 2,
  DINT: 4,
  UDINT: 4,
  DWORD: 4,
  REAL: 4,
  LINT: 8,
  ULINT: 8,
  LREAL: 8,
} as const

/** A variable's type, always in upper case. */
export type DataType = keyof typeof typeSizes | `STRING[${number}]`

/** Bytes that a value of the type takes in a device's image. */
export function sizeOfType(type: DataType): number {
  const sizes: Partial<Record<DataType, number>> = typeSizes
  return sizes[type] ?? Number(type.slice('STRING['.length, -1))
}

/** What an admin sets on a variable. Each is also a column of a COMEXT file. */
export interface VariableSettings extends ValuesOf<typeof variableFields> {}

/** The settings of a variable on which nothing was set. */
export const defaultSettings: Readonly<VariableSettings> = defaultsOf(variableRows)

/**
 * A variable as a device file gives it. A property that is present sets its value, and one that is
 * absent leaves the stored value alone.
 */
export interface Variable extends Partial<VariableSettings> {
  /** `OBJECT.VARIABLE`, without the module. */
  name: string
  type: DataType
  description?: string
  address?: string
  /** Its earlier name. Only a file says it, and it is never stored. */
  renamedFrom?: string
}

/** A variable as a project keeps it: only what differs from the defaults, and its Codes. */
export interface StoredVariable extends Variable {
  /** The Code of each definition that was ever ticked. Unticking keeps it. */
  codes?: Partial<Record<DefinitionKind, number>>
  /**
   * In an instance, the properties that are overrides although they equal the template's, sorted.
   * Every other override shows by its value.
   */
  pinned?: string[]
}

/** A device's variables in order, and those that left its files but still have definitions. */
export interface DeviceVariables {
  variables: StoredVariable[]
  vanished: StoredVariable[]
}

const settingKeys = new Set<string>(variableRows.map(({ key }) => key))
const listKeys = variableRows.filter((row) => Array.isArray(row.default)).map(({ key }) => key)

/** All settings of a variable, with the defaults filled in. */
export function settingsOf(variable: Partial<VariableSettings>): VariableSettings {
  const settings = { ...defaultSettings }
  const [to, from]: [Record<string, unknown>, Values] = [settings, variable]
  for (const key of listKeys) to[key] = []
  // A list asks this of thousands of variables, and each has few of the many settings.
  for (const key in from) if (settingKeys.has(key)) to[key] = from[key] ?? to[key]
  return settings
}

/** `MODULE.OBJECT.VARIABLE`, from a device's shortname and a variable's name. */
export function fullVariableName(shortname: string, name: string): string {
  return `${shortname}.${name}`
}

/** The three parts of a full variable name, and `name`, which is the last two. */
export function splitVariableName(fullName: string): {
  module: string
  object: string
  variable: string
  name: string
} {
  const [module = '', object = '', ...rest] = fullName.split('.')
  return { module, object, variable: rest.join('.'), name: fullName.slice(module.length + 1) }
}

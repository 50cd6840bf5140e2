import { BadCell } from '../files/cells.ts'
import { namePartRule, readVariableName } from '../files/variable-columns.ts'
import { aboutRenames } from '../sentences/catalogues/renames.ts'
import { aboutTemplates } from '../sentences/catalogues/templates.ts'
import type { Sentence } from '../sentences/keys.ts'

/** Checks the name that a device or a template is to take. It has to do as a file's base name. */
export function baseNameRule(name: string): Sentence | false {
  return namePartRule(name) || (name.includes('.') && aboutTemplates.dotInName({ name }))
}

/** Checks the `OBJECT.VARIABLE` that a variable is to take. */
export function newVariableNameRule(name: string): Sentence | false {
  const read = readVariableName(name, '')
  if (read instanceof BadCell) return read.message
  // A file's reader would make two parts of any number of them.
  return name.split('.').length !== 2 && aboutRenames.notTwoParts({ name })
}

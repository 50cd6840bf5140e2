import { nameKey } from '../domain/names.ts'
import { templateVariableFaults } from '../domain/templates/faults.ts'
import type { Variable } from '../domain/variable.ts'
import { changeVariable } from '../domain/variable-changes.ts'
import { BadCell } from '../files/cells.ts'
import { readDataType, readVariableName } from '../files/variable-columns.ts'
import { aboutTemplates } from '../sentences/catalogues/templates.ts'
import type { Sentence } from '../sentences/keys.ts'

/** A template's variables in their stored form, and all that is wrong in them. */
export function checkTemplateVariables(
  template: string,
  given: readonly Variable[],
): { variables: Variable[]; faults: Sentence[] } {
  const faults = given.length === 0 ? [aboutTemplates.noVariables({ name: template })] : []
  const seen = new Set<string>()
  const variables = given.flatMap((one) => {
    const refuse = (field: string, cause: Sentence): [] => {
      faults.push(aboutTemplates.inVariable({ variable: one.name, field, cause }))
      return []
    }
    const [name, type] = [readVariableName(one.name, template), readDataType(one.type)]
    if (name instanceof BadCell) return refuse('name', name.message)
    if (type instanceof BadCell) return refuse('type', type.message)
    if (seen.has(nameKey(name))) return refuse('name', aboutTemplates.repeated())
    seen.add(nameKey(name))
    const variable = changeVariable({ name, type }, { ...one, name, type })
    for (const [field, cause] of templateVariableFaults(variable)) refuse(field, cause)
    return variable
  })
  return { variables, faults }
}

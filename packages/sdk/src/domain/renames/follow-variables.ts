import { isComputed } from '../expressions/computed.ts'
import { nameKey } from '../names.ts'
import type { DeviceVariables, StoredVariable } from '../variable.ts'
import { type Rename, sentName } from '../variable-identity.ts'
import { type NewNames, vacatedFor } from './name-map.ts'

/** The controller goes on sending it under the name that it had. */
function renamed(variable: StoredVariable, name: string | undefined): StoredVariable {
  if (name === undefined || name === variable.name) return variable
  const { sentAs: _, ...rest } = variable
  const sentAs = isComputed(variable) ? variable.sentAs : sentName(variable)
  return { ...rest, name, ...(sentAs && sentAs !== name && { sentAs }) }
}

/** Variables under their new names, with their settings, Codes and places. */
export function renameVariables(variables: StoredVariable[], names: NewNames): StoredVariable[] {
  return variables.map((variable) => renamed(variable, names.get(nameKey(variable.name))))
}

/** The definitions of a vanished variable whose name is taken move to the name that is left. */
export function renameInDevice(
  { variables, vanished }: DeviceVariables,
  names: NewNames,
): DeviceVariables {
  const renames: Rename[] = [...variables, ...vanished].flatMap(({ name: from }) => {
    const to = names.get(nameKey(from))
    return to === undefined ? [] : { from, to }
  })
  return {
    variables: renameVariables(variables, names),
    vanished: vanished.map((one) => {
      const vacated = vacatedFor(one.name, renames)
      return vacated ? { ...one, name: vacated } : renamed(one, names.get(nameKey(one.name)))
    }),
  }
}

import {
  type DefinitionKind,
  type Definitions,
  type DeviceVariable,
  fullVariableName,
  settingsOf,
} from '@velin/sdk'
import type { DeviceVariables, StoredVariable } from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import { versionOf } from '../record-rows.ts'

/** A row that would suit any of the three lists. The contract keeps each list's own fields. */
export type DefinitionRow = Definitions['alarm'] & Definitions['event'] & Definitions['trend']

export function versionOfVariable(variable: StoredVariable): string {
  return versionOf(JSON.stringify(variable))
}

export function toDeviceVariable(shortname: string, variable: StoredVariable): DeviceVariable {
  return {
    variable: fullVariableName(shortname, variable.name),
    description: variable.description ?? '',
    type: variable.type,
    address: variable.address ?? '',
    ...settingsOf(variable),
    version: versionOfVariable(variable),
  }
}

/** A device's definitions of one kind: every row that was ever ticked. */
export function definitionsOf(
  shortname: string,
  { variables, vanished }: DeviceVariables,
  kind: DefinitionKind,
): DefinitionRow[] {
  return [...variables, ...vanished].flatMap((variable, index) => {
    const id = variable.codes?.[kind]
    if (id === undefined) return []
    const settings = settingsOf(variable)
    // Adding these keys to the settings takes five times as long as spreading the settings here.
    return {
      id,
      fullVariable: fullVariableName(shortname, variable.name),
      active: settings[kind],
      shortUserDesc: settings.userDescription,
      vanished: index >= variables.length,
      version: versionOfVariable(variable),
      ...settings,
      longUserDesc: settings.longUserDesc || (variable.description ?? ''),
    }
  })
}

/** A project's definitions of one kind, by Code. */
export async function listDefinitions(
  project: Project,
  kind: DefinitionKind,
): Promise<DefinitionRow[]> {
  const devices = await project.digests('device')
  const rows = devices.flatMap(({ shortname, digest }) => definitionsOf(shortname, digest, kind))
  return rows.sort((a, b) => a.id - b.id)
}

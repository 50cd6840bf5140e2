import {
  type DefinitionKind,
  type DeviceVariableEdit,
  definitionKinds,
  nameKey,
  splitVariableName,
  type VariableSettings,
  validateSettings,
} from '@velin/sdk'
import {
  aboutDevices,
  byNameKey,
  changeVariable,
  errorOf,
  type StoredVariable,
  verbatim,
} from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import type { ProjectChange } from '../change.ts'
import { type DefinitionRow, listDefinitions, versionOfVariable } from './rows.ts'

type Edit = Pick<DeviceVariableEdit, 'variable' | 'version'> & Partial<VariableSettings>

const noDefinition = {
  alarm: aboutDevices.noAlarm,
  event: aboutDevices.noEvent,
  trend: aboutDevices.noTrend,
}

function applyEdit(stored: StoredVariable, edit: Edit, hasVanished: boolean): StoredVariable {
  const changed = changeVariable(stored, edit)
  const { variable } = edit
  const [problem] = Object.values(validateSettings(changed))
  if (problem)
    throw errorOf('invalid', aboutDevices.refusedFor({ cause: verbatim(problem), variable }))
  if (hasVanished && definitionKinds.some((kind) => changed[kind])) {
    throw errorOf('invalid', aboutDevices.vanished({ variable }))
  }
  return changed
}

async function editDevice(change: ProjectChange, module: string, edits: Edit[]): Promise<void> {
  const device = await change.named('device', module)
  const stored = byNameKey([...device.variables, ...device.vanished], ({ name }) => name)
  const changed = new Map<StoredVariable, StoredVariable>()
  for (const edit of edits) {
    const variable = stored.get(nameKey(splitVariableName(edit.variable).name))
    if (!variable) throw errorOf('not-found', aboutDevices.noVariable({ name: edit.variable }))
    const current = { id: device.id, version: versionOfVariable(variable) }
    await change.assertCurrent('device', current, edit.version, verbatim(edit.variable))
    const hasVanished = device.vanished.includes(variable)
    changed.set(variable, applyEdit(changed.get(variable) ?? variable, edit, hasVanished))
  }
  const updated = (list: StoredVariable[]): StoredVariable[] =>
    list.map((one) => changed.get(one) ?? one)
  await change.save('device', {
    ...device,
    variables: updated(device.variables),
    vanished: updated(device.vanished),
  })
}

/** Sets the given settings of the given variables. All else stays as it is. */
export async function editVariables(change: ProjectChange, edits: Edit[]): Promise<void> {
  const moduleOf = ({ variable }: Edit): string => splitVariableName(variable).module
  for (const group of groupBy(edits, (edit) => nameKey(moduleOf(edit))).values()) {
    if (group[0]) await editDevice(change, moduleOf(group[0]), group)
  }
}

/** Changes rows of a definition list. A row is named by its Code, or else by its variable. */
export async function editDefinitions(
  change: ProjectChange,
  kind: DefinitionKind,
  rows: Partial<DefinitionRow>[],
): Promise<void> {
  const known = await listDefinitions(change, kind)
  const byCode = new Map(known.map((row) => [row.id, row]))
  const byName = byNameKey(known, (row) => row.fullVariable)
  const edits = rows.map(({ id, fullVariable, active, shortUserDesc, ...settings }): Edit => {
    if (id === undefined && !fullVariable) {
      throw errorOf('invalid', aboutDevices.unnamedRow())
    }
    const row = id === undefined ? byName.get(nameKey(fullVariable ?? '')) : byCode.get(id)
    if (!row || (fullVariable && nameKey(fullVariable) !== nameKey(row.fullVariable))) {
      const name = [id, fullVariable].filter((part) => part !== undefined).join(' ')
      throw errorOf('not-found', noDefinition[kind]({ name }))
    }
    return {
      ...settings,
      variable: row.fullVariable,
      [kind]: active,
      userDescription: shortUserDesc,
    }
  })
  await editVariables(change, edits)
}

import {
  type Consequence,
  type DefinitionKind,
  type DeviceVariableEdit,
  definitionKinds,
  nameKey,
  splitVariableName,
  type VariableSettings,
} from '@velin/sdk'
import {
  aboutDevices,
  aboutRecipients,
  aboutScales,
  alarmsAtStake,
  byNameKey,
  changeVariable,
  crossedLimitWarnings,
  type DeviceLookup,
  type DeviceRecord,
  ExpressionEdits,
  errorOf,
  etalonOf,
  PolicyLosses,
  placementWarnings,
  protocolOf,
  type StoredVariable,
  untoldAlarms,
  validateEditedSettings,
  variableWarnings,
  verbatim,
} from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import { activeNumbersOf } from '../active-numbers.ts'
import type { ProjectChange } from '../change.ts'
import { loggedAbout } from '../change-log.ts'
import { Rescaled } from '../changes/rescaled.ts'
import { assertExpressions } from '../computed/check.ts'
import { devicesOf } from '../computed/lookup.ts'
import { readDutyRecords } from '../duty/check.ts'
import type { Project } from '../project.ts'
import type { Services } from '../services.ts'
import { type DefinitionRow, listDefinitions, versionOfVariable } from './rows.ts'

type Edit = Pick<DeviceVariableEdit, 'variable' | 'version'> & Partial<VariableSettings>

type Editing = Pick<Services, 'log'> & { change: ProjectChange }

const lossesNamed = 20

const noDefinition = {
  alarm: aboutDevices.noAlarm,
  event: aboutDevices.noEvent,
  trend: aboutDevices.noTrend,
}

function applyEdit(stored: StoredVariable, edit: Edit, hasVanished: boolean): StoredVariable {
  const changed = changeVariable(stored, edit)
  const { variable } = edit
  // A released client cannot see the outer limits, and may still move the inner ones as it did.
  const [problem] = Object.values(validateEditedSettings(stored, changed, ['highHigh', 'lowLow']))
  if (problem)
    throw errorOf('invalid', aboutDevices.refusedFor({ cause: verbatim(problem), variable }))
  if (hasVanished && definitionKinds.some((kind) => changed[kind])) {
    throw errorOf('invalid', aboutDevices.vanished({ variable }))
  }
  return changed
}

/** A device as it is after some edits. `check` sees each with the variable that it is made on. */
async function editedDevice(
  device: DeviceRecord,
  edits: Edit[],
  check?: (variable: StoredVariable, edit: Edit) => Promise<void>,
): Promise<DeviceRecord> {
  const stored = byNameKey([...device.variables, ...device.vanished], ({ name }) => name)
  const changed = new Map<StoredVariable, StoredVariable>()
  for (const edit of edits) {
    const variable = stored.get(nameKey(splitVariableName(edit.variable).name))
    if (!variable) throw errorOf('not-found', aboutDevices.noVariable({ name: edit.variable }))
    await check?.(variable, edit)
    const hasVanished = device.vanished.includes(variable)
    changed.set(variable, applyEdit(changed.get(variable) ?? variable, edit, hasVanished))
  }
  const updated = (list: StoredVariable[]): StoredVariable[] =>
    list.map((one) => changed.get(one) ?? one)
  return { ...device, variables: updated(device.variables), vanished: updated(device.vanished) }
}

function editedIn(before: DeviceRecord, after: DeviceRecord): StoredVariable[] {
  return after.variables.filter((variable, index) => variable !== before.variables[index])
}

async function* byDevice(project: Project, edits: Edit[]): AsyncGenerator<[DeviceRecord, Edit[]]> {
  const moduleOf = ({ variable }: Edit): string => splitVariableName(variable).module
  for (const group of groupBy(edits, (edit) => nameKey(moduleOf(edit))).values()) {
    if (group[0]) yield [await project.named('device', moduleOf(group[0])), group]
  }
}

/** Sets the given settings of the given variables. All else stays as it is. */
export async function editVariables({ change, log }: Editing, edits: Edit[]): Promise<void> {
  for await (const [device, group] of byDevice(change, edits)) {
    const edited = await editedDevice(device, group, (variable, edit) => {
      const current = { id: device.id, version: versionOfVariable(variable) }
      return change.assertCurrent('device', current, edit.version, verbatim(edit.variable))
    })
    await change.save('device', edited)
    // The released answers have no place for warnings.
    for (const warning of crossedLimitWarnings(edited.shortname, editedIn(device, edited))) {
      log.warn(warning, await loggedAbout(change, edited))
    }
  }
}

/** What deserves a look in some edits, which are not made. */
export async function previewEdits(
  project: Project,
  edits: Edit[],
): Promise<{ warnings: string[]; rescaled: Rescaled }> {
  const rescaled = new Rescaled()
  const warnings: string[] = []
  const expressions = new ExpressionEdits()
  const activeNumbers = await activeNumbersOf(project)
  const duties = await readDutyRecords(project)
  const policies = new PolicyLosses(duties, duties)
  const losses: Consequence[] = []
  const withExpressions = new Map<string, DeviceRecord>()
  for await (const [before, group] of byDevice(project, edits)) {
    const after = await editedDevice(before, group)
    rescaled.note(before, after)
    expressions.note(before, after)
    for (const loss of policies.of(alarmsAtStake(before, after, activeNumbers))) losses.push(loss)
    if (group.some((edit) => (edit.expression ?? edit.suppressWhen) !== undefined)) {
      withExpressions.set(nameKey(after.shortname), after)
    }
    if (protocolOf(after).hasEtalon && etalonOf(before.variables) !== etalonOf(after.variables)) {
      warnings.push(aboutScales.changesEtalon({ name: after.shortname }))
    }
    const edited = editedIn(before, after)
    warnings.push(
      ...variableWarnings(after.shortname, edited),
      ...untoldAlarms(after, edited, activeNumbers),
      ...placementWarnings(after.shortname, edited, protocolOf(after).name),
    )
  }
  const count = losses.splice(lossesNamed).length
  for (const { subject: variable, detail: members } of losses) {
    warnings.push(aboutRecipients.leavesPolicy({ variable, members }))
  }
  if (count > 0) warnings.push(aboutRecipients.moreLeavingPolicies({ count }))
  const stored = devicesOf(project)
  const find: DeviceLookup['find'] = async (key) => withExpressions.get(key) ?? stored.find(key)
  await assertExpressions(expressions, { ...stored, find })
  return { warnings, rescaled }
}

/** Changes rows of a definition list. A row is named by its Code, or else by its variable. */
export async function editDefinitions(
  editing: Editing,
  kind: DefinitionKind,
  rows: Partial<DefinitionRow>[],
): Promise<void> {
  const known = await listDefinitions(editing.change, kind)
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
  await editVariables(editing, edits)
}

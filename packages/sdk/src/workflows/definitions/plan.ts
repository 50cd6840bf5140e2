import type { VelinClient } from '../../client/client.ts'
import { assertKept, scalesFeature } from '../../client/kept-settings.ts'
import { errorOf } from '../../domain/errors.ts'
import { variableRows } from '../../domain/fields/views.ts'
import { type DefinitionKind, settingsOf, type VariableSettings } from '../../domain/variable.ts'
import { validateEditedSettings } from '../../rules/settings.ts'
import { aboutRules } from '../../sentences/catalogues/rules.ts'
import { verbatim } from '../../sentences/keys.ts'
import type { Definitions, DeviceVariable, DeviceVariableEdit } from '../../wire/definitions.ts'
import { assertExcludable } from '../many/unmatched.ts'
import {
  mayMatchIn,
  type PatternScope,
  scopeMatcher,
  selectDefinitions,
  selectVariables,
} from './patterns.ts'

/** What to set on definitions. What is left out stays as it is. */
export type DefinitionSettings = Partial<
  Omit<VariableSettings, DefinitionKind | 'userDescription'> & {
    active: boolean
    shortUserDesc: string
  }
>

type Value = DefinitionSettings[keyof DefinitionSettings]

/** One setting's value before and after. */
export interface SettingChange {
  field: string
  before: Value
  after: Value
}

/** What changes in the definition of one variable. */
export interface DefinitionChange {
  variable: string
  fields: SettingChange[]
}

/** A change to many definitions, worked out but not yet made. */
export interface DefinitionPlan {
  /** How many rows the patterns matched, changed or not. */
  matched: number
  changes: DefinitionChange[]
  /** Variables that are left alone, because they are no longer in their device's files. */
  vanished: string[]
  /** What deserves a look before it is saved, such as an alarm that a new scale raises. */
  warnings?: string[]
  /** What changed limits would have raised, by the recorded samples. */
  replay?: string[]
  /** Saves it as one change. It fails as `stale` if a row was changed since it was read. */
  save(): Promise<void>
}

/** The rows of the alarm, event or trend list. */
export function listDefinitions<Kind extends DefinitionKind>(
  { definitions }: VelinClient,
  kind: Kind,
): Promise<Definitions[Kind][]> {
  const lists: { [Each in DefinitionKind]: () => Promise<Definitions[Each][]> } = {
    alarm: definitions.listAlarms,
    event: definitions.listEvents,
    trend: definitions.listTrends,
  }
  return lists[kind]()
}

/** The rows that the settings change, as they will be, and what differs in each. */
function edit<Row extends object>(
  rows: Row[],
  settings: Record<string, Value>,
  nameOf: (row: Row) => string,
): { edited: Row[]; changes: DefinitionChange[] } {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined)
  const edited: Row[] = []
  const changes: DefinitionChange[] = []
  for (const row of rows) {
    const current = new Map<string, Value>(Object.entries({ ...settingsOf({}), ...row }))
    const fields = given
      .map(([field, after]) => ({ field, before: current.get(field), after }))
      .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after))
    if (fields.length === 0) continue
    const next = { ...row, ...Object.fromEntries(given) }
    const [refusal] = Object.values(validateEditedSettings(row, next))
    if (refusal) {
      throw errorOf('invalid', aboutRules.at({ place: nameOf(row), message: verbatim(refusal) }))
    }
    edited.push(next)
    changes.push({ variable: nameOf(row), fields })
  }
  return { edited, changes }
}

const aboutAlarms = `alarm trend above below highHigh lowLow deadband delay inverse priority
  suppressWhen sendMsg smsNumbers sendEmail mailAddresses`.split(/\s+/)

/** The settings that the server has something to say about. */
const previewed = new Set<string>(
  variableRows
    .filter(({ key, section }) => section || aboutAlarms.includes(key))
    .map(({ key }) => key),
)

async function preview(
  client: VelinClient,
  edits: DeviceVariableEdit[],
): Promise<{ warnings: string[]; replay?: string[] }> {
  await assertKept(client, { deviceVariables: edits })
  const isOfNote = edits.some((one) => Object.keys(one).some((key) => previewed.has(key)))
  if (!isOfNote || !(await client.supports(scalesFeature))) return { warnings: [] }
  return client.definitions.preview({ deviceVariables: edits })
}

/**
 * What deserves a look in changes of variables before they are saved, such as an alarm that a new
 * scale raises. It refuses settings that the server cannot keep.
 */
export async function previewVariableEdits(
  client: VelinClient,
  edits: DeviceVariableEdit[],
): Promise<string[]> {
  return (await preview(client, edits)).warnings
}

/** `active` is the tick of a definition's own kind. */
function editsOf(changes: DefinitionChange[], active = 'active'): DeviceVariableEdit[] {
  return changes.map(({ variable, fields }) => {
    const entries = fields.map(({ field, after }) => [field === 'active' ? active : field, after])
    return { ...Object.fromEntries(entries), variable }
  })
}

/** Plans to set the same settings on every definition that matches a pattern. */
export async function planDefinitionEdit(
  client: VelinClient,
  kind: DefinitionKind,
  patterns: readonly string[],
  settings: DefinitionSettings,
  scope?: PatternScope,
): Promise<DefinitionPlan> {
  const { updateAlarms, updateEvents, updateTrends } = client.definitions
  const update = { alarm: updateAlarms, event: updateEvents, trend: updateTrends }[kind]
  await assertExcludable(client, scope?.exclude)
  const rows = selectDefinitions(await listDefinitions(client, kind), patterns, scope)
  const present = rows.filter(({ vanished }) => !vanished)
  const { edited, changes } = edit(present, settings, (row) => row.fullVariable)
  return {
    matched: rows.length,
    changes,
    vanished: rows.filter(({ vanished }) => vanished).map((row) => row.fullVariable),
    ...(await preview(client, editsOf(changes, kind))),
    save: () => update({ rows: edited }),
  }
}

/** The variables of those devices that a pattern could match. */
async function variablesFor(client: VelinClient, patterns: readonly string[], scope: PatternScope) {
  const isInScope = scopeMatcher(scope)
  const mayMatch = mayMatchIn(patterns)
  const variables: DeviceVariable[][] = []
  for (const { id, shortname } of await client.devices.list()) {
    if (!isInScope(shortname) || !mayMatch(shortname)) continue
    variables.push(await client.definitions.listVariables({ deviceId: id }))
  }
  return variables.flat()
}

/** The variables that match any pattern, defined or not. One that matches nothing is refused. */
export async function findVariables(
  client: VelinClient,
  patterns: readonly string[],
  scope: PatternScope = {},
): Promise<DeviceVariable[]> {
  await assertExcludable(client, scope.exclude)
  return selectVariables(await variablesFor(client, patterns, scope), patterns, scope)
}

/** Plans to set the same settings on every variable that matches a pattern, defined or not. */
export async function planVariableEdit(
  client: VelinClient,
  patterns: readonly string[],
  settings: Partial<Omit<VariableSettings, 'longUserDesc'>>,
  scope?: PatternScope,
): Promise<DefinitionPlan> {
  const variables = await findVariables(client, patterns, scope)
  const { edited, changes } = edit(variables, settings, (row) => row.variable)
  return {
    matched: variables.length,
    changes,
    vanished: [],
    ...(await preview(client, editsOf(changes))),
    save: () => client.definitions.updateVariables({ deviceVariables: edited }),
  }
}

/** Plans to define every variable that matches a pattern as an alarm, an event or a trend. */
export function planNewDefinitions(
  client: VelinClient,
  kind: DefinitionKind,
  patterns: readonly string[],
  { shortUserDesc, ...settings }: Omit<DefinitionSettings, 'active' | 'longUserDesc'>,
  scope?: PatternScope,
): Promise<DefinitionPlan> {
  const ticked = { [kind]: true, userDescription: shortUserDesc, ...settings }
  return planVariableEdit(client, patterns, ticked, scope)
}

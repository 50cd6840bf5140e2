import {
  type DefinitionChange,
  type DefinitionKind,
  type DefinitionPlan,
  type DefinitionSettings,
  planDefinitionEdit,
  planNewDefinitions,
  planVariableEdit,
  type SettingChange,
} from '@velin/sdk'
import {
  fieldValueText,
  messages,
  rowsOfKind,
  variableRows,
  variableViews,
} from '@velin/sdk/internal'
import { fieldOptions, requireSupport } from '../fields/options.ts'
import type { Context } from '../framework/context.ts'
import { given, requireChanges } from '../framework/edits.ts'
import { type Column, cellText } from '../output/columns.ts'
import { plural } from '../output/text.ts'
import { scopeOf, type VariablesInput, variableOptions } from './choose.ts'

export const patternArgument = {
  pattern: {
    description: 'A full variable name in which * and ? match, ignoring case',
    many: true,
  },
} as const

export const dryRunOption = {
  dryRun: { description: 'Show what would change, and change nothing' },
}

/** What every command that changes by a pattern takes. */
export const changeOptions = { ...variableOptions, ...dryRunOption }

export const descriptionOption = {
  shortUserDesc: { value: 'TEXT', description: 'The short description that users see' },
}

/** What `set` takes for every kind. */
export const rowOptions = {
  active: { negatable: true, description: 'Switch them on or off' },
  ...descriptionOption,
  longUserDesc: { value: 'TEXT', description: 'The long description' },
} as const

/** The options for the settings of one kind. Each is named as in a COMEXT file and in JSON. */
export function settingOptions(kind: DefinitionKind): object {
  return fieldOptions(rowsOfKind(variableViews.terminal, kind))
}

export const setDescription = `A pattern may also be a Code. Each must match something. All rows are saved
  as one change, which is refused if someone has changed one of them since it was read.`

export const addDescription = `It ticks the variables that match, as the console's comfile settings do.
  One that was defined before gets its Code back.`

type ChangeInput = DefinitionSettings &
  Pick<VariablesInput, 'selector' | 'exclude'> & { pattern: string[]; dryRun: boolean }

function describeField({ field, before, after }: SettingChange): string {
  const [from, to] = [before, after].map((value) =>
    field === 'trigger'
      ? fieldValueText({ part: '', field }, value)
      : cellText(value, true) || 'none',
  )
  return `${field}: ${from} → ${to}`
}

const changeColumns: Column<DefinitionChange>[] = [
  { header: 'Variable', value: (change) => change.variable },
  { header: 'Change', value: (change) => change.fields.map(describeField).join('; ') },
]

async function carryOut(
  context: Context,
  kind: DefinitionKind | 'variable',
  plan: DefinitionPlan,
  dryRun: boolean,
): Promise<void> {
  const { output } = context
  const { changes, matched, vanished, warnings = [], replay = [] } = plan
  for (const variable of vanished) output.warn(`${variable} is no longer in its device's files.`)
  await output.list(changes, changeColumns, `${plural(matched, kind)} matched.`)
  if (changes.length === 0) return output.note(messages.noChanges)
  for (const warning of warnings) output.warn(warning)
  for (const line of replay) output.note(line)
  const count = `${changes.length} of ${plural(matched, `matching ${kind}`)}`
  if (dryRun) return output.note(`This would change ${count}. Nothing was changed.`)
  const silenced = changes.filter(({ fields }) =>
    fields.some(({ field, after }) => kind === 'alarm' && field === 'active' && !after),
  )
  if (silenced.length > 0) await context.confirm(`Switch off ${plural(silenced.length, 'alarm')}?`)
  // The commands of definitions were released without this question.
  if (kind === 'variable' && warnings.length > 0) await context.confirm('Change them all the same?')
  await plan.save()
  await output.done(`Changed ${count}.`)
}

async function prepare(
  context: Context,
  settings: DefinitionSettings,
  choice: VariablesInput,
  kind?: DefinitionKind,
) {
  await requireSupport(context, variableRows, settings)
  const { client } = await context.project()
  return { client, scope: await scopeOf(context, client, choice, { isStrict: true, kind }) }
}

/** Runs `alarm set`, `event set` and `trend set`. */
export async function setDefinitions(
  context: Context,
  kind: DefinitionKind,
  { pattern, dryRun, selector, exclude, ...fields }: ChangeInput,
): Promise<void> {
  const settings = requireChanges(fields)
  const { client, scope } = await prepare(context, settings, { selector, exclude }, kind)
  await carryOut(
    context,
    kind,
    await planDefinitionEdit(client, kind, pattern, settings, scope),
    dryRun,
  )
}

/** Runs `alarm add`, `event add` and `trend add`. */
export async function addDefinitions(
  context: Context,
  kind: DefinitionKind,
  { pattern, dryRun, selector, exclude, ...fields }: ChangeInput,
): Promise<void> {
  const settings = given(fields)
  const { client, scope } = await prepare(context, settings, { selector, exclude }, kind)
  await carryOut(
    context,
    kind,
    await planNewDefinitions(client, kind, pattern, settings, scope),
    dryRun,
  )
}

/** Runs `variable set`. */
export async function setVariables(
  context: Context,
  { pattern, dryRun, selector, exclude, ...fields }: ChangeInput,
): Promise<void> {
  const settings = requireChanges(fields)
  const { client, scope } = await prepare(context, settings, { selector, exclude })
  await carryOut(
    context,
    'variable',
    await planVariableEdit(client, pattern, settings, scope),
    dryRun,
  )
}

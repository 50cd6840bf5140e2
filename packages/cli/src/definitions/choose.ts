import {
  type DefinitionKind,
  type Device,
  listDefinitions,
  nameKey,
  type PatternScope,
  type Selector,
  type VariableChoice,
  type VelinClient,
} from '@velin/sdk'
import {
  aboutSelectors,
  choiceMatcher,
  formatSelector,
  isPattern,
  matchesAnything,
  matchName,
} from '@velin/sdk/internal'
import type { Context } from '../framework/context.ts'
import { CommandError } from '../framework/exit.ts'
import { deviceKind, pick } from '../framework/find.ts'
import { selectorOption, withLabelsOf } from '../framework/selector.ts'
import type { Output } from '../output/output.ts'

/** What every command takes that lists or changes variables, their definitions or their alarms. */
export const variableOptions = {
  ...selectorOption,
  exclude: {
    value: 'PATTERN',
    many: true,
    description: 'Leave out this device, or this variable by its full name. * and ? match',
  },
} as const

export const deviceOption = {
  device: { value: 'NAME', many: true, description: 'Only this device. * and ? match' },
} as const

/** How a command was told its variables. */
export interface VariablesInput {
  selector?: Selector | undefined
  device?: string[]
  /** Full names and shortnames. */
  matching?: string[]
  exclude?: string[]
}

interface Terms {
  /** The command changes something, and so stops at a typo in its selector. */
  isStrict?: boolean
  /** It reads a history, where a name may be that of something deleted. */
  isPast?: boolean
  /** A number is a Code of this kind. */
  kind?: DefinitionKind
}

export interface ChosenVariables {
  /** All of the project's. */
  devices: Device[]
  /** The choice as a server takes it. */
  query: VariableChoice
  /** Tests a full name, or a shortname. */
  has(name: string): boolean
}

/** Ids and Codes as the names that they stand for. */
async function resolved(
  client: VelinClient,
  devices: Device[],
  words: string[],
  kind?: DefinitionKind,
): Promise<string[]> {
  const hasCode = kind && words.some((word) => /^\d+$/.test(word))
  const rows = hasCode ? await listDefinitions(client, kind) : []
  return words.map((word) => {
    if (/^(id|name):/.test(word)) return pick(devices, word, deviceKind).shortname
    return rows.find(({ id }) => String(id) === word)?.fullVariable ?? word
  })
}

/** Reads a choice of variables, and refuses any part of it that matches nothing. Undefined is all. */
export async function chooseVariables(
  context: Context,
  client: VelinClient,
  { selector, device = [], matching: names = [], exclude: left = [] }: VariablesInput,
  { isStrict = false, isPast = false, kind }: Terms = {},
): Promise<ChosenVariables | undefined> {
  if (!selector && device.length + names.length + left.length === 0) return undefined
  const devices = await client.devices.list()
  await withLabelsOf(context, devices, selector, { isStrict })

  function refuse(word: string, message: string): void {
    if (isPast && !isPattern(word)) context.output.warn(`The project has no "${word}" now.`)
    else throw new CommandError(message, { code: 'not-found' })
  }

  const shortnames = (await resolved(client, devices, device)).map((word) => {
    if (matchName(devices, word, deviceKind.nameOf).length > 0) return word
    if (!isPast && !isPattern(word)) return pick(devices, word, deviceKind).shortname
    refuse(word, aboutSelectors.noName({ pattern: word }))
    return word
  })
  const matching = await resolved(client, devices, names, kind)
  const exclude = await resolved(client, devices, left, kind)
  for (const pattern of matching) {
    if (await matchesAnything(client, devices, pattern)) continue
    refuse(pattern, `No device or variable matches "${pattern}".`)
  }
  for (const pattern of exclude) {
    if (await matchesAnything(client, devices, pattern)) continue
    refuse(pattern, aboutSelectors.nothingToExclude({ pattern }))
  }
  const query = {
    selector: selector && formatSelector(selector),
    devices: shortnames,
    matching,
    exclude,
  }
  return { devices, query, has: choiceMatcher(devices, query) }
}

/** Where the patterns of a command look, by its `--selector` and `--exclude`. */
export async function scopeOf(
  context: Context,
  client: VelinClient,
  { selector, exclude: words }: VariablesInput,
  terms?: Terms,
): Promise<PatternScope> {
  const chosen = await chooseVariables(context, client, { selector, exclude: words }, terms)
  if (!chosen) return {}
  const shortnames = new Set(chosen.devices.map(({ shortname }) => nameKey(shortname)))
  return {
    within: chosen.devices.filter(({ shortname }) => chosen.has(shortname)),
    exclude: chosen.query.exclude?.filter((word) => !shortnames.has(nameKey(word))),
  }
}

/** Says which plain names a list lacks. Lists were released with exit code 0 for that. */
export function warnOfUnlisted(
  output: Output,
  names: readonly string[],
  rows: readonly { variable: string }[],
): void {
  const listed = new Set(rows.map(({ variable }) => nameKey(variable)))
  for (const name of names) {
    if (!listed.has(nameKey(name))) output.warn(`Nothing that is listed has the name "${name}".`)
  }
}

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
import { aboutSelectors, choiceMatcher, formatSelector, isPattern } from '@velin/sdk/internal'
import type { Context } from '../framework/context.ts'
import { deviceKind, pick } from '../framework/find.ts'
import { selectorOption, withLabelsOf } from '../framework/selector.ts'
import { isShortname, namesFor, type Past } from './names.ts'

/** What every command takes that lists or changes variables, their definitions or their alarms. */
export const variableOptions = {
  ...selectorOption,
  exclude: {
    value: 'PATTERN',
    many: true,
    description: 'Leave out this device, or this variable by its full name. * and ? match',
  },
} as const

export const variablesArgument = {
  variable: {
    description: 'Only these, by full names or shortnames in which * and ? match',
    many: true,
    optional: true,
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
  /** It goes on with a variable that is renamed or gone. By default that is an error. */
  past?: Past
  /** The command has already seen that a word is right. */
  isKnown?(word: string): boolean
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

const kindsOfRoles = { device: 'device', matching: 'variable', exclude: 'variable' } as const

/** Reads a choice of variables, and refuses any part of it that matches nothing. Undefined is all. */
export async function chooseVariables(
  context: Context,
  client: VelinClient,
  { selector, device = [], matching: names = [], exclude: left = [] }: VariablesInput,
  { isStrict = false, past, isKnown, kind }: Terms = {},
): Promise<ChosenVariables | undefined> {
  if (!selector && device.length + names.length + left.length === 0) return undefined
  const devices = await client.devices.list()
  await withLabelsOf(context, devices, selector, { isStrict })

  async function checked(role: keyof typeof kindsOfRoles, words: string[]): Promise<string[]> {
    const all: string[] = []
    const terms = role === 'matching' || past?.isHistory ? past : undefined
    for (const word of words) {
      const fault =
        role === 'exclude' ? aboutSelectors.nothingToExclude({ pattern: word }) : undefined
      const sought = { kind: kindsOfRoles[role], word, fault }
      if (role === 'matching' && isKnown?.(word)) all.push(word)
      else all.push(...(await namesFor(context, client, devices, sought, terms)))
    }
    return all
  }

  const byId = (word: string): string =>
    devices.some(({ id }) => String(id) === word) && !isShortname(devices, word)
      ? `id:${word}`
      : word
  const shortnames = await checked('device', await resolved(client, devices, device.map(byId)))
  const matching = await checked('matching', await resolved(client, devices, names, kind))
  const exclude = await checked('exclude', await resolved(client, devices, left, kind))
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

/** Those of some plain names that no row has. */
export function unlisted(
  names: readonly string[],
  rows: readonly { variable: string }[],
): string[] {
  const listed = new Set(rows.map(({ variable }) => nameKey(variable)))
  return names.filter((name) => !isPattern(name) && !listed.has(nameKey(name)))
}

/** Whether each of the chosen names is that of one variable, which every server can look for. */
export function arePlain({ devices, query: { matching = [] } }: ChosenVariables): boolean {
  return !matching.some((name) => isPattern(name) || isShortname(devices, name))
}

import { nameKey, type Patterns, type VelinClient } from '@velin/sdk'
import { followsPattern, type Instance, patternName } from '@velin/sdk/internal'
import type { Context } from '../../framework/context.ts'
import { CommandError, UsageError } from '../../framework/exit.ts'
import { perhapsOneOf } from '../../framework/unknown-name.ts'
import type { Column } from '../../output/columns.ts'

/** A pattern of either kind. */
export type Pattern = Patterns['displays'][number] & {
  kind: 'display' | 'preset'
  trends?: string[]
}

export const patternArgument = {
  pattern: { description: "Its name, such as '{device}' or 'STATION/{device}'" },
} as const

export const kindOption = {
  kind: {
    value: 'KIND',
    choices: ['display', 'preset'],
    description: 'Which is meant, where a display and a preset have one name',
  },
} as const

/** The client of the chosen project, on a server that has patterns. */
export async function patternClient(context: Context): Promise<VelinClient> {
  await context.require('patterns.list', 'make displays or presets for each device')
  return (await context.project()).client
}

export async function listPatterns(client: VelinClient): Promise<Pattern[]> {
  const { displays, presets } = await client.patterns.list()
  return [
    ...displays.map((one) => ({ kind: 'display' as const, ...one })),
    ...presets.map((one) => ({ kind: 'preset' as const, ...one })),
  ]
}

export async function findPattern(
  client: VelinClient,
  { pattern, kind }: { pattern: string; kind?: string },
): Promise<Pattern> {
  const key = nameKey(pattern)
  const all = await listPatterns(client)
  const [match, ...others] = all
    .filter((one) => (kind ?? one.kind) === one.kind)
    .filter((one) => nameKey(one.name) === key || nameKey(patternName(one)) === key)
  if (!match) {
    const hint = 'velin pattern list'
    const known = all.flatMap((one) => [one.name, patternName(one)])
    throw new CommandError(perhapsOneOf(`There is no pattern "${pattern}".`, pattern, known), {
      code: 'not-found',
      hint,
    })
  }
  if (others.length === 0) return match
  const choices = [match, ...others].map((one) => `'${patternName(one)}' --kind ${one.kind}`)
  throw new UsageError(`"${pattern}" fits more than one pattern.`, choices.join(', or '))
}

/** The column that tells instances apart, for a list that has some. */
export function instanceColumns(
  items: { instance?: Instance }[],
): Column<{ instance?: Instance }>[] {
  if (!items.some(({ instance }) => instance)) return []
  return [
    {
      header: 'Pattern',
      value: ({ instance }) => instance && (instance.own ? 'Edited' : 'Follows'),
    },
  ]
}

/** Says that an edit has taken an instance out of its pattern's care, and how to give it back. */
export async function warnOfEdit(
  { output }: Context,
  before: { instance?: Instance },
  read: () => Promise<{ name: string; instance?: Instance }>,
): Promise<void> {
  if (!followsPattern(before)) return
  const now = await read()
  if (followsPattern(now)) return
  output.warn(`"${now.name}" no longer follows its pattern. To go back: velin pattern reset`)
}

/** Says that deleted instances stay away, and how to get them back. */
export function warnOfRemoval({ output }: Context, removed: { instance?: Instance }[]): void {
  if (!removed.some(({ instance }) => instance)) return
  output.warn('The pattern now leaves that device out. To go back: velin pattern reset')
}

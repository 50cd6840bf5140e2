import * as z from 'zod'
import { patternKeyFaults } from '../../files/pattern-keys.ts'
import { validatePreset } from '../../rules/projects.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import { trimmed } from '../../wire/values.ts'
import { nameKey } from '../names.ts'
import type { ListedEntry, ListReading, Stages } from './entry.ts'
import { listChanges } from './field-changes.ts'
import { type Instance, instanceField } from './instance.ts'
import { trendsByName } from './references.ts'

/** A named group of trends, by their Codes. */
export interface PresetRecord {
  id: number
  name: string
  trends: number[]
  instance?: Instance
}

/** A preset as `project.json` has it: with the full names of its active trends. */
export interface ListedPreset {
  name: string
  /** Makes it a pattern: one preset for each device of this template. */
  forEach?: string
  /** The devices that a pattern leaves out. */
  except?: string[]
  /** The instance whose place it takes, where that has another name. */
  insteadOf?: string
  trends?: string[]
}

function revertTrends({ before, after, now }: Stages<number[]>): number[] {
  const staying = now.filter((code) => before.includes(code) || !after.includes(code))
  return [...new Set([...staying, ...before.filter((code) => !after.includes(code))])]
}

/** A folder lists only active trends. Those that are switched off stay in the preset. */
async function readTrends(
  preset: ListedPreset,
  stored: number[],
  { names, trendCode, variableName, warn }: ListReading,
): Promise<number[]> {
  if (!preset.trends) return stored
  const dormant = new Map<number, string>()
  for (const code of stored) {
    const name = names.trends.get(code) ?? ''
    if ((await trendCode(name)) !== code) dormant.set(code, nameKey(name))
  }
  const listed = new Set<number>()
  for (const given of preset.trends) {
    const name = variableName?.(given, preset.name) ?? given
    const code = await trendCode(name)
    if (code !== undefined) listed.add(code)
    else if (![...dormant.values()].includes(nameKey(name))) {
      warn(aboutChanges.notTrend({ name: preset.name, variable: name }))
    }
  }
  const wasActive = stored.filter((code) => !dormant.has(code))
  return wasActive.join() === [...listed].join() ? stored : [...listed, ...dormant.keys()]
}

export const preset: ListedEntry<PresetRecord, ListedPreset, 'presets'> = {
  upgrades: [],
  name: ({ name }) => name,
  unique: { name: true, idOnServer: false },
  references: { namedIn: 'presets', refersTo: ['trends'] },
  difference: {
    fields: ({ name, instance }) => ({ name, ...instanceField(instance) }),
    nameField: 'name',
    summary: ({ trends }, names) => ({ trends: trendsByName(trends, names.trends) }),
    parts: (before, after, { trends }) =>
      listChanges(
        'trends',
        trendsByName(before.trends, trends),
        trendsByName(after.trends, trends),
      ),
  },
  undo: { grantsAccess: () => false, revert: { trends: revertTrends } },
  files: {
    list: 'presets',
    schema: z.strictObject({
      name: trimmed,
      forEach: trimmed.optional(),
      except: z.array(trimmed).optional(),
      insteadOf: trimmed.optional(),
      trends: z.array(trimmed).optional(),
    }),
    errors(item, isRepeated) {
      const { name, forEach, except } = item
      const isTwice = forEach === undefined && isRepeated(name)
      const isStray = forEach === undefined && except !== undefined
      return {
        ...(isTwice && { name: aboutChanges.presetTwice({ name }) }),
        ...(isStray && { except: aboutPatterns.needsForEach({ key: 'except' }) }),
        ...Object.fromEntries(
          patternKeyFaults(item).map(({ path, message }) => [path[0], message]),
        ),
        ...validatePreset({ name }),
      }
    },
    identify: ({ name, trends, insteadOf }) => ({
      name,
      values: [name, trends, ...(insteadOf === undefined ? [] : [insteadOf])],
    }),
    write: ({ name, trends }, names) => ({
      name,
      trends: trends.flatMap((code) => names.trends.get(code) ?? []),
    }),
    read: async (item, stored, reading) => ({
      id: stored?.id ?? (await reading.newId()),
      name: item.name,
      trends: await readTrends(item, stored?.trends ?? [], reading),
    }),
  },
}

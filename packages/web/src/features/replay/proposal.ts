import {
  fullVariableName,
  type Instance,
  nameKey,
  settingsOf,
  type VariableSettings,
} from '@velin/sdk'
import { isSameValue, Scale } from '@velin/sdk/internal'

export type Settings = Partial<VariableSettings>

export const limitKeys = ['highHigh', 'above', 'below', 'lowLow'] as const
const scaleKeys = ['divider', 'valueOffset', 'rawMin', 'rawMax', 'min', 'max'] as const

/** What a replay's answer depends on. Typing anything else asks for no new one. */
export const replayedKeys = [
  ...limitKeys,
  ...scaleKeys,
  ...(['inverse', 'deadband', 'delay', 'notAvailable'] as const),
  ...(['suppressWhen', 'expression', 'byteOrder'] as const),
]

/** Only what was changed, as in a save, so that a template's devices keep what they override. */
export function proposalOf(stored: Settings, typed: Settings): Settings {
  const [before, after] = [settingsOf(stored), settingsOf(typed)]
  const changed = replayedKeys.filter((key) => !isSameValue(before[key], after[key]))
  return Object.fromEntries(changed.map((key) => [key, after[key]]))
}

/** A variable to replay, with the settings that it has today. */
export interface Subject {
  variable: string
  stored: Settings
}

/** The call takes no more names. */
export const mostSubjects = 100

/** The devices that a change of a template's variable would reach, and the others' shortnames. */
export function reachedBy(
  proposal: Settings,
  { name, stored }: { name: string; stored: Settings },
  instances: readonly Instance[],
): { subjects: Subject[]; apart: string[] } {
  const subjects: Subject[] = []
  const apart: string[] = []
  for (const { shortname, overrides, omitted } of instances) {
    const own = overrides.filter(({ part }) => nameKey(part) === nameKey(name))
    const isApart = own.some(
      ({ action, field, after }) =>
        action === 'remove' || field in proposal || (field === 'alarm' && !after),
    )
    // What a very long list of overrides leaves out may be this very limit.
    if (isApart || omitted > 0) {
      apart.push(shortname)
      continue
    }
    const settings = Object.fromEntries(own.map(({ field, after }) => [field, after]))
    subjects.push({
      variable: fullVariableName(shortname, name),
      stored: { ...stored, ...settings },
    })
  }
  return { subjects, apart }
}

/** Where a limit in the typed scale lies on a line that is drawn in the stored one. */
export function onStoredScale(limit: number, stored: Settings, typed: Settings): number {
  const [drawn, tried] = [new Scale(stored), new Scale(typed)]
  if (drawn.equals(tried)) return limit
  const raw = (limit - Number(tried.shown(0, 'LREAL'))) * tried.settings.divider
  return Number(drawn.shown(raw, 'LREAL'))
}

/** Whether the stored trend's line is not what the typed settings would show. */
export function showsOtherwise(stored: Settings, proposal: Settings): boolean {
  const isScaledAlike = new Scale(stored).equals(new Scale({ ...stored, ...proposal }))
  return !isScaledAlike || 'notAvailable' in proposal
}

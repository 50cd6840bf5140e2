import { fullVariableName, isComputed, nameKey } from '@velin/sdk'
import {
  byNameKey,
  conditionKeys,
  type DeviceRecord,
  type Renaming,
  rankOfPriority,
  Scale,
  type StoredVariable,
  usualPriority,
} from '@velin/sdk/internal'

/** A variable on both sides of a change. */
export interface Sides {
  deviceId: number
  shortname: string
  before: StoredVariable
  after: StoredVariable
}

/** Whether the same raw values, or the same inputs, give other numbers. */
export function isRescaled(before: StoredVariable, after: StoredVariable): boolean {
  return before.expression !== after.expression || !new Scale(before).equals(new Scale(after))
}

function showsOtherwise(before: StoredVariable, after: StoredVariable): boolean {
  if (before === after) return false
  return isRescaled(before, after) || String(before.notAvailable) !== String(after.notAvailable)
}

/** A variable whose alarm a change gives other limits. */
export interface ChangedLimits extends Pick<Sides, 'before' | 'after'> {
  /** Its full name. */
  variable: string
  /** Its device's, in seconds. */
  timeout: number
}

/** An alarm that is only switched on counts too, if there is a trend to try it on. */
function changesLimits(before: StoredVariable, after: StoredVariable): boolean {
  if (!after.alarm || before === after) return false
  if (!before.alarm && before.codes?.trend !== undefined) return true
  return conditionKeys.some((key) => (before[key] ?? null) !== (after[key] ?? null))
}

const rankOf = ({ priority = usualPriority }: StoredVariable): number => rankOfPriority(priority)

/** Collects the variables that a change shows or grades otherwise, without keeping their devices. */
export class Rescaled {
  /** By the key of the full name. */
  readonly variables = new Map<string, Sides>()
  /** The computed variables with an alarm in the noted devices. Their inputs may be among those. */
  readonly computedAlarms = new Map<number, Sides[]>()
  /** The full names of the alarms that get a graver priority, by their Codes. */
  readonly graver = new Map<number, string>()
  /** By the key of the full name. */
  readonly limits = new Map<string, ChangedLimits>()
  /** All here has its new name. These are the renames that the stored project has yet to get. */
  unstored: Renaming | undefined

  note(old: DeviceRecord, { id: deviceId, shortname, timeout, variables }: DeviceRecord): void {
    const alarms: Sides[] = []
    this.computedAlarms.set(deviceId, alarms)
    let byName: Map<string, StoredVariable> | undefined
    for (const [index, after] of variables.entries()) {
      let before = old.variables[index]
      if (before?.name !== after.name) {
        byName ??= byNameKey(old.variables, ({ name }) => name)
        before = byName.get(nameKey(after.name))
      }
      if (!before) continue
      if (after.alarm && before.codes?.alarm && rankOf(after) < rankOf(before))
        this.graver.set(before.codes.alarm, fullVariableName(shortname, after.name))
      if (changesLimits(before, after)) {
        const variable = fullVariableName(shortname, after.name)
        this.limits.set(nameKey(variable), { variable, timeout, before, after })
      }
      if (showsOtherwise(before, after)) {
        const key = nameKey(fullVariableName(shortname, after.name))
        this.variables.set(key, { deviceId, shortname, before, after })
      } else if (after.alarm && isComputed(after)) {
        alarms.push({ deviceId, shortname, before, after })
      }
    }
  }
}

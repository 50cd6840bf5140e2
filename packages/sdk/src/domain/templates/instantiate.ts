import { byNameKey, nameKey } from '../names.ts'
import type { DeviceRecord } from '../records/device.ts'
import type { StoredVariable, Variable } from '../variable.ts'
import { changeVariable, type DeviceVariables, vanishedOf } from '../variable-changes.ts'
import { filledVariables, prepare, type TemplateContents } from './filled.ts'
import { arrange, type Placed } from './order.ts'
import { fieldsOf, inherits, type Override, overridesOf } from './overrides.ts'
import { fillsAlike, type Naming } from './placeholders.ts'

/** A variable in the making. One that the device lacks still holds a place for others to follow. */
interface Slot extends Placed {
  variable: StoredVariable | undefined
}

function overridden(given: Variable, override: Override): StoredVariable | undefined {
  const { name, type, after: _after, ...properties } = override
  if (type === 'none') return undefined
  const variable = changeVariable(given, { ...properties, ...(type && { name, type }) })
  const pinned = fieldsOf(override).filter(
    (field) => field !== 'after' && field !== 'renamedFrom' && inherits(variable, given, field),
  )
  return pinned.length > 0 ? { ...variable, pinned: pinned.sort() } : variable
}

function slotsOf(template: TemplateContents, device: Naming, overrides: readonly Override[]) {
  const { places } = prepare(template)
  const slots = filledVariables(template, device).map(
    (variable): Slot => ({ name: variable.name, variable }),
  )
  const orphans: Override[] = []
  for (const override of overrides) {
    const { name, type, after, ...properties } = override
    const slot = slots[places.get(nameKey(name)) ?? -1]
    if (slot?.variable)
      Object.assign(slot, { after, variable: overridden(slot.variable, override) })
    else if (!type || type === 'none') orphans.push(override)
    else slots.push({ name, after, variable: changeVariable({ name, type }, properties) })
  }
  return { ...arrange(slots), orphans }
}

/**
 * The overrides that `instantiate` cannot follow. `orphans` are of a variable that the template
 * lacks, and are left out. `adrift` follow no variable or each other, and come last.
 */
export function strayOverrides(
  template: TemplateContents,
  overrides: readonly Override[],
): { orphans: Override[]; adrift: Override[] } {
  const nobody = { shortname: '', longname: '', location: '' }
  const { orphans, adrift } = slotsOf(template, nobody, overrides)
  const keys = new Set(adrift.map(({ name }) => nameKey(name)))
  return { orphans, adrift: overrides.filter(({ name }) => keys.has(nameKey(name))) }
}

/**
 * The variables that a template and some overrides make for a device. Those of `stored` pass on
 * their Codes and nothing else. It refuses nothing: see `strayOverrides` and `instanceFaults`.
 */
export function instantiate(
  template: TemplateContents,
  device: Naming,
  overrides: readonly Override[] = [],
  stored: DeviceVariables = { variables: [], vanished: [] },
): DeviceVariables {
  const { ordered, adrift } = slotsOf(template, device, overrides)
  const defined = [...stored.vanished, ...stored.variables].filter(({ codes }) => codes)
  const unmatched = byNameKey(defined, ({ name }) => name)
  const variables: StoredVariable[] = []
  for (const { variable } of [...ordered, ...adrift]) {
    if (!variable) continue
    const key = unmatched.size > 0 ? nameKey(variable.name) : ''
    const codes = unmatched.get(key)?.codes
    unmatched.delete(key)
    variables.push(codes ? { ...variable, codes } : variable)
  }
  return { variables, vanished: [...unmatched.values()].map(vanishedOf) }
}

/** Overrides whose `after` names a variable that goes now name the nearest before it that stays. */
export function withLastingAnchors(
  overrides: readonly Override[],
  { variables }: Pick<DeviceRecord, 'variables'>,
  template: TemplateContents,
): readonly Override[] {
  if (!overrides.some(({ after }) => after)) return overrides
  const { places } = prepare(template)
  const typed = overrides.filter(({ type }) => type && type !== 'none')
  const own = byNameKey(typed, ({ name }) => name)
  const anchors = new Map<string, string | null>()
  let last: string | null = null
  for (const { name } of variables) {
    if (places.has(nameKey(name)) || own.has(nameKey(name))) last = name
    anchors.set(name, last)
  }
  return overrides.map((one) => (one.after ? { ...one, after: anchors.get(one.after) } : one))
}

/**
 * An instance of `from` as one of `to`, with its overrides. `fields` are those that change in the
 * same step, such as its name or its labels: its texts are filled for the new ones.
 */
export function reinstance(
  device: DeviceRecord,
  from: TemplateContents,
  to: TemplateContents,
  fields: Partial<Omit<DeviceRecord, keyof DeviceVariables>> = {},
): DeviceRecord {
  const next = { ...device, ...fields, template: to.name }
  const overrides = withLastingAnchors(overridesOf(device, from), device, to)
  return { ...next, ...instantiate(to, next, overrides, device) }
}

/** A device that keeps all that it has, and no longer follows a template. */
export function detached(device: DeviceRecord): DeviceRecord {
  const variables = device.variables.map(({ pinned: _pinned, ...variable }) => variable)
  return { ...device, template: '', variables }
}

/**
 * An edit of a device's fields, with what follows for its variables. `from` and `to` are the
 * templates that it names before and after. Taking a first template changes no variable.
 */
export function withEditedFields(
  before: DeviceRecord,
  { variables: _variables, vanished: _vanished, ...fields }: DeviceRecord,
  { from, to }: { from?: TemplateContents; to?: TemplateContents },
): DeviceRecord {
  const after = { ...before, ...fields }
  if (!to) return before.template && !after.template ? detached(after) : after
  const stays = !from || (from.name === to.name && fillsAlike(before, after))
  return stays ? { ...after, template: to.name } : reinstance(before, from, to, fields)
}

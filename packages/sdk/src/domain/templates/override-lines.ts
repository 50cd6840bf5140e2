import { aboutTemplates } from '../../sentences/catalogues/templates.ts'
import type { FieldChange } from '../../wire/changes.ts'
import { errorOf } from '../errors.ts'
import { nameKey } from '../names.ts'
import type { DeviceRecord } from '../records/device.ts'
import { added, removed } from '../records/field-changes.ts'
import { shorten } from '../shorten.ts'
import { fullVariableName } from '../variable.ts'
import { filledVariables, prepare, type TemplateContents } from './filled.ts'
import { instantiate, withLastingAnchors } from './instantiate.ts'
import {
  fieldsOf,
  type InstanceContents,
  type Override,
  overridesOf,
  propertyOf,
} from './overrides.ts'

/** A device's overrides as the lines of a difference from its template. */
export function overrideLines(device: InstanceContents, template: TemplateContents): FieldChange[] {
  const overrides = overridesOf(device, template)
  if (overrides.length === 0) return []
  const filled = filledVariables(template, device)
  const { places } = prepare(template)
  return overrides.flatMap((override) => {
    const { name: part, ...own } = override
    const place = places.get(nameKey(part)) ?? -1
    const given = filled[place]
    if (!given) return added(part, '', own)
    const { name: _name, ...properties } = given
    if (override.type === 'none') return removed(part, '', properties)
    const inherited = { ...given, after: filled[place - 1]?.name ?? null }
    return fieldsOf(override).map(
      (field): FieldChange => ({
        action: 'change',
        part,
        field,
        before: propertyOf(inherited, field),
        after: propertyOf(override, field),
      }),
    )
  })
}

/** Tells whoever gives a whole device what of it becomes an override, if anything does. */
export function overridesWarning(device: InstanceContents, template: TemplateContents): string[] {
  const marks = { add: '+ ', change: '', remove: '- ' }
  const texts = overrideLines(device, template).map(({ action, part, field }) =>
    `${marks[action]}${part} ${field}`.trim(),
  )
  if (texts.length === 0) return []
  const overrides = shorten(texts.join(', '), 120)
  const about = { name: device.shortname, template: template.name, count: texts.length, overrides }
  return [aboutTemplates.differs(about)]
}

/** An instance that inherits again what is chosen. Throws when a choice names no override. */
export function withoutOverrides(
  device: DeviceRecord,
  template: TemplateContents,
  chosen: readonly { variable?: string; field?: string }[],
): DeviceRecord {
  const all = new Map(overridesOf(device, template).map((one) => [nameKey(one.name), one]))
  const left = new Map<string, Override>(all)
  const { places } = prepare(template)
  for (const { variable, field } of chosen) {
    const keys = variable ? [nameKey(variable)] : [...all.keys()]
    const named = keys.filter((key) => all.has(key) && (!field || field in (all.get(key) ?? {})))
    if ((named.length === 0 && (variable || field)) || field === 'name') {
      const name = variable ? fullVariableName(device.shortname, variable) : device.shortname
      const what = field ? `${name} ${field}` : name
      throw errorOf('not-found', aboutTemplates.noOverride({ what }))
    }
    for (const key of named) {
      const override = left.get(key)
      // A variable of its own is nothing without its type.
      if (!field || (field === 'type' && !places.has(key))) left.delete(key)
      else if (override) left.set(key, { ...override, [field]: undefined })
    }
  }
  const overrides = withLastingAnchors([...left.values()], device, template)
  return { ...device, ...instantiate(template, device, overrides, device) }
}

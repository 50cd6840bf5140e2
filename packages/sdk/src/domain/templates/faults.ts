import { validateSettings } from '../../rules/settings.ts'
import { aboutTemplates } from '../../sentences/catalogues/templates.ts'
import { type Sentence, verbatim } from '../../sentences/keys.ts'
import { byNameKey, nameKey } from '../names.ts'
import { fullVariableName, type Variable } from '../variable.ts'
import { bracedTexts, fillText, prepare, type TemplateContents } from './filled.ts'
import { type InstanceContents, overridesOf } from './overrides.ts'
import { placeholderFaults, sampleNaming } from './placeholders.ts'

/** Outer limits out of order can be stored, so they hold up no template. */
function refusalsOf(variable: Partial<Variable>): [field: string, cause: Sentence][] {
  const { highHigh: _high, lowLow: _low, ...errors } = validateSettings(variable)
  return Object.entries(errors).map(([field, error]) => [field, verbatim(error)])
}

/** What is wrong in a template's variable, by field. Texts are judged with placeholders filled. */
export function templateVariableFaults(
  variable: Partial<Variable>,
): [field: string, cause: Sentence][] {
  const texts = bracedTexts(variable)
  const faults = texts.flatMap(([field, value]) =>
    [value]
      .flat()
      .flatMap((text) => placeholderFaults(text))
      .map((cause): [string, Sentence] => [field, cause]),
  )
  if (faults.length > 0) return faults
  const samples = texts.map((text) => [text[0], fillText(text, sampleNaming(String(text[1])))])
  // What stands for a "not available" value is known only for a device.
  const unknown = texts.some(([field]) => field === 'notAvailable') && { notAvailable: [] }
  return refusalsOf({ ...variable, ...Object.fromEntries(samples), ...unknown })
}

/**
 * Why a device cannot be as it is with its template: a label that it lacks, or settings that are
 * right in the template and in its overrides, and wrong together.
 */
export function instanceFaults(device: InstanceContents, template: TemplateContents): Sentence[] {
  if (device.variables.length === 0) return [aboutTemplates.noVariables({ name: device.shortname })]
  const { braced } = prepare(template)
  const overrides = byNameKey(overridesOf(device, template), ({ name }) => name)
  const doubtful = new Set(overrides.keys())
  const faults = new Set<Sentence>()
  for (const [place, texts] of braced) {
    const key = nameKey(template.variables[place]?.name ?? '')
    const override = overrides.get(key)
    for (const [field, value] of override?.type === 'none' ? [] : texts) {
      if (override && field in override) continue
      if (['expression', 'suppressWhen', 'notAvailable'].includes(field)) doubtful.add(key)
      for (const text of [value].flat()) {
        for (const fault of placeholderFaults(text, device)) faults.add(fault)
      }
    }
  }
  if (faults.size > 0 || doubtful.size === 0) return [...faults]
  return device.variables
    .filter(({ name }) => doubtful.has(nameKey(name)))
    .flatMap((own) => {
      const variable = fullVariableName(device.shortname, own.name)
      return refusalsOf(own).map(([, cause]) =>
        aboutTemplates.inInstance({ template: template.name, variable, cause }),
      )
    })
}

import { validateSettings } from '../../rules/settings.ts'
import { aboutTemplates } from '../../sentences/catalogues/templates.ts'
import { type Sentence, verbatim } from '../../sentences/keys.ts'
import { byNameKey, nameKey } from '../names.ts'
import { sameJson } from '../records/field-changes.ts'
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

/** The labels that a device lacks for the texts that it inherits. */
function labelFaults(device: InstanceContents, template: TemplateContents): Sentence[] {
  const { braced, labels } = prepare(template)
  if ([...labels].every((label) => placeholderFaults(label, device).length === 0)) return []
  const overrides = byNameKey(overridesOf(device, template), ({ name }) => name)
  const faults = [...braced].flatMap(([place, texts]) => {
    const override = overrides.get(nameKey(template.variables[place]?.name ?? ''))
    if (override?.type === 'none') return []
    const inherited = texts.flatMap(([field, value]) =>
      override && field in override ? [] : value,
    )
    return inherited.flatMap((text) => placeholderFaults(text, device))
  })
  return [...new Set(faults)]
}

/** What no rule is about. */
const unruled = new Set(
  'name type codes pinned description address userDescription longUserDesc phUnit'.split(' '),
)

/** Whether the rules say of a variable what they have said of the template's. */
function isJudged(own: Variable, given: Variable | undefined): boolean {
  if (!given) return false
  const isSame = (field: string): boolean =>
    unruled.has(field) || sameJson(Reflect.get(own, field), Reflect.get(given, field))
  for (const field in own) if (!isSame(field)) return false
  for (const field in given) if (!(field in own) && !unruled.has(field)) return false
  return true
}

/**
 * Why a device cannot be as it is with its template: a label that it lacks, or settings that are
 * right in the template and in its overrides, and wrong together.
 */
export function instanceFaults(device: InstanceContents, template: TemplateContents): Sentence[] {
  if (device.variables.length === 0) return [aboutTemplates.noVariables({ name: device.shortname })]
  const faults = labelFaults(device, template)
  if (faults.length > 0) return faults
  const { places } = prepare(template)
  const givenFor = ({ name }: Variable, index: number): Variable | undefined =>
    template.variables[
      template.variables[index]?.name === name ? index : (places.get(nameKey(name)) ?? -1)
    ]
  return device.variables
    .filter((own, index) => !isJudged(own, givenFor(own, index)))
    .flatMap((own) => {
      const variable = fullVariableName(device.shortname, own.name)
      return refusalsOf(own).map(([, cause]) =>
        aboutTemplates.inInstance({ template: template.name, variable, cause }),
      )
    })
}

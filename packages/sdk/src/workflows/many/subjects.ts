import { type Labelled, parseSelector, selectDevices } from '../../domain/duty/selector.ts'
import { nameKey } from '../../domain/names.ts'
import { splitVariableName } from '../../domain/variable.ts'
import type { VariableChoice } from '../../wire/choice.ts'
import { anyNameMatcher, scopeMatcher } from '../definitions/patterns.ts'

/**
 * Tests a variable's full name, or a shortname, against a choice. Patterns also match what is no longer
 * there, as a history needs. Throws when the selector chooses no device.
 */
export function choiceMatcher(
  all: readonly (Labelled & { shortname: string })[],
  { selector = '', devices = [], matching = [], exclude }: VariableChoice,
): (name: string) => boolean {
  const terms = parseSelector(selector)
  const shortnames = new Set(all.map(({ shortname }) => nameKey(shortname)))
  const isLabelled = scopeMatcher({ within: terms.length ? selectDevices(terms, all) : undefined })
  const [isOfDevice, isMatch, isExcluded] = [
    anyNameMatcher(devices, shortnames),
    anyNameMatcher(matching, shortnames),
    anyNameMatcher(exclude ?? [], shortnames),
  ]
  // A history has few names, in many rows.
  const known = new Map<string, boolean>()
  return (name) => {
    const isChosen =
      known.get(name) ??
      (isLabelled(name) &&
        (devices.length === 0 || isOfDevice(splitVariableName(name).module)) &&
        (matching.length === 0 || isMatch(name)) &&
        !isExcluded(name))
    known.set(name, isChosen)
    return isChosen
  }
}

import { nameKey, splitVariableName, type ValueQuery, type VariableChoice } from '@velin/sdk'
import { byNameKey } from '@velin/sdk/internal'

/** Proxies commonly refuse an address of over 8 KB. */
const longestQuery = 6000
/** The most patterns that the server takes in one list. */
const mostPatterns = 100

const lengthOf = (names: readonly string[]): number =>
  names.reduce((sum, name) => sum + `&variables=${encodeURIComponent(name)}`.length, 0)

const distinct = (names: string[]): string[] => [...byNameKey(names, (name) => name).values()]

/**
 * Asks for the values of a display that is not saved, and so has no id. Where its names are too
 * many for an address, it asks for more than it needs: by device, by what follows the device's
 * name, or failing both for the whole project.
 */
export function valueQueryFor(
  variables: readonly string[],
  hasChoices: boolean,
): ValueQuery & VariableChoice {
  if (lengthOf(variables) <= longestQuery) return { variables: [...variables] }
  const parts = variables.map(splitVariableName)
  const devices = distinct(parts.map(({ module }) => module))
  const matching = distinct(parts.map(({ name }) => `*.${nameKey(name)}`))
  const fits = (list: string[]): boolean =>
    hasChoices && list.length <= mostPatterns && lengthOf(list) <= longestQuery / 2
  return { ...(fits(devices) && { devices }), ...(fits(matching) && { matching }) }
}

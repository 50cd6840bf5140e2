import { compareNames, fullVariableName, nameKey, splitVariableName } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { byNameKey, variablesOf, withVariables } from '@velin/sdk/internal'
import { type Draft, patchItems } from './draft.ts'

/** The device to bind to, by the `nameKey` of the device that is bound now. */
export type Rebinding = ReadonlyMap<string, string>

/** The full names of the variables that items are bound to, each once. */
export function variablesOfItems(items: readonly Item[]): string[] {
  return [...byNameKey(items.flatMap(variablesOf), (name) => name).values()]
}

/** The shortnames of the devices that variables belong to, each once and sorted. */
export function devicesOf(variables: readonly string[]): string[] {
  const modules = variables.map((name) => splitVariableName(name).module)
  return [...byNameKey(modules, (module) => module).values()].sort(compareNames)
}

/** Binds items to the variables of the same names on other devices. Devices match by whole names. */
export function rebind(draft: Draft, rebinding: Rebinding): Draft {
  function rebound(fullName: string): string {
    const { module, name } = splitVariableName(fullName)
    const device = rebinding.get(nameKey(module))
    return device && name ? fullVariableName(device, name) : fullName
  }
  const everything = new Set(draft.items.map(({ id }) => id))
  return patchItems(draft, everything, (item) => withVariables(item, rebound))
}

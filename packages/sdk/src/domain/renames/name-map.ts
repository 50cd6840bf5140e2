import { nameKey } from '../names.ts'
import { fullVariableName } from '../variable.ts'

/** A variable that keeps its past under another name, or in another case. */
export interface Rename {
  from: string
  to: string
}

/** New names by the keys of the old ones. */
export type NewNames = ReadonlyMap<string, string>

export function newNamesOf(renames: Iterable<Rename>): Map<string, string> {
  return new Map(Array.from(renames, ({ from, to }) => [nameKey(from), to]))
}

/**
 * The name that is left over where `name` is taken: the start of the chain that ends in it. What
 * held `name` in vain moves there, so that it does not come to mean the newcomer.
 */
export function vacatedFor(name: string, renames: readonly Rename[]): string | undefined {
  if (renames.some(({ from }) => nameKey(from) === nameKey(name))) return undefined
  const sources = new Map(renames.map(({ from, to }) => [nameKey(to), from]))
  let start = sources.get(nameKey(name))
  while (start !== undefined && sources.has(nameKey(start))) start = sources.get(nameKey(start))
  return start
}

/** A shortname may hold a dot, and a variable's name holds exactly one. */
export function partsOf(fullName: string): [module: string, name: string] {
  const dot = fullName.lastIndexOf('.', fullName.lastIndexOf('.') - 1)
  return [fullName.slice(0, Math.max(dot, 0)), fullName.slice(dot + 1)]
}

/** What devices and variables are called after some renames. */
export class NameMap {
  readonly devices = new Map<string, string>()
  /** By the key of the device's new name. */
  readonly variables = new Map<string, NewNames>()
  /** By the key of the template's name. */
  readonly templates = new Map<string, NewNames>()

  get isEmpty(): boolean {
    return this.devices.size + this.variables.size + this.templates.size === 0
  }

  device(shortname: string): string {
    return this.devices.get(nameKey(shortname)) ?? shortname
  }

  /** `own` is for the module `{device}` of a template or a pattern. */
  fullName(fullName: string, own?: NewNames): string {
    const [given, name] = partsOf(fullName)
    if (!given) return fullName
    const module = this.device(given)
    const names = own && module === '{device}' ? own : this.variables.get(nameKey(module))
    return fullVariableName(module, names?.get(nameKey(name)) ?? name)
  }
}

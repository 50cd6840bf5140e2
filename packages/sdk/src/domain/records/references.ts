import { withPresets } from '../../elements/bindings.ts'
import type { DisplayElements } from '../../elements/kinds.ts'
import { splitList } from '../lists.ts'
import { nameKey } from '../names.ts'
import { fullVariableName } from '../variable.ts'
import type { DeviceVariables } from '../variable-changes.ts'

/** The names behind the ids that records refer to each other by. */
export interface ReferenceNames {
  /** Full variable names, by trend Code. */
  trends: Map<number, string>
  displays: Map<number, string>
  presets: Map<number, string>
}

// An id that points at nothing is written `#7`, so that on another server it cannot come to mean
// whatever has that id there.
const dangling = (reference: string | number): string => `#${reference}`

const isId = (token: string): boolean => /^\d+$/.test(token)

function escapeName(name: string): string {
  return name.replace(/[%;|]|^#/g, encodeURIComponent)
}

function unescapeName(token: string): string {
  return token.replace(/%(25|3B|7C|23)/gi, decodeURIComponent)
}

function idsByName(displays: Map<number, string>): Map<string, number> {
  return new Map([...displays].map(([id, name]) => [nameKey(name), id]))
}

function withDisplays(extraConf: string, rewrite: (token: string) => string): string {
  const split = extraConf.indexOf('||')
  if (split < 0) return extraConf
  const tokens = splitList(extraConf.slice(split + 2))
  return `${extraConf.slice(0, split)}||${tokens.map(rewrite).join(';')}`
}

/** An extraConf as a project folder has it: with its displays by name. */
export function extraConfByName(extraConf: string, displays: Map<number, string>): string {
  const ids = idsByName(displays)
  return withDisplays(extraConf, (token) => {
    const name = String(Number(token)) === token ? displays.get(Number(token)) : undefined
    if (name !== undefined) return escapeName(name)
    if (token.startsWith('#')) return token
    return isId(token) || ids.has(nameKey(unescapeName(token))) ? dangling(token) : token
  })
}

/** A pattern goes by `STATION/{device}`. Its bare name stands for that of any template. */
function patternsNamed(name: string, displays: Map<number, string>): number[] {
  if (!name.includes('{')) return []
  const isIt = (full: string): boolean =>
    nameKey(full.slice(full.indexOf('/') + 1)) === nameKey(name)
  return [...displays].flatMap(([id, full]) => (isIt(full) ? id : []))
}

/** An extraConf as a project stores it: with its displays by id. */
export function extraConfById(extraConf: string, displays: Map<number, string>): string {
  const ids = idsByName(displays)
  return withDisplays(extraConf, (token) => {
    if (token.startsWith('#')) return token
    const id = ids.get(nameKey(unescapeName(token)))
    if (id !== undefined) return String(id)
    const patterns = patternsNamed(unescapeName(token), displays)
    if (patterns.length > 0) return patterns.join(';')
    return isId(token) ? dangling(token) : token
  })
}

/** A display's elements as a project folder has them: with each graph's preset by name. */
export function elementsByName(
  elements: DisplayElements,
  presets: Map<number, string>,
): DisplayElements {
  return withPresets(elements, (preset) =>
    typeof preset === 'number' ? (presets.get(preset) ?? dangling(preset)) : preset,
  )
}

/** The Codes of all trends that a device has, active or not. */
export function trendCodesOf({ variables, vanished }: DeviceVariables): number[] {
  return [...variables, ...vanished].flatMap(({ codes }) => codes?.trend ?? [])
}

/** Enters the full names of a device's trends under their Codes: all of them, or the `wanted`. */
export function learnTrends(
  trends: Map<number, string>,
  { shortname, variables, vanished }: DeviceVariables & { shortname: string },
  wanted?: ReadonlySet<number>,
): void {
  for (const { name, codes } of [...variables, ...vanished]) {
    const code = codes?.trend
    if (code && (wanted?.has(code) ?? true)) trends.set(code, fullVariableName(shortname, name))
  }
}

/** The full names of a preset's trends. */
export function trendsByName(codes: number[], trends: Map<number, string>): string[] {
  return codes.map((code) => trends.get(code) ?? dangling(code))
}

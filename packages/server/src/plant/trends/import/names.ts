import { fullVariableName, nameKey } from '@velin/sdk'
import { aboutTrendImport, errorOf, isText, quote } from '@velin/sdk/internal'
import { breathe } from '../../../platform/breathe.ts'
import { lookUpNames } from '../../../projects/history/look-up.ts'
import type { Scope } from '../../scope.ts'
import { chooseTrends, type Trend } from '../chosen-trends.ts'
import { type Findings, Refusal } from './findings.ts'

/** A look into the history takes long, and a file with its columns mixed up has a name a row. */
const mostLookedUp = 2000

/** The trend that a name of the file stands for. Null if its values are not wanted. */
export type Meaning = Trend | Refusal | null

function mappingOf(text: string): [key: string, { name: string; variable: string }] {
  const at = text.lastIndexOf('=')
  const name = text.slice(0, Math.max(at, 0)).trim()
  if (name === '') throw errorOf('invalid', aboutTrendImport.badMapping({ text: quote(text) }))
  return [nameKey(name), { name, variable: text.slice(at + 1).trim() }]
}

function withoutTrend(variable: string, cause: 'noTrend' | 'isText' = 'noTrend'): Refusal {
  return new Refusal(`${cause} ${variable}`, () => aboutTrendImport[cause]({ variable }))
}

/** Each variable that has a definition, by the key of its name, with its trend or why it has none. */
export async function trendsByName(scope: Scope): Promise<Map<string, Trend | Refusal>> {
  const found = new Map<string, Trend | Refusal>()
  const sampled: string[] = []
  for (const { shortname, digest } of await scope.project.digests('device')) {
    for (const { name, type, codes } of [...digest.vanished, ...digest.variables]) {
      const variable = fullVariableName(shortname, name)
      found.set(nameKey(variable), withoutTrend(variable, isText(type) ? 'isText' : 'noTrend'))
      if (codes?.trend !== undefined && !isText(type)) sampled.push(variable)
    }
  }
  const trends = sampled.length > 0 ? await chooseTrends(scope, { variables: sampled }) : []
  for (const trend of trends) found.set(nameKey(trend.fullVariable), trend)
  return found
}

/** What the names of a file stand for. */
export class Names {
  readonly #scope: Scope & { signal?: AbortSignal }
  readonly #findings: Findings
  readonly #present: Map<string, Trend | Refusal>
  readonly #mapped: Map<string, { name: string; variable: string; isUsed?: boolean }>
  readonly #lookedUp = new Map<string, Trend | Refusal>()

  constructor(
    scope: Scope & { signal?: AbortSignal },
    present: Map<string, Trend | Refusal>,
    mappings: string[],
    findings: Findings,
  ) {
    this.#scope = scope
    this.#present = present
    this.#mapped = new Map(mappings.map(mappingOf))
    this.#findings = findings
  }

  has(name: string): boolean {
    return this.#mapped.has(nameKey(name)) || this.#present.has(nameKey(name))
  }

  /** A name that the user has given a variable, and that the file turned out not to have. */
  get unused(): string | undefined {
    return [...this.#mapped.values()].find(({ isUsed }) => !isUsed)?.name
  }

  async #fromHistory(name: string): Promise<Trend | Refusal> {
    const { project, signal } = this.#scope
    const mayLook = this.#lookedUp.size < mostLookedUp && name.length < 300 && !/[*?]/.test(name)
    const query = { kind: 'variable' as const, names: [name] }
    const [finding] = mayLook ? await lookUpNames(project, query, signal) : []
    if (finding?.isPresent && name.includes('.')) return withoutTrend(name)
    const today = new Set(finding?.former.map(({ now }) => now))
    const [now] = today
    const renamed =
      today.size === 1 && now && (this.#present.get(nameKey(now)) ?? withoutTrend(now))
    if (renamed) {
      this.#findings.warn('former', aboutTrendImport.formerName({ name, variable: now }))
      return renamed
    }
    const nearest = [...today].find(Boolean) ?? finding?.nearest
    return new Refusal(`unknown ${name.slice(0, 300)}`, () =>
      nearest
        ? aboutTrendImport.unknownNear({ name: quote(name), nearest })
        : aboutTrendImport.unknown({ name: quote(name) }),
    )
  }

  async meaningOf(written: string): Promise<Meaning> {
    if (written === '') return new Refusal('noName', aboutTrendImport.noName)
    const mapping = this.#mapped.get(nameKey(written))
    if (mapping) mapping.isUsed = true
    const name = mapping?.variable ?? written
    if (name === '') return null
    const known = this.#present.get(nameKey(name)) ?? this.#lookedUp.get(nameKey(name))
    if (known) return known
    await breathe(this.#scope.signal)
    const meaning = await this.#fromHistory(name)
    if (this.#lookedUp.size < mostLookedUp) this.#lookedUp.set(nameKey(name), meaning)
    return meaning
  }
}

/** `M3/H` is `m³/h`, but `mW` is not `MW`. */
function unitKey(unit: string): string {
  const plain = unit.replace(/[º˚]/g, '°').normalize('NFKC').replace(/[\s^]/g, '')
  return /^M\p{L}/u.test(plain) ? `M${plain.slice(1).toLowerCase()}` : plain.toLowerCase()
}

/** Refuses a unit that is not the trend's. A file need not give one. */
export function unitRefusal(trend: Trend, unit: string): Refusal | undefined {
  const { fullVariable: variable, phUnit } = trend
  if (unit === phUnit || /^-?$/.test(unit) || unitKey(unit) === unitKey(phUnit)) return undefined
  const about = { given: quote(unit), variable, unit: quote(phUnit) }
  const say = () => aboutTrendImport[phUnit ? 'otherUnit' : 'noUnit'](about)
  return new Refusal(`unit ${variable}`, say)
}

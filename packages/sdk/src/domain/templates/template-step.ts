import { nameKey } from '../names.ts'
import type { DeviceRecord } from '../records/device.ts'
import { sameJson } from '../records/field-changes.ts'
import type { Variable } from '../variable.ts'
import { prepare, type TemplateContents } from './filled.ts'
import { reinstance } from './instantiate.ts'
import { type Override, overridesOf } from './overrides.ts'

/** For each variable of a template, the place of its equal in another. */
function placesOfEquals({ variables }: TemplateContents, other: TemplateContents) {
  const { places } = prepare(other)
  return variables.map((variable) => {
    const place = places.get(nameKey(variable.name)) ?? -1
    return sameJson(variable, other.variables[place]) ? place : undefined
  })
}

/**
 * One change of a template, worked out once for all its instances. It gives what `reinstance` does,
 * but in an instance that has the template's layout it looks only at the variables that changed.
 */
export class TemplateStep {
  /** For each variable of `to`, where it was if it has not changed. */
  private readonly origins: (number | undefined)[]
  /** The places in `from` of the variables that change or go. */
  private readonly touched: number[]
  private readonly changed: { from: TemplateContents; to: TemplateContents }
  private readonly losesAny: boolean

  constructor(
    private readonly from: TemplateContents,
    private readonly to: TemplateContents,
  ) {
    this.origins = placesOfEquals(to, from)
    const staying = new Set(this.origins)
    this.touched = [...from.variables.keys()].filter((place) => !staying.has(place))
    const fresh = to.variables.filter((_, place) => this.origins[place] === undefined)
    this.changed = {
      from: { name: from.name, variables: this.touchedIn(from.variables) },
      to: { name: to.name, variables: fresh },
    }
    this.losesAny = this.changed.from.variables.some((variable) => this.isGone(variable))
  }

  private touchedIn<T extends Variable>(variables: readonly T[]): T[] {
    return this.touched.flatMap((place) => variables[place] ?? [])
  }

  private isGone({ name }: { name: string }): boolean {
    return !prepare(this.to).places.has(nameKey(name))
  }

  private hasLayout({ variables }: DeviceRecord): boolean {
    const given = this.from.variables
    if (variables.length !== given.length) return false
    return variables.every(({ name }, place) => name === given[place]?.name)
  }

  /** The overrides that go with their variables. */
  dropped(device: DeviceRecord): Override[] {
    if (!this.losesAny) return []
    return overridesOf(device, this.from).filter((one) => !one.type && this.isGone(one))
  }

  follow(device: DeviceRecord): DeviceRecord {
    const { from, to, changed } = this
    if (!this.hasLayout(device)) return reinstance(device, from, to)
    const part = { ...device, variables: this.touchedIn(device.variables) }
    const next = reinstance(part, changed.from, changed.to)
    // A variable whose type it overrides has stayed as its own.
    if (next.variables.length > changed.to.variables.length) return reinstance(device, from, to)
    let taken = 0
    const variables = this.origins.map((origin) =>
      origin === undefined ? next.variables[taken++] : device.variables[origin],
    )
    return { ...next, variables: variables.filter((variable) => variable !== undefined) }
  }
}

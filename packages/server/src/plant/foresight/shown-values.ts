import {
  type DataType,
  isComputed,
  nameKey,
  type RawValue,
  splitVariableName,
  type WatchedValue,
} from '@velin/sdk'
import {
  byNameKey,
  compileExpression,
  type DeviceRecord,
  inputName,
  notAvailableTest,
  parseExpression,
  resultAs,
  Scale,
  type StoredVariable,
  slotValue,
} from '@velin/sdk/internal'
import type { Rescaled } from '../../projects/changes/rescaled.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { DeviceSelection } from '../values/device-selection.ts'

export type Side = 'before' | 'after'
export type Shown = WatchedValue['value']

interface HeardDevice {
  variables: Map<string, StoredVariable>
  unscaled: Map<string, Shown>
}

const devicesAtHand = 64

function rawOf(unscaled: Shown | undefined, type: DataType): RawValue | undefined {
  if (unscaled === null || unscaled === undefined) return undefined
  if (typeof unscaled === 'number') return type === 'REAL' ? Math.fround(unscaled) : unscaled
  return type.endsWith('LINT') && /^-?\d+$/.test(unscaled) ? BigInt(unscaled) : unscaled
}

/** How the last raw values are shown on each side of a change, which may or may not be stored. */
export class ShownValues {
  readonly #scope: Scope
  readonly #rescaled: Rescaled
  readonly #devices = new Map<string, HeardDevice>()
  readonly #known: Record<Side, Map<string, Shown>> = { before: new Map(), after: new Map() }

  constructor(scope: Scope, rescaled: Rescaled) {
    this.#scope = scope
    this.#rescaled = rescaled
  }

  /** Null where there is no value. */
  async of(fullName: string, side: Side): Promise<Shown> {
    const key = nameKey(fullName)
    const known = this.#known[side]
    if (!known.has(key)) {
      // This also ends a cycle.
      known.set(key, null)
      known.set(key, await this.#workOut(fullName, side))
    }
    return known.get(key) ?? null
  }

  async #workOut(fullName: string, side: Side): Promise<Shown> {
    const { module, name } = splitVariableName(fullName)
    const { variables, unscaled } = await this.#device(module)
    const sides = this.#rescaled.variables.get(nameKey(fullName))
    const variable = sides?.[side] ?? variables.get(nameKey(name))
    if (!variable) return null
    const raw = isComputed(variable)
      ? await this.#compute(module, variable, side)
      : rawOf(unscaled.get(nameKey(fullName)), variable.type)
    if (raw === undefined || notAvailableTest(variable)?.(raw)) return null
    return new Scale(variable).shown(raw, variable.type)
  }

  async #compute(
    module: string,
    variable: StoredVariable,
    side: Side,
  ): Promise<RawValue | undefined> {
    const parsed = parseExpression(variable.expression ?? '')
    if ('fault' in parsed) return undefined
    const slots: number[] = []
    for (const input of parsed.inputs) {
      slots.push(slotValue(await this.of(inputName(input, module), side)))
    }
    if (slots.some(Number.isNaN)) return undefined
    const evaluate = compileExpression(parsed, { slotOf: (input) => parsed.inputs.indexOf(input) })
    return resultAs(variable.type)(evaluate(slots))
  }

  async #device(shortname: string): Promise<HeardDevice> {
    const known = this.#devices.get(nameKey(shortname))
    if (known) return known
    const device = await this.#record(shortname)
    const heard = {
      variables: byNameKey(device?.variables ?? [], ({ name }) => name),
      unscaled: device ? await this.#unscaledValues(device) : new Map(),
    }
    if (this.#devices.size === devicesAtHand) this.#devices.clear()
    this.#devices.set(nameKey(shortname), heard)
    return heard
  }

  async #record(shortname: string): Promise<DeviceRecord | undefined> {
    const { project } = this.#scope
    const { unstored } = this.#rescaled
    const renamed = [...(unstored?.devices ?? [])]
    const [id = (await project.byName('device', shortname))?.id] =
      renamed.find(([, { to }]) => nameKey(to) === nameKey(shortname)) ?? []
    const device = id === undefined ? undefined : await project.find('device', id)
    return device && (unstored?.follow('device', device) ?? device)
  }

  async #unscaledValues(device: DeviceRecord): Promise<Map<string, Shown>> {
    const variables = device.variables.map(({ name, sentAs, type, expression }) => {
      return { name, sentAs, type, expression }
    })
    const selection = new DeviceSelection({ ...device, variables }, () => true)
    await DeviceSelection.read(await openLive(this.#scope), this.#scope.project.id, [selection])
    const values = selection.values(Date.now())
    return new Map(values.map(({ variable, value }) => [nameKey(variable), value]))
  }
}

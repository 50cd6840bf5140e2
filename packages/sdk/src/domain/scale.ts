import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { errorOf } from './errors.ts'
import { integerRange, isText, type RawValue } from './raw-value.ts'
import { type DataType, sizeOfType, type VariableSettings } from './variable.ts'

/** The settings of a variable that make its scale. */
export type ScaleSettings = Pick<VariableSettings, 'divider'>

/** The shortest decimal that is the same 32-bit float, so that 21.3 is not 21.299999237. */
function shortestReal(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits))
    if (Math.fround(rounded) === value) return rounded
  }
  return Number(value.toPrecision(9))
}

/** A double holds 15 digits for sure. Those past them are left over from binary arithmetic. */
function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15))
}

/** How the raw values of a variable become those that people see, and back. */
export class Scale {
  readonly #divider: number

  /** The scale of anything that has a variable's settings: a variable, a definition, an answer. */
  constructor({ divider = 1 }: Partial<ScaleSettings>) {
    this.#divider = divider
  }

  /** What gives the same scale on the other side of the wire. */
  get settings(): ScaleSettings {
    return { divider: this.#divider }
  }

  /** How far apart two neighbouring whole raw values are shown. */
  get step(): number {
    return tidy(1 / Math.abs(this.#divider))
  }

  /** Whether a higher raw value is also shown higher. */
  get keepsOrder(): boolean {
    return this.#divider > 0
  }

  /** A raw value as people see it, or null when that is not a number. */
  shown(raw: RawValue, type: DataType): number | string | null {
    if (typeof raw === 'string') return raw
    const isPlain = this.#divider === 1
    if (typeof raw === 'bigint') return String(isPlain ? raw : tidy(this.toShown(Number(raw))))
    const value = type === 'REAL' ? shortestReal(raw) : raw
    const shown = isPlain ? value : tidy(this.toShown(value))
    return Number.isFinite(shown) ? shown + 0 : null
  }

  /** The raw value that is shown as `shown`. It refuses one that the type cannot hold exactly. */
  raw(shown: number | string | boolean, type: DataType): RawValue {
    const given = { value: JSON.stringify(shown), type }
    if (isText(type)) {
      const text = String(shown)
      if (new TextEncoder().encode(text).length <= sizeOfType(type)) return text
      throw errorOf('invalid', aboutDevices.valueTooLong(given))
    }
    const scaled = tidy(this.toRaw(Number(shown)))
    if (String(shown).trim() === '' || !Number.isFinite(scaled)) {
      throw errorOf('invalid', aboutDevices.valueNotNumber(given))
    }
    if (type === 'LREAL') return scaled
    if (type === 'REAL') {
      if (Number.isFinite(Math.fround(scaled))) return scaled
      throw errorOf('invalid', aboutDevices.valueDoesNotFit(given))
    }
    if (!Number.isInteger(scaled)) {
      const step = tidy(1 / this.#divider)
      throw errorOf('invalid', aboutDevices.valueBetweenSteps({ ...given, step }))
    }
    const isDigits = this.#divider === 1 && typeof shown === 'string' && /^-?\d+$/.test(shown)
    const whole = BigInt(isDigits ? shown : scaled)
    const [min, max] = integerRange(type)
    if (whole < min || whole > max) throw errorOf('invalid', aboutDevices.valueDoesNotFit(given))
    return sizeOfType(type) === 8 ? whole : Number(whole)
  }

  /** The bare arithmetic of `shown`, for no type and with no rounding. */
  toShown(raw: number): number {
    return raw / this.#divider
  }

  /** The bare arithmetic of `raw`, for no type and with no rounding. */
  toRaw(shown: number): number {
    return shown * this.#divider
  }
}

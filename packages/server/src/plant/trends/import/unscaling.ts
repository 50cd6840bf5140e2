import { aboutTrendImport, integerRange, quote, Scale } from '@velin/sdk/internal'
import type { Trend } from '../chosen-trends.ts'
import { missingOf } from '../missing.ts'
import { Refusal } from './findings.ts'

export type Scaled = Pick<Trend, 'scale' | 'fullVariable'> & {
  settings: Pick<Trend['settings'], 'type' | 'notAvailable'>
}

/** A sample that is shown as something else than the file has. */
export interface Rounded {
  sample: number
}

const unscaled = new Scale({})
const largestReal = 3.4028234e38
/** From here on, the 15 digits of a shown value may not tell a raw one from its neighbours. */
const largeRaw = 1e11
const cutBySpreadsheet = /^-?\d(\.\d{1,5})?E\+(1\d|20)$/

const isReal = (type: string): boolean => type === 'REAL' || type === 'LREAL'

/** Finds the sample that a trend shows as a value, which is the way back of `shown`. */
export class Unscaling {
  readonly isMissing: (sample: number) => boolean
  readonly #trend: Scaled
  readonly #mayRound: boolean
  readonly #range: [low: number, high: number]

  constructor(trend: Scaled, mayRound = false) {
    const { type } = trend.settings
    const most = type === 'REAL' ? Math.fround(largestReal) : Number.MAX_VALUE
    const [low, high] = isReal(type) ? [-most, most] : integerRange(type)
    this.#trend = trend
    this.#mayRound = mayRound
    this.#range = [Number(low), Number(high)]
    this.isMissing = missingOf(trend.settings).has
  }

  #shown(sample: number): number {
    return this.#trend.scale.shown(sample, 'LREAL') as number
  }

  /** The sample that recording makes of the nearest raw value. */
  #held(raw: number): number {
    const { type } = this.#trend.settings
    if (type === 'LREAL') return raw + 0
    if (type !== 'REAL') return Math.round(raw) + 0
    const real = Math.fround(raw)
    return Number.isFinite(real) ? Number(unscaled.shown(real, type)) : real
  }

  #fits(sample: number): boolean {
    const raw = this.#trend.settings.type === 'REAL' ? Math.fround(sample) : sample
    return raw >= this.#range[0] && raw <= this.#range[1]
  }

  /** Binary arithmetic may miss by a few of the last bits, so their neighbours are tried too. */
  #exactly(value: number, raw: number): number | undefined {
    const { scale, settings } = this.#trend
    const gives = (sample: number): boolean => this.#fits(sample) && this.#shown(sample) === value
    const tidied = settings.type === 'LREAL' && !scale.isPlain ? Number(raw.toPrecision(15)) : raw
    const first = this.#held(tidied)
    if (gives(first)) return first
    if (scale.isPlain || (!isReal(settings.type) && Math.abs(raw) < largeRaw)) return undefined
    const precision = settings.type === 'REAL' ? 2 ** -24 : 2 ** -53
    const step = Math.abs(raw) * precision
    for (let far = 0; far <= 8; far++) {
      const found = [this.#held(raw + far * step), this.#held(raw - far * step)].find(gives)
      if (found !== undefined) return found
    }
    return undefined
  }

  #refusal(cause: 'doesNotFit' | 'betweenSteps', text: string, sample: number): Refusal {
    const { fullVariable: variable, settings, scale } = this.#trend
    return new Refusal(`${cause} ${variable}`, () => {
      const ends = this.#range.map((end) => this.#shown(this.#held(end)) ?? scale.toShown(end))
      const [low, high] = [Math.min(...ends), Math.max(...ends)]
      const about = { text: quote(text), variable, type: settings.type, low, high }
      return aboutTrendImport[cause]({ ...about, nearest: this.#shown(sample) })
    })
  }

  /** Whether a value is the sample's own, to every digit that it is written with. */
  #standsFor(text: string, value: number, sample: number): boolean {
    const decimals = /\.(\d+)$/.exec(text)?.[1]?.length ?? 0
    const error = Math.abs(this.#shown(sample) - value)
    return error <= Math.abs(value) * 1e-14 || (!/e/i.test(text) && error * 10 ** decimals < 0.49)
  }

  /** `text` is a plain number. */
  sampleOf(text: string): number | Rounded | Refusal {
    const { scale, settings } = this.#trend
    const value = Number(text) + 0
    const raw = scale.isPlain ? value : scale.toRaw(value)
    const isWhole = !isReal(settings.type)
    if (isWhole && !this.#mayRound && text.includes('E') && cutBySpreadsheet.test(text)) {
      return new Refusal('lostDigits', () => aboutTrendImport.lostDigits({ text: quote(text) }))
    }
    const exact = Number.isFinite(raw) ? this.#exactly(value, raw) : undefined
    // A sample is a double, which has no room for every digit of a 64-bit value.
    const losesDigits = text.length > 15 && /^-?[1-9]\d+$/.test(text) && String(value) !== text
    if (exact !== undefined) return losesDigits ? { sample: exact } : exact
    const sample = this.#held(raw)
    if (!this.#fits(sample)) return this.#refusal('doesNotFit', text, sample)
    // Half of "on" is no state, and a pulse's average rounded up would be one that never was.
    const mayRound = this.#mayRound && settings.type !== 'BOOL'
    if (!isWhole || mayRound || this.#standsFor(text, value, sample)) return { sample }
    return this.#refusal('betweenSteps', text, sample)
  }
}

import { Scale, type StoredVariable } from '@velin/sdk/internal'
import { edgesOf } from '../alarms/condition.ts'
import { type Missing, missingOf } from '../trends/missing.ts'
import type { Summary } from '../trends/store/index.ts'

/** Raw values that an alarm cannot tell apart, from the lowest seen so far to the highest. */
export interface Zone {
  low: number
  high: number
  /** One of them, as it is shown. */
  readonly shown: number
}

/**
 * Sorts raw samples by where they lie among an alarm's edges. A scale is a straight line, so all
 * between two samples of a zone is in it too, and hardly any sample has to be scaled.
 */
export class Zones {
  readonly scale: Scale
  readonly missing: Missing
  readonly #edges: number[]
  readonly #isLong: boolean
  /** By how many edges lie under them, plus how many lie not over them. */
  readonly #byPlace = new Map<number, Zone>()
  readonly #all: Zone[] = []

  constructor(variable: StoredVariable) {
    this.scale = new Scale(variable)
    this.missing = missingOf(variable)
    this.#edges = edgesOf(variable)
    this.#isLong = variable.type.endsWith('LINT')
  }

  /** Undefined for a sample that is no value. */
  of(sample: number): Zone | undefined {
    if (this.missing.has(sample)) return undefined
    for (const zone of this.#all) if (sample >= zone.low && sample <= zone.high) return zone
    return this.#place(sample)
  }

  /** Whether the alarm sees one and the same value in all of a block's samples. */
  isOne(summary: Summary): boolean {
    const zone = this.of(summary.low)
    return zone !== undefined && zone === this.of(summary.high) && !this.missing.mayBeIn(summary)
  }

  #place(sample: number): Zone | undefined {
    // A REAL was shortened when it was sampled.
    const raw = this.#isLong && Number.isInteger(sample) ? BigInt(sample) : sample
    const value = this.scale.shown(raw, 'LREAL')
    if (value === null) return undefined
    const shown = Number(value)
    let place = 0
    for (const edge of this.#edges) place += Number(edge < shown) + Number(edge <= shown)
    const zone = this.#byPlace.get(place) ?? { low: sample, high: sample, shown }
    if (!this.#byPlace.has(place)) this.#all.push(zone)
    this.#byPlace.set(place, zone)
    zone.low = Math.min(zone.low, sample)
    zone.high = Math.max(zone.high, sample)
    return zone
  }
}

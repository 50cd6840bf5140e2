import type { TrendImportOptions } from '@velin/sdk'
import { aboutTrendImport, quote } from '@velin/sdk/internal'
import { day, minute, second } from '../../../platform/time.ts'
import type { Retention } from '../../../projects/retention.ts'
import type { Trend } from '../chosen-trends.ts'
import { periodStart } from '../sampling.ts'
import { type Findings, Refusal, Unreadable } from './findings.ts'
import type { Staging } from './staging.ts'
import { Unscaling } from './unscaling.ts'
import { type Decimals, meansNoValue, plainNumberOf, stateOf } from './written-numbers.ts'
import { secondPasses } from './zone.ts'

const mostSamples = 20_000_000
/** One trend's are sorted in memory. These are over nine years by the minute. */
const mostOfTrend = 5_000_000
const mostDoubled = 1_000_000
/** A period's own sample may still be on its way to the store for a moment after it has ended. */
const recordingLag = 10 * second

/** A row's time. In the hour that autumn repeats, it may also be `later`. */
export interface Moment {
  time: number
  later?: number
  /** As the file has it, and the zone that it was read in. */
  text: string
  zone?: string
}

export interface Terms extends TrendImportOptions {
  now: number
  retention: Retention
  decimals: Decimals
  findings: Findings
  staging: Staging
}

/** A value whose hour is not known yet. Its sample is NaN if it has none. */
type Doubled = { moment: Moment; sample: number; line: number }

/** Takes one trend's values from a file, and stages those that can become samples. */
export class Intake {
  readonly trend: Trend
  count = 0
  readonly #terms: Terms & { doubled: { count: number } }
  readonly #unscaling: Unscaling
  readonly #doubled: Doubled[] = []
  #lastSeen = Number.NaN
  #lastStaged = Number.NaN
  /** Above 0 if most of its rows are later than the one before. */
  #direction = 0

  constructor(trend: Trend, terms: Terms & { doubled: { count: number } }) {
    this.trend = trend
    this.#terms = terms
    this.#unscaling = new Unscaling(trend, terms.round)
  }

  /** NaN where there is none, and the findings have been told why. */
  #sampleOf(text: string, line: number, column: number): number {
    const { findings, decimals } = this.#terms
    const number = plainNumberOf(text, decimals)
    let result = typeof number === 'string' ? this.#unscaling.sampleOf(number) : number
    if (number instanceof Refusal) {
      const state = this.trend.settings.type === 'BOOL' ? stateOf(text) : undefined
      result = text === '' || meansNoValue(text) ? Number.NaN : (state ?? number)
    }
    if (result instanceof Refusal) {
      findings.refuse(result, line, column)
      return Number.NaN
    }
    const sample = typeof result === 'number' ? result : result.sample
    const isNone = Number.isNaN(sample) || this.#unscaling.isMissing(sample)
    if (isNone) findings.count('noValue', line)
    else if (typeof result !== 'number') findings.count('rounded', line)
    return isNone ? Number.NaN : sample
  }

  #timeRefusal(time: number, text: string): Refusal | undefined {
    const { now, retention } = this.#terms
    if (time > now)
      return new Refusal('future', () => aboutTrendImport.future({ text: quote(text) }))
    const { trendDays } = retention
    if (trendDays === 0 || periodStart(time, this.trend.period) >= now - trendDays * day) return
    return new Refusal('pastRetention', () =>
      aboutTrendImport.pastRetention({
        text: quote(text),
        setting: retention.settingOf('trendDays'),
      }),
    )
  }

  #stage(time: number, text: string, sample: number, line: number): void {
    const { findings, staging, now } = this.#terms
    const { id, period, fullVariable: variable } = this.trend
    const refusal = this.#timeRefusal(time, text)
    const start = periodStart(time, period)
    if (refusal) {
      findings.refuse(refusal, line)
    } else if (start + period * minute + recordingLag > now) {
      findings.count('current', line)
    } else if (this.#lastStaged >= start && this.#lastStaged < time) {
      // A file by the second would otherwise take sixty times the room.
      findings.count('surplus', line)
    } else {
      staging.add(id, time, sample, line)
      this.#lastStaged = time
      if (++this.count > mostOfTrend) {
        throw new Unreadable(aboutTrendImport.tooManyOfOne({ most: mostOfTrend, variable }), {
          line,
        })
      }
      if (staging.count > mostSamples) {
        throw new Unreadable(aboutTrendImport.tooMany({ most: mostSamples }), { line })
      }
    }
  }

  /** An empty `text` is no value. */
  take(moment: Moment, text: string, line: number, column: number): void {
    const sample = this.#sampleOf(text, line, column)
    if (moment.later !== undefined) {
      this.#doubled.push({ moment, sample, line })
      if (++this.#terms.doubled.count <= mostDoubled) return
      throw new Unreadable(aboutTrendImport.tooMany({ most: mostDoubled }), { line })
    }
    this.#direction += Math.sign(moment.time - this.#lastSeen) || 0
    this.#lastSeen = moment.time
    if (!Number.isNaN(sample)) this.#stage(moment.time, moment.text, sample, line)
  }

  #placeHour(values: Doubled[]): void {
    const { findings, doubledHour } = this.#terms
    const times = values.map(({ moment }) => moment.time)
    const passes = secondPasses(times, this.#direction < 0)
    for (const [at, { moment, sample, line }] of values.entries()) {
      const { time, later = time, text, zone = '' } = moment
      const isSecond = passes?.[at] ?? (doubledHour && doubledHour === 'second')
      if (Number.isNaN(sample)) continue
      if (passes) findings.count('ordered', line)
      if (isSecond !== undefined) this.#stage(isSecond ? later : time, text, sample, line)
      else
        findings.refuse(new Refusal('doubled', () => aboutTrendImport.doubledHour({ zone })), line)
    }
  }

  /** Places the values of repeated hours, now that the order of all rows is known. */
  finish(): void {
    const hours = new Map<number, Doubled[]>()
    for (const value of this.#doubled.splice(0)) {
      const { time } = value.moment
      const key = [...hours.keys()].find((other) => Math.abs(other - time) < day) ?? time
      if (!hours.get(key)?.push(value)) hours.set(key, [value])
    }
    for (const values of hours.values()) this.#placeHour(values)
  }
}

import type { DisplayElement, WatchedValue } from '@velin/sdk'

/** The limits of an alarm, from the lowest. */
export const limitNames = ['lowLow', 'low', 'high', 'highHigh'] as const

export type LimitName = (typeof limitNames)[number]

/** A stretch of a scale, from 0 at its lower end to 1 at its upper one. */
export type Stretch = readonly [from: number, to: number]

/** What a dial or a bar draws. Places are shares of its length. */
export interface GaugeScale {
  min: number
  max: number
  /** Neither the element nor its variable gives both ends. */
  isChosen: boolean
  /** Those that lie on the scale. */
  limits: { name: LimitName; value: number; at: number }[]
  /** Between the innermost limits. With no limit nothing is known to be normal. */
  normal?: Stretch
  /** From the limit that a good value is past to that end of the scale. */
  passed?: Stretch
  /** Only a good number has one. */
  pointer?: number
  /** The end that the value lies beyond, and where the pointer stops. */
  beyond?: 'min' | 'max'
}

type Reading = Pick<WatchedValue, 'value' | 'quality' | 'type' | 'unit' | 'min' | 'max' | 'limits'>

/** A value as a place on a scale needs it. A 64-bit integer comes as digits, and a text is none. */
export function numberOf(live: Reading | undefined): number | undefined {
  if (!live || live.value === null || live.type.startsWith('STRING')) return undefined
  const number = Number(live.value)
  return Number.isFinite(number) ? number : undefined
}

function roundedUp(size: number, steps: readonly number[]): number {
  if (size <= 0) return 0
  const power = 10 ** Math.floor(Math.log10(size))
  const step = steps.find((one) => one * power >= size) ?? 10
  return Number((step * power).toPrecision(3))
}

const roundSteps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8]

/** Ends for a variable that has none. Limits give ones that stand still, so they come first. */
function chosenEnds(element: DisplayElement, live: Reading | undefined): Stretch {
  if (live?.type === 'BOOL') return [0, 1]
  if (!live || (element.unit ?? live.unit) === '%') return [0, 100]
  const limits = limitNames.flatMap((name) => live.limits?.[name] ?? [])
  const hasUpperLimit = (live.limits?.high ?? live.limits?.highHigh ?? 0) > 0
  const value = numberOf(live) ?? 0
  const below = roundedUp(-Math.min(0, ...limits) * 1.2, roundSteps)
  const above = roundedUp(Math.max(0, ...limits) * 1.2, roundSteps)
  if (hasUpperLimit) return [0 - below, above]
  const decade = (size: number): number => (size > 0 ? Math.max(roundedUp(size, [1]), 1) : 0)
  return [0 - Math.max(below, decade(-value)), Math.max(above, decade(value), 1)]
}

function endsOf(element: DisplayElement, live: Reading | undefined): [...Stretch, boolean] {
  const [min, max] = [element.min ?? live?.min, element.max ?? live?.max]
  if (min !== undefined && max !== undefined && min < max) return [min, max, false]
  const [low, high] = chosenEnds(element, live)
  if (min !== undefined && max !== undefined) return [low, high, true]
  const beyond = (end: number): number => end + Math.max(Math.abs(end), 1)
  if (min !== undefined) return [min, high > min ? high : beyond(min), true]
  if (max !== undefined) return [low < max ? low : -beyond(-max), max, true]
  return [low, high, true]
}

/** An end that the element does not give is its variable's. */
export function scaleOf(element: DisplayElement, live: Reading | undefined): GaugeScale {
  const [min, max, isChosen] = endsOf(element, live)
  // Halves, since the difference of two huge ends would overflow.
  const at = (value: number): number =>
    Math.min(Math.max((value / 2 - min / 2) / (max / 2 - min / 2) || 0, 0), 1)
  const set = live?.limits ?? {}
  const limits = limitNames.flatMap((name) => {
    const value = set[name]
    return value !== undefined && value >= min && value <= max ? { name, value, at: at(value) } : []
  })
  const [low, high] = [set.low ?? set.lowLow, set.high ?? set.highHigh]
  const scale: GaugeScale = { min, max, isChosen, limits }
  if (low !== undefined || high !== undefined) scale.normal = [at(low ?? min), at(high ?? max)]
  const value = live?.quality === 'good' ? numberOf(live) : undefined
  if (value === undefined) return scale
  scale.pointer = at(value)
  if (value < min) scale.beyond = 'min'
  if (value > max) scale.beyond = 'max'
  if (high !== undefined && value > high) scale.passed = [at(high), 1]
  if (low !== undefined && value < low) scale.passed = [0, at(low)]
  return scale
}

/** What the editor shows. It has no value, so the ends that it does not know have no number. */
export function sampleScale({ min = Number.NaN, max = Number.NaN }: DisplayElement): GaugeScale {
  return { min, max, isChosen: false, limits: [], normal: [0.25, 0.75], pointer: 0.6 }
}

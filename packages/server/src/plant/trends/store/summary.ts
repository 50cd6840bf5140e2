import { noValue } from '../../values/no-value.ts'
import type { Samples } from './samples.ts'

/** What some neighbouring raw samples amount to. Their mean is `sum / count`. */
export interface Summary {
  count: number
  /** The times of the first and the last. */
  from: number
  to: number
  first: number
  last: number
  /** Of equal ones, the earliest. */
  low: number
  lowAt: number
  high: number
  highAt: number
  sum: number
  /** The longest time from one to the next. */
  longestStep: number
  /** How many are lower than the one before. */
  falls: number
}

/** Of at least one sample. With a break among them, only the count and the times mean anything. */
export function summaryOf({ times, values }: Samples): Summary {
  const from = times[0] ?? 0
  const first = values.find((value) => value !== noValue) ?? 0
  // Plain variables, since a restore runs this over every sample.
  let to = from
  let last = first
  let low = first
  let lowAt = from
  let high = first
  let highAt = from
  let sum = 0
  let longestStep = 0
  let falls = 0
  for (let index = 0; index < times.length; index++) {
    const time = times[index] ?? 0
    const value = values[index] ?? 0
    if (time - to > longestStep) longestStep = time - to
    to = time
    if (value === noValue) continue
    if (value < low) {
      low = value
      lowAt = time
    }
    if (value > high) {
      high = value
      highAt = time
    }
    if (value < last) falls++
    last = value
    sum += value
  }
  const count = times.length
  return { count, from, to, first, last, low, lowAt, high, highAt, sum, longestStep, falls }
}

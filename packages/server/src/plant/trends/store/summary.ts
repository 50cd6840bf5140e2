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
  const [from = 0, first = 0] = [times[0], values.find((value) => value !== noValue)]
  const summary = {
    ...{ count: times.length, from, to: from, first, last: first },
    ...{ low: first, lowAt: from, high: first, highAt: from, sum: 0, longestStep: 0, falls: 0 },
  }
  for (let index = 0; index < times.length; index++) {
    const [time = 0, value = 0] = [times[index], values[index]]
    summary.longestStep = Math.max(summary.longestStep, time - summary.to)
    summary.to = time
    if (value === noValue) continue
    if (value < summary.low) [summary.low, summary.lowAt] = [value, time]
    if (value > summary.high) [summary.high, summary.highAt] = [value, time]
    if (value < summary.last) summary.falls++
    summary.last = value
    summary.sum += value
  }
  return summary
}

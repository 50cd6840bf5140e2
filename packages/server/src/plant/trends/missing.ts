import { rawValuesOfEntry, Scale, type StoredVariable } from '@velin/sdk/internal'
import { noValue } from '../values/no-value.ts'
import type { Summary } from './store/index.ts'

const unscaled = new Scale({})

/** The samples that are no value, also those from before their number was known to be none. */
export interface Missing {
  has(sample: number): boolean
  mayBeIn(summary: Summary): boolean
}

export function missingOf({
  type,
  notAvailable = [],
}: Pick<StoredVariable, 'type' | 'notAvailable'>): Missing {
  const raws = notAvailable.flatMap((entry) => rawValuesOfEntry(entry, type))
  // A sample keeps no sign of a zero, so the pattern of -0 must not take every 0 with it.
  const samples = raws.filter((raw) => !Object.is(raw, -0)).map((raw) => unscaled.shown(raw, type))
  const listed = samples.filter((sample) => sample !== null).map(Number)
  return {
    has: (sample) => sample === noValue || (listed.length > 0 && listed.includes(sample)),
    mayBeIn: ({ low, high }) => listed.some((sample) => sample >= low && sample <= high),
  }
}

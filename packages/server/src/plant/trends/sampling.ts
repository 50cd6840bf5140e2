import { Scale } from '@velin/sdk/internal'
import { minute } from '../../platform/time.ts'
import { noValue } from '../values/no-value.ts'
import type { Point } from '../values/point.ts'
import type { SampleRow } from './store/index.ts'

const unscaled = new Scale({})

/** Periods count from 1970 in UTC, whatever the zone. */
export function periodStart(time: number, minutes: number): number {
  const length = Math.round(minutes * minute)
  return time - (time % length)
}

/** The sample of a value, if it is the first of its period. */
export function takeSample(
  projectId: number,
  point: Point,
  raw: number | bigint,
  time: number,
): SampleRow | undefined {
  const { period = 1, codes } = point.variable
  const start = periodStart(time, period)
  if (start === point.sampled || codes?.trend === undefined) return undefined
  point.sampled = start
  const value = Number(unscaled.shown(raw, point.type))
  return { project_id: projectId, code: codes.trend, time: start, value }
}

/** The mark of a period that had only bad values, once a later one has begun. */
export function takeMark(projectId: number, point: Point, time: number): SampleRow | undefined {
  const { badAt, variable } = point
  if (badAt === undefined) return undefined
  const { period = 1 } = variable
  if (periodStart(badAt, period) === periodStart(time, period)) return undefined
  point.badAt = undefined
  const sample = takeSample(projectId, point, 0, badAt)
  return sample && { ...sample, value: noValue }
}

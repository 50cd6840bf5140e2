import { sliceAt, type TimeRange } from './slices.ts'
import { formatLocal, sharedZone, zoneName } from './time.ts'

const minute = 60_000
const day = 1440
/** Minutes between two labels, up to a day. */
const steps = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, day]

export interface TimeAxis {
  /** The columns of the labels. */
  ticks: number[]
  labels: string
  /** That of all labels. Across a clock change there is none, and each label names its own. */
  zone: string | undefined
}

const localMinutes = (time: number): number => time / minute - new Date(time).getTimezoneOffset()

/** The times of a range at which the local clock shows a multiple of some minutes. */
function roundTimes({ from, to }: TimeRange, step: number): Date[] {
  // Every zone is a whole number of quarters of an hour from UTC.
  const probe = (step < 15 ? 1 : 15) * minute
  const times: Date[] = []
  for (let time = Math.ceil(from / probe) * probe; time <= to; time += probe) {
    if (localMinutes(time) % step === 0) times.push(new Date(time))
  }
  return times
}

/** Labels at round local times, each beginning at its column. Midnight is given by its date. */
export function timeAxis(range: TimeRange, width: number): TimeAxis {
  const minutes = (range.to - range.from) / minute
  const samples = Array.from({ length: 13 }, (_, at) => range.from + (minutes * minute * at) / 12)
  const zone = sharedZone(samples.map((time) => new Date(time)))
  const least = (minutes * (zone ? 9 : 15)) / width
  const step = steps.find((each) => each >= least) ?? Math.ceil(least / day) * day
  const ticks: number[] = []
  let labels = ''
  for (const time of roundTimes(range, step)) {
    const local = formatLocal(time)
    const when = local.endsWith('00:00:00') ? local.slice(5, 10) : local.slice(11, 16)
    const label = zone ? when : `${when} ${zoneName(time)}`
    const column = sliceAt(time.getTime(), range, width)
    const overlaps = ticks.length > 0 && column <= labels.length
    if (overlaps || column + label.length > width) continue
    ticks.push(column)
    labels = labels.padEnd(column) + label
  }
  return { ticks, labels, zone }
}

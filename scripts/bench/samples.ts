import { Scale } from '@velin/sdk/internal'

const minute = 60_000
const unscaled = new Scale({})

/** A quarter each of a plant's trends. */
export const sampleKinds = [
  { name: 'LEVEL', type: 'INT' },
  { name: 'FLOW', type: 'REAL' },
  { name: 'VOLUME', type: 'UDINT' },
  { name: 'RUN', type: 'BOOL' },
] as const

export type SampleKind = (typeof sampleKinds)[number]['name']

/** Lehmer's generator, so that every run has the same samples. */
function randomOf(seed: number): () => number {
  let state = (seed * 7919 + 12_345) % 2_147_483_647
  return () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
}

function valuesOf(kind: SampleKind, seed: number): (minutes: number) => number {
  const random = randomOf(seed)
  // A daily wave on a slower one of some days, from -1 to 1.
  const wave = (minutes: number): number =>
    0.6 * Math.sin((minutes / 1440) * 2 * Math.PI + seed) +
    0.4 * Math.sin((minutes / (7000 + 311 * (seed % 13))) * 2 * Math.PI)
  let [total, state] = [1_000_000 + seed * 5000, 0]
  const makers: Record<SampleKind, (minutes: number) => number> = {
    LEVEL: (minutes) => Math.round(3000 + 1600 * wave(minutes)) + Math.floor(random() * 17) - 8,
    FLOW(minutes) {
      const flow = (20 + 7 * (seed % 9)) * (1 + 0.5 * wave(minutes)) * (0.999 + 0.002 * random())
      return Number(unscaled.shown(Math.fround(flow), 'REAL'))
    },
    VOLUME(minutes) {
      total += Math.round(30 + 20 * wave(minutes) + 10 * random())
      return total
    },
    RUN() {
      if (random() < 1 / 90) state = 1 - state
      return state
    },
  }
  return makers[kind]
}

/** Gives a trend's next samples, one a minute from `start`, as the recorder would store them. */
export function plantSamples(
  kind: SampleKind,
  seed: number,
  start: number,
): (count: number) => { times: Float64Array; values: Float64Array } {
  const valueAt = valuesOf(kind, seed)
  let made = 0
  return (count) => {
    const times = Float64Array.from(
      { length: count },
      (_, index) => start + (made + index) * minute,
    )
    made += count
    return { times, values: times.map((time) => valueAt(time / minute)) }
  }
}

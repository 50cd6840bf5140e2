import { defaultDeviceFields } from '@velin/sdk'
import { notAvailableTest, Scale, type StoredVariable } from '@velin/sdk/internal'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { AlarmRow } from '../alarms/alarm-table.ts'
import { DeviceAlarms } from '../alarms/device-alarms.ts'
import { Transitions } from '../alarms/transitions.ts'
import { partOf, samplesOf } from '../trends/store/samples.ts'
import { summaryOf } from '../trends/store/summary.ts'
import { noValue } from '../values/no-value.ts'
import { Player } from './player.ts'

const [second, minute] = [1000, 60_000]
const sampling = { period: 1, timeout: 150 }

/** A value for each minute. Null is a minute in which nothing came. */
type Minutes = (number | null)[]

function variableOf(settings: object): StoredVariable {
  return { name: 'B.X', type: 'INT', alarm: true, codes: { alarm: 1 }, ...settings }
}

/** The history that the runtime's own alarms write, with a tick every ten seconds. */
function live(variable: StoredVariable, minutes: Minutes): [number, string, string][] {
  const fields = { ...defaultDeviceFields, shortname: 'A', longname: '', identificator: 1, port: 1 }
  const history: [number, string, string][] = []
  let rows: AlarmRow[] = []
  const alarms = new DeviceAlarms({ id: 5, fields, project: { smsNumbers: [] } }, [], (signal) => {
    const transitions = new Transitions(1, rows, 1)
    transitions.apply(signal)
    if (transitions.changed.length > 0) rows = transitions.changedRows
    for (const { logged } of transitions.applied) {
      history.push([logged.time, logged.change, logged.level])
    }
  })
  alarms.define([variable], 0)
  const point = { variable, type: variable.type, scale: new Scale(variable), last: undefined }
  const isNotAvailable = notAvailableTest(variable)
  for (let now = 0, heardAt = 0; now < minutes.length * minute; now += 10 * second) {
    const raw = minutes[now / minute] ?? null
    if (raw !== null) heardAt = now
    if (raw === noValue || (raw !== null && isNotAvailable?.(raw))) alarms.interrupt(point)
    else if (raw !== null) alarms.judge(Object.assign(point, { last: raw }), now, now)
    alarms.tick(now, now - heardAt >= sampling.timeout * second)
  }
  return history
}

/** With a `block`, summaries stand for as many samples wherever the player takes them. */
function replay(settings: object, minutes: Minutes, { from = 0, block = 0, kept = 1000 } = {}) {
  const range = { from: from * minute, to: minutes.length * minute }
  const player = new Player(variableOf(settings), sampling, range, kept)
  const all = samplesOf(
    minutes.flatMap((value, index) => (value === null ? [] : { time: index * minute, value })),
  )
  const size = block || all.times.length
  let summaries = 0
  for (let at = 0; at < all.times.length; at += size) {
    const part = partOf(all, at, at + size)
    const isSummed = block > 0 && !part.values.includes(noValue) && player.suffices(summaryOf(part))
    player.play(isSummed ? summaryOf(part) : part)
    summaries += Number(isSummed)
  }
  player.finish()
  const { samples, cutShort, tally } = player
  return { found: { ...tally.outcome(), samples, cutShort, covered: tally.covered }, summaries }
}

const limit = fc.option(fc.integer({ min: -8, max: 8 }), { freq: 3 })
/** Limits in any order, as a file may have them. */
const anySettings = fc.record({
  ...{ above: limit, below: limit, highHigh: limit, lowLow: limit },
  inverse: fc.boolean(),
  deadband: fc.constantFrom(0, 0, 0.3, 1, 2, 20),
  delay: fc.constantFrom(0, 0, 30, 60, 90, 120, 150, 200, 600),
  divider: fc.constantFrom(1, 1, -1, 2, 3, -0.5),
  valueOffset: fc.constantFrom(0, 0, 0.1, -2),
  notAvailable: fc.constantFrom([], [], ['3'], ['0', '-5']),
})
const bare = { above: null, below: null, highHigh: null, lowLow: null }
const settings = fc.oneof(
  { arbitrary: anySettings, weight: 5 },
  { arbitrary: anySettings.map((some) => ({ ...some, ...bare })), weight: 1 },
)
const stretch = fc.oneof(
  { arbitrary: fc.array(fc.constantFrom(null, null, noValue), { maxLength: 4 }), weight: 1 },
  {
    arbitrary: fc
      .tuple(fc.integer({ min: -12, max: 12 }), fc.array(fc.nat(2), { maxLength: 12 }))
      .map(([base, noise]) => noise.map((by) => base + by)),
    weight: 4,
  },
)
const series = fc.array(stretch, { minLength: 5, maxLength: 20 }).map((all): Minutes => all.flat())

describe('A replay', () => {
  it('raises and returns just as live alarms do, from any start', () => {
    let raised = 0
    const property = fc.property(settings, series, fc.nat(20), (some, minutes, from) => {
      fc.pre(from < minutes.length)
      const history = live(variableOf(some), minutes)
      const turns = history.filter(([, change]) => change !== 'eased')
      const within = turns.filter(([time]) => time >= from * minute)
      const raises = within.filter(([, change]) => change === 'raised')
      const { found } = replay(some, minutes, { from })
      const episodes = found.episodes.slice(Number(found.wasOn))
      expect(episodes.map((one) => [+one.from, 'raised', one.level])).toEqual(raises)
      expect(found.raised).toBe(raises.length)
      for (const [index, raise] of raises.entries()) {
        const [end] = within[within.indexOf(raise) + 1] ?? []
        if (end !== undefined) expect(+episodes[index].to).toBe(end)
      }
      const before = turns.findLast(([time]) => time < from * minute)
      if (found.samples > 0) expect(found.wasOn).toBe(before?.[1] === 'raised')
      raised += raises.length
    })
    fc.assert(property, { seed: 1, numRuns: 1500 })
    expect(raised).toBeGreaterThan(1500)
  })

  it('gives the same from summaries as from their samples', () => {
    let summaries = 0
    const blocks = fc.integer({ min: 2, max: 6 })
    const property = fc.property(settings, series, fc.nat(20), blocks, (some, all, from, block) => {
      const summed = replay(some, all, { from, block })
      expect(summed.found).toEqual(replay(some, all, { from }).found)
      summaries += summed.summaries
    })
    fc.assert(property, { seed: 2, numRuns: 1000 })
    expect(summaries).toBeGreaterThan(1000)
  })

  it('keeps an alarm on through a gap, whose time it does not count', () => {
    const { found } = replay({ above: 5 }, [0, 9, ...Array(10).fill(null), 9, 0])
    expect(found).toMatchObject({ raised: 1, seconds: 150 + 60, covered: 330 * second })
    expect(found.episodes).toEqual([
      { from: new Date(minute), to: new Date(13 * minute), level: 'high' },
    ])
  })

  it('counts the delays that a gap or a bad value cut short', () => {
    const { found } = replay({ above: 5, delay: 300 }, [9, null, null, null, 9, 9, noValue, 9, 0])
    expect(found).toMatchObject({ raised: 0, cutShort: 2, samples: 5 })
  })

  it('does not take an alarm that was on at the start for a raise', () => {
    const { found } = replay({ above: 5, deadband: 2 }, [9, 4, 4, 4, 0], { from: 2 })
    expect(found).toMatchObject({ raised: 0, wasOn: true, seconds: 120 })
  })

  it('lists the latest episodes, and counts the rest', () => {
    const { found } = replay({}, [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0], { kept: 2 })
    expect(found.episodes.map(({ from }) => +from / minute)).toEqual([8, 10])
    expect(found).toMatchObject({ raised: 6, levels: { on: 6 }, omittedEpisodes: 4 })
  })
})

import type { ReplayedAlarm } from '@velin/sdk'
import { day, minute, second } from '../../platform/time.ts'
import type { ChangedLimits } from '../../projects/changes/rescaled.ts'
import type { LiveDb } from '../store/live-db.ts'
import { isSummary, type Range, readPieces, type Summary } from '../trends/store/index.ts'
import { Player } from './player.ts'

/** A variable with today's settings and with proposed ones. */
export type Trial = ChangedLimits

export interface Tried extends Trial {
  result: ReplayedAlarm
  /** How often a gap cut the proposed delay short. */
  cutShort: number
  /** How many samples had to be unpacked, which is what a replay costs. */
  unpacked: number
}

export interface Terms {
  db: LiveDb
  projectId: number
  range: Range
  episodes?: number
  signal?: AbortSignal | undefined
}

/** Why nothing need be read, if so. A trend that was unticked still has its past. */
export function lackOf({ before, after }: Trial): ReplayedAlarm['lack'] {
  if (before.codes?.trend === undefined) return after.trend ? 'noSamples' : 'noTrend'
  const keys = ['type', 'byteOrder', 'expression'] as const
  return keys.some((key) => before[key] !== after[key]) ? 'otherValue' : undefined
}

/** So much is played before the range, to learn whether the alarm is on as that begins. */
function leadOf({ before, after }: Trial): number {
  const delay = Math.max(before.delay ?? 0, after.delay ?? 0) * second
  return delay + Math.max(day, 2 * (before.period ?? 1) * minute)
}

/** Reads a trend once, for both of its settings. */
export async function runTrial(trial: Trial, terms: Terms): Promise<Tried> {
  const { variable, timeout, before, after } = trial
  const { db, projectId, range, episodes = 0, signal } = terms
  const code = before.codes?.trend
  const sampling = { period: before.period ?? 1, timeout }
  const period = code === undefined ? null : sampling.period
  const empty = { variable, period, samples: 0, coveredSeconds: 0, today: null, proposed: null }
  const lack = lackOf(trial)
  if (lack || code === undefined) {
    return { ...trial, result: { ...empty, lack }, cutShort: 0, unpacked: 0 }
  }

  const proposed = new Player(after, sampling, range, episodes)
  const today = before.alarm ? new Player(before, sampling, range, episodes) : undefined
  const players = today ? [proposed, today] : [proposed]
  const suffices = (summary: Summary): boolean => players.every((one) => one.suffices(summary))
  const played = { from: range.from - leadOf(trial), to: range.to }
  let unpacked = 0
  for await (const pieces of readPieces(db, { projectId, code }, played, { suffices, signal })) {
    for (const piece of pieces) {
      for (const player of players) player.play(piece)
      if (!isSummary(piece)) unpacked += piece.times.length
    }
  }
  for (const player of players) player.finish()

  const { samples, cutShort, tally } = proposed
  if (samples === 0) {
    return { ...trial, result: { ...empty, lack: 'noSamples' }, cutShort: 0, unpacked }
  }
  const outcomes = { today: today?.tally.outcome() ?? null, proposed: tally.outcome() }
  const result = { ...empty, samples, coveredSeconds: tally.covered / second, ...outcomes }
  return { ...trial, result, cutShort, unpacked }
}

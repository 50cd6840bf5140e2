import { compareNames, type Finding } from '@velin/sdk'
import { second } from '../../platform/time.ts'
import { type Incident, lengthOf, type Peer, type Span } from './evidence.ts'

const named = 5
/** Devices with a very short timeout still do not all stop within it. */
const leastTolerance = 10 * second

/** How other devices fared while this one was not heard. */
export interface Comparison {
  silent: Peer[]
  heard: Peer[]
  /** They have not been heard since, but have not been missed either. */
  undecided: Peer[]
}

const toleranceOf = ({ timeout }: Incident): number => Math.max(timeout, leastTolerance)

/** That a device is heard today does not show that it was heard in a short span of the past. */
function wasHeardWithin({ arrivedAt, missedAfter }: Peer, { from, to }: Span): boolean {
  return arrivedAt > from && (arrivedAt <= to || to - from > missedAfter)
}

/**
 * Those that had been silent long before tell nothing and are left out. Only what came within
 * `proof` shows that a device was heard.
 */
export function compare(incident: Incident, peers: Peer[], span: Span, proof = span): Comparison {
  const { silence, timeout, now } = incident
  const tolerance = toleranceOf(incident)
  const lasted = span.from + Math.min(timeout, lengthOf(span, now) / 2)
  const comparison: Comparison = { silent: [], heard: [], undecided: [] }
  for (const peer of peers) {
    const own = peer.silences.find(({ from, to }) => from <= span.from + tolerance && to >= lasted)
    if (!own) comparison[wasHeardWithin(peer, proof) ? 'heard' : 'undecided'].push(peer)
    else if (own.from >= silence.from - tolerance) comparison.silent.push(peer)
  }
  return comparison
}

/**
 * Those that fell silent with the device and came back without it, and when the first did. What they
 * shared explains nothing after that.
 */
export function comeback(
  incident: Incident,
  { silent }: Comparison,
  span: Span,
): { time: number; peers: Peer[] } | undefined {
  const tolerance = toleranceOf(incident)
  const back = silent.flatMap((peer) => {
    const shared = peer.silences.filter(({ from }) => from <= span.from + tolerance)
    const time = Math.max(...shared.map(({ to }) => to))
    return time <= peer.arrivedAt && span.to - time > tolerance ? [{ peer, time }] : []
  })
  if (back.length === 0) return undefined
  const time = Math.max(span.from, Math.min(...back.map((one) => one.time)))
  return { time, peers: back.map(({ peer }) => peer) }
}

/** Since when none of some devices had been heard at a time, if none was. */
export function allSilentSince(peers: Peer[], time: number): number | undefined {
  const begun = peers.map(
    ({ silences }) => silences.find(({ from, to }) => from < time && to >= time)?.from ?? Infinity,
  )
  const last = Math.max(...begun)
  return Number.isFinite(last) ? last : undefined
}

/** With fewer others than this, falling silent together may be chance. */
const leastTogether = 2

/** Whether all fell silent. A few that send too seldom to have been missed do not speak against it. */
export function haveAllFallen({ silent, heard, undecided }: Comparison): boolean {
  return (
    heard.length === 0 && silent.length >= leastTogether && undecided.length * 4 < silent.length
  )
}

export function toldOf({ silent, heard }: Comparison): Pick<Finding, 'peers' | 'names'> {
  const names = silent.map(({ name }) => name).sort(compareNames)
  return { peers: { silent: silent.length, heard: heard.length }, names: names.slice(0, named) }
}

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

/**
 * Those that had been silent long before tell nothing and are left out. Only what came after
 * `proofFrom` shows that a device was heard.
 */
export function compare(
  { silence, timeout, now }: Incident,
  peers: Peer[],
  span: Span,
  proofFrom = span.from,
): Comparison {
  const tolerance = Math.max(timeout, leastTolerance)
  const lasted = span.from + Math.min(timeout, lengthOf(span, now) / 2)
  const comparison: Comparison = { silent: [], heard: [], undecided: [] }
  for (const peer of peers) {
    const own = peer.silences.find(({ from, to }) => from <= span.from + tolerance && to >= lasted)
    if (!own) comparison[peer.arrivedAt > proofFrom ? 'heard' : 'undecided'].push(peer)
    else if (own.from >= silence.from - tolerance) comparison.silent.push(peer)
  }
  return comparison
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

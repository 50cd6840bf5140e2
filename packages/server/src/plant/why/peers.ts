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
}

/** Those that had been silent long before, or were never heard, tell nothing and are left out. */
export function compare(
  { silence, timeout, now }: Incident,
  peers: Peer[],
  span: Span,
): Comparison {
  const tolerance = Math.max(timeout, leastTolerance)
  const lasted = span.from + Math.min(timeout, lengthOf(span, now) / 2)
  const comparison: Comparison = { silent: [], heard: [] }
  for (const peer of peers) {
    const own = peer.silences.find(({ from, to }) => from <= span.from + tolerance && to >= lasted)
    if (!own) comparison.heard.push(peer)
    else if (own.from >= silence.from - tolerance) comparison.silent.push(peer)
  }
  return comparison
}

export function toldOf({ silent, heard }: Comparison): Pick<Finding, 'peers' | 'names'> {
  const names = silent.map(({ name }) => name).sort(compareNames)
  return { peers: { silent: silent.length, heard: heard.length }, names: names.slice(0, named) }
}

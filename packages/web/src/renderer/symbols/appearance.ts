import type { WatchedValue } from '@velin/sdk'
import { type SymbolElement, type SymbolName, symbolTable } from '@velin/sdk/internal'
import { numberOf } from '../gauges/scale.ts'
import type { Contents } from './Level.tsx'
import type { State } from './parts.ts'

/** What a symbol's looks are worked out from. */
export interface Evidence {
  element: SymbolElement
  designing: boolean
  live?: WatchedValue
  /** Whether its `runningWhen` holds. Undefined while that cannot be told. */
  running?: boolean
}

export interface Appearance {
  state: State
  /** How far a valve is open, from 0 to 1. */
  position?: number
  contents?: Contents
  /** The end of its range that a good value has passed. */
  beyond?: 'above' | 'below'
}

/** What a level is drawn at in the editor. */
const sampleHeight = 0.6

const limitLabels = [
  ['highHigh', 'HH'],
  ['lowLow', 'LL'],
  ['high', 'H'],
  ['low', 'L'],
] as const

const clamped = (fraction: number): number => Math.min(Math.max(fraction, 0), 1)

/** Where a value lies in the range that the element gives, or its variable, or else `usualTop`. */
function scaleOf(
  { element, live }: Evidence,
  usualTop?: number,
): ((value: number) => number) | undefined {
  const min = element.min ?? live?.min ?? 0
  const max = element.max ?? live?.max ?? (live?.type === 'BOOL' ? 1 : usualTop)
  return max === undefined || max <= min ? undefined : (value) => (value - min) / (max - min)
}

const beyondOf = (fraction: number): Appearance['beyond'] =>
  fraction > 1 ? 'above' : fraction < 0 ? 'below' : undefined

const stateOf = (isOn: boolean | undefined): State =>
  isOn === undefined ? 'unknown' : isOn ? 'on' : 'off'

const goodValue = ({ live }: Evidence): number | undefined =>
  live?.quality === 'good' ? numberOf(live) : undefined

function ofState(evidence: Evidence): Appearance {
  const { element, running } = evidence
  if (element.runningWhen) return { state: stateOf(running) }
  if (!element.variable) return { state: 'plain' }
  const value = goodValue(evidence)
  return { state: stateOf(value === undefined ? undefined : value !== 0) }
}

function ofReading(evidence: Evidence): Appearance {
  const { element, live } = evidence
  if (element.variable && live?.quality !== 'good') return { state: 'unknown' }
  return { state: element.runningWhen ? stateOf(evidence.running) : 'plain' }
}

function ofPosition(evidence: Evidence): Appearance {
  const value = goodValue(evidence)
  const fraction = value === undefined ? undefined : scaleOf(evidence, 100)?.(value)
  if (fraction === undefined) return ofState(evidence)
  const state = stateOf(evidence.element.runningWhen ? evidence.running : fraction > 0)
  return {
    state,
    position: state === 'unknown' ? undefined : clamped(fraction),
    beyond: beyondOf(fraction),
  }
}

/** With no range there is no liquid: 3 m drawn as 3 % would tell of an empty tank. */
function ofLevel(evidence: Evidence): Appearance {
  const { element, live } = evidence
  if (!element.variable) return { state: 'plain' }
  const isGood = goodValue(evidence) !== undefined
  const state = isGood ? 'plain' : 'unknown'
  const scale = scaleOf(evidence, (element.unit ?? live?.unit) === '%' ? 100 : undefined)
  const value = numberOf(live)
  if (!scale || value === undefined) return { state }
  const limits = limitLabels.flatMap(([key, label]) => {
    const height = scale(live?.limits?.[key] ?? Number.NaN)
    return height >= 0 && height <= 1 ? [{ label, height }] : []
  })
  const contents = { height: clamped(scale(value)), isStale: !isGood, limits: isGood ? limits : [] }
  return { state, contents, beyond: isGood ? beyondOf(scale(value)) : undefined }
}

const readers = { state: ofState, reading: ofReading, position: ofPosition, level: ofLevel }

/** How a symbol looks. Only a good value can make it run, stop, open, close or fill. */
export function appearanceOf(name: SymbolName, evidence: Evidence): Appearance {
  const { reads } = symbolTable[name]
  if (evidence.designing) {
    const isFilled = reads === 'level' && evidence.element.variable
    return { state: 'plain', contents: isFilled ? { height: sampleHeight, limits: [] } : undefined }
  }
  const appearance = readers[reads](evidence)
  // One of a three-way valve's ways is always open.
  if (name !== 'threeWayValve' || appearance.state !== 'off') return appearance
  return { ...appearance, state: 'on', position: appearance.position ?? 0 }
}

/** The key of the word for a symbol's state, if it shows one. */
export type StateWord =
  | 'running'
  | 'stopped'
  | 'open'
  | 'closed'
  | 'on'
  | 'off'
  | 'made'
  | 'broken'
  | 'straight'
  | 'branched'
  | 'mixing'
  | 'unknown'

function wordsOf(name: SymbolName): [on: StateWord, off: StateWord] {
  const { family } = symbolTable[name]
  if (name === 'breaker' || name === 'switch') return ['made', 'broken']
  if (family === 'machines' || name === 'generator') return ['running', 'stopped']
  return family === 'valves' ? ['open', 'closed'] : ['on', 'off']
}

export function stateWordOf(name: SymbolName, appearance: Appearance): StateWord | undefined {
  const { state, position = 1 } = appearance
  if (state === 'plain') return undefined
  if (state === 'unknown') return state
  if (name !== 'threeWayValve') return wordsOf(name)[state === 'on' ? 0 : 1]
  return position === 1 ? 'straight' : position === 0 ? 'branched' : 'mixing'
}

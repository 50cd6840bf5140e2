import type { BaseElement } from './element.ts'
import { type Side, sides } from './ends.ts'
import { commonKeys, decimalsKey, type ElementRules, expressionKey } from './rules.ts'

export interface SymbolElement extends BaseElement {
  /** Which one, such as `pump`. */
  symbol?: string
  /** Clockwise, in degrees: 0, 90, 180 or 270. Its box is the one that it has when turned. */
  rotation?: number
  /** Mirrored from left to right, before it is turned. */
  flipped?: boolean
  /** In place of its variable, an expression that tells whether it runs, or is open. */
  runningWhen?: string
  faultWhen?: string
  /** The side of its box on which its text stands. */
  caption?: Side
  /** What a sensor's circle holds, such as `PT`. */
  letters?: string
  decimals?: number
  unit?: string
  /** Its fill while it runs or is open, or its level or reading is not 0. */
  onColor?: unknown
}

/** A piece of equipment. Its variable is its state, or its level, position or reading. */
export const symbol: ElementRules = {
  keys: {
    ...commonKeys,
    symbol: { type: 'text' },
    rotation: { type: 'number', oneOf: [0, 90, 180, 270] },
    flipped: { type: 'flag' },
    runningWhen: expressionKey,
    faultWhen: expressionKey,
    caption: { oneOf: sides },
    letters: { type: 'text' },
    decimals: decimalsKey,
    unit: { type: 'text' },
    states: {},
    onColor: {},
  },
  // Of an unknown symbol. The others have theirs in the table, which these rules must not load.
  defaults: { width: 48, height: 48 },
  showsValue: true,
  showsAlarm: true,
}

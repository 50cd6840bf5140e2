import type { BaseElement } from './element.ts'
import { commonKeys, type ElementRules, expressionKey } from './rules.ts'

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
}

/** A piece of equipment. Its variable is its state, or its level, position or reading. */
export const symbol: ElementRules = {
  keys: {
    ...commonKeys,
    symbol: { type: 'text' },
    rotation: { type: 'number' },
    flipped: { type: 'flag' },
    runningWhen: expressionKey,
    faultWhen: expressionKey,
  },
  defaults: { width: 48, height: 48 },
  showsValue: true,
  showsAlarm: true,
}

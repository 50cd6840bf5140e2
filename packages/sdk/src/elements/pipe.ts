import type { Bound } from '../domain/bound.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import { type EndedElement, endKeys, mostVia } from './ends.ts'
import { commonKeys, type ElementRules, expressionKey } from './rules.ts'

export interface PipeElement extends EndedElement {
  /** Points that it passes, in their order. */
  via?: { x: number; y: number }[]
  flowWhen?: string
}

const fewPoints: Bound = {
  wanted: () => aboutDisplayRules.pointsUpTo({ max: mostVia }),
  isBrokenBy: (via) => Array.isArray(via) && via.length > mostVia,
}

/** A right-angled route between two ends. It flows while `flowWhen` holds, or its variable is not 0. */
export const pipe: ElementRules = {
  keys: {
    ...commonKeys,
    ...endKeys,
    via: { type: 'points', bound: fewPoints },
    flowWhen: expressionKey,
  },
  defaults: { width: 120, height: 0 },
  showsValue: true,
  showsAlarm: false,
}

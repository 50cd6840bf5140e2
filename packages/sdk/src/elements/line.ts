import { type EndedElement, endKeys } from './ends.ts'
import { commonKeys, type ElementRules } from './rules.ts'

export interface LineElement extends EndedElement {
  dashed?: boolean
}

/** A straight line between two ends. */
export const line: ElementRules = {
  keys: { ...commonKeys, ...endKeys, dashed: { type: 'flag' } },
  defaults: { width: 120, height: 0 },
  showsValue: false,
  showsAlarm: false,
}

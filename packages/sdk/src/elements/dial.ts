import type { BaseElement } from './element.ts'
import { commonKeys, decimalsKey, type ElementRules } from './rules.ts'

export interface DialElement extends BaseElement {
  decimals?: number
  unit?: string
}

/** A needle over its variable's range and limits. */
export const dial: ElementRules = {
  keys: { ...commonKeys, decimals: decimalsKey, unit: { type: 'text' } },
  defaults: { width: 128, height: 112 },
  showsValue: true,
  showsAlarm: true,
  showsScale: true,
}

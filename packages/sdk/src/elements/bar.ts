import type { BaseElement } from './element.ts'
import { commonKeys, decimalsKey, type ElementRules } from './rules.ts'

export interface BarElement extends BaseElement {
  decimals?: number
  unit?: string
}

/** A pointer on its variable's range and limits: upright if it is higher than wide. */
export const bar: ElementRules = {
  keys: { ...commonKeys, decimals: decimalsKey, unit: { type: 'text' } },
  defaults: { width: 80, height: 176 },
  showsValue: true,
  showsAlarm: true,
  showsScale: true,
}

import type { BaseElement } from './element.ts'
import { commonKeys, type ElementRules } from './rules.ts'

export interface SparklineElement extends BaseElement {
  minutes?: number
  decimals?: number
  unit?: string
}

/** A value beside the last `minutes` of its trend. */
export const sparkline: ElementRules = {
  keys: {
    ...commonKeys,
    minutes: { type: 'number' },
    decimals: { type: 'number' },
    unit: { type: 'text' },
  },
  defaults: { width: 208, height: 56 },
  showsValue: true,
  showsAlarm: true,
}

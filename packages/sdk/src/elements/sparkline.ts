import { range } from '../domain/bound.ts'
import type { BaseElement } from './element.ts'
import { commonKeys, decimalsKey, type ElementRules } from './rules.ts'

export interface SparklineElement extends BaseElement {
  minutes?: number
  decimals?: number
  unit?: string
}

/** How far back a sparkline looks unless it has `minutes`, and the bounds of those: up to a week. */
export const sparklineMinutes = { usual: 60, least: 1, most: 10_080 } as const

/** A value beside the last `minutes` of its trend. */
export const sparkline: ElementRules = {
  keys: {
    ...commonKeys,
    minutes: { type: 'number', bound: range(sparklineMinutes.least, sparklineMinutes.most) },
    decimals: decimalsKey,
    unit: { type: 'text' },
  },
  defaults: { width: 208, height: 56 },
  showsValue: true,
  showsAlarm: true,
}

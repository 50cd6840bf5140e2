import type { BaseElement } from './element.ts'
import { commonKeys, type ElementRules } from './rules.ts'

/** A text box. A release took anything under the keys that are `unknown`. */
export interface TextBoxElement extends BaseElement {
  decimals?: unknown
  unit?: unknown
  states?: unknown
  onColor?: unknown
  bar?: unknown
}

/** A label, with the value of a variable if it has one. */
export const textBox: ElementRules = {
  keys: { ...commonKeys, decimals: {}, unit: {}, states: {}, onColor: {}, bar: {} },
  defaults: { width: 160, height: 32 },
  showsValue: true,
  showsAlarm: true,
}

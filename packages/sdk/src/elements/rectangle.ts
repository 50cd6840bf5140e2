import type { BaseElement } from './element.ts'
import { commonKeys, type ElementRules } from './rules.ts'

export interface RectangleElement extends BaseElement {
  /** Of its corners, in pixels. */
  radius?: number
}

/** A panel behind other elements, with its text as a heading. */
export const rectangle: ElementRules = {
  keys: { ...commonKeys, radius: { type: 'number' } },
  defaults: { width: 240, height: 160, border: true },
  showsValue: false,
  showsAlarm: false,
}

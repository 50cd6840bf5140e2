import { commonKeys, type ElementRules } from './rules.ts'

/** A text with no value and no box. */
export const label: ElementRules = {
  keys: { ...commonKeys },
  defaults: { width: 120, height: 24 },
  showsValue: false,
  showsAlarm: false,
}

import { type Bound, bounds, position, range, size, textUpTo } from '../domain/bound.ts'
import type { DisplayElement } from './element.ts'

/** What a key's value can be required to be. `names` is a list of texts. */
export type ValueType = 'number' | 'text' | 'names' | 'flag' | 'end' | 'points' | 'colourRules'

/** What is known of one key of an element. */
export interface KeyRule {
  /** A value of another type is refused. Without it, any value is kept. */
  type?: ValueType
  /** The values that it may be. */
  oneOf?: readonly (string | number)[]
  /** A release kept any value under this key, so a wrong one is only warned of, and not used. */
  isLater?: boolean
  bound?: Bound
  /**
   * What the value names. Variables are streamed, hidden by extraConf, rebound and reported when
   * lost. A preset follows a rename, is exported by name and is reported when lost. The
   * inputs of an expression count as its element's variables.
   */
  binds?: 'variable' | 'preset' | 'display' | 'expression'
}

/** An element's keys, in the order in which their faults are told. Other keys are never wrong. */
export type KeyRules = Readonly<Record<string, KeyRule>>

/** The rule of a key that holds an expression. */
export const expressionKey: KeyRule = { type: 'text', binds: 'expression', isLater: true }

/** The rule of how many decimals a value is shown with. */
export const decimalsKey: KeyRule = { type: 'number', bound: range(0, 20) }

/** The keys that elements of every kind have. */
export const commonKeys: KeyRules = {
  positionX: { type: 'number', bound: position },
  positionY: { type: 'number', bound: position },
  width: { type: 'number', bound: size },
  height: { type: 'number', bound: size },
  fontSize: { type: 'number', bound: range(1, bounds.fontSize) },
  min: { type: 'number' },
  max: { type: 'number' },
  text: { type: 'text', bound: textUpTo(bounds.paragraph) },
  fontName: { type: 'text', bound: textUpTo(bounds.line) },
  toolTipText: { type: 'text', bound: textUpTo(bounds.paragraph) },
  variable: { type: 'text', binds: 'variable' },
  variables: { type: 'names', binds: 'variable' },
  fontBold: {},
  fontItalic: {},
  frontColor: {},
  backColor: {},
  border: {},
  align: {},
  elementId: { type: 'text', bound: textUpTo(bounds.line), isLater: true },
  group: { type: 'text', bound: textUpTo(bounds.line), isLater: true },
  locked: { type: 'flag', isLater: true },
  opens: { type: 'text', binds: 'display', isLater: true },
  visibleWhen: expressionKey,
  colorWhen: { type: 'colourRules', binds: 'expression', isLater: true },
}

/** A value that a user asks to write. */
export type WrittenValue = number | string | boolean

/** All that the SDK, the server and the shared parts of the pages know of a kind of element. */
export interface ElementRules {
  keys: KeyRules
  /** What holds where an element gives none. It is never stored. */
  defaults: DisplayElement & { width: number; height: number }
  /** Whether it follows the current value of its first variable, and is marked when in doubt. */
  showsValue: boolean
  /** Whether it is marked while that variable's alarm is on. */
  showsAlarm: boolean
  /** Whether it points at that value on a scale from `min` to `max`. */
  showsScale?: boolean
  /** For a kind that writes to its `variable`: whether an element lets a user write this value. */
  offers?(element: DisplayElement, value: WrittenValue): boolean
}

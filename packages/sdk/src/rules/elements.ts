import { errorOf } from '../domain/errors.ts'
import { isJsonObject } from '../domain/json.ts'
import { sides } from '../elements/ends.ts'
import {
  type DisplayElements,
  elementKinds,
  elementRules,
  type ItemKind,
  isLaterKind,
  itemKinds,
} from '../elements/kinds.ts'
import type { KeyRule, ValueType } from '../elements/rules.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'

/** Something wrong in a display's elements, and the keys that lead to it. */
export interface ElementProblem {
  path: (string | number)[]
  message: string
}

const isNumber = (value: unknown): boolean => typeof value === 'number'
const isText = (value: unknown): boolean => typeof value === 'string'
const isPoint = (value: unknown): boolean =>
  isJsonObject(value) && isNumber(value.x) && isNumber(value.y)
const isColourRule = (value: unknown): boolean =>
  isJsonObject(value) && isText(value.when) && (isText(value.color) || isNumber(value.color))
const listsOnly = (fits: (one: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(fits)

function isEnd(end: unknown): boolean {
  if (!isJsonObject(end)) return false
  const { element, side = 'left', at = 0, x = 0, y = 0 } = end
  const isPlaced = element === undefined ? isPoint(end) : isText(element)
  return isPlaced && sides.some((one) => one === side) && [at, x, y].every(isNumber)
}

const valueTypes: Record<ValueType, { fits(value: unknown): boolean; otherwise(): Sentence }> = {
  number: { fits: isNumber, otherwise: aboutDisplayRules.notNumber },
  text: { fits: isText, otherwise: aboutDisplayRules.notText },
  names: { fits: listsOnly(isText), otherwise: aboutDisplayRules.notNames },
  flag: { fits: (value) => typeof value === 'boolean', otherwise: aboutDisplayRules.notFlag },
  end: { fits: isEnd, otherwise: aboutDisplayRules.notEnd },
  points: { fits: listsOnly(isPoint), otherwise: aboutDisplayRules.notPoints },
  colourRules: { fits: listsOnly(isColourRule), otherwise: aboutDisplayRules.notColourRules },
}

/** Why a value does not suit its key, if it does not. */
export function faultOfValue({ type, oneOf }: KeyRule, value: unknown): Sentence | undefined {
  if (type && !valueTypes[type].fits(value)) return valueTypes[type].otherwise()
  if (!oneOf || oneOf.some((choice) => choice === value)) return undefined
  return aboutDisplayRules.notOneOf({ choices: oneOf.join(', ') })
}

function checkList(kind: ItemKind, list: unknown, ofLater: boolean): ElementProblem[] {
  const ownsShape = isLaterKind(kind) === ofLater
  if (!Array.isArray(list)) {
    return ownsShape ? [{ path: [kind], message: aboutDisplayRules.notList() }] : []
  }
  const keys = Object.entries(elementRules[kind].keys).filter(
    ([, { type, oneOf, isLater = false }]) =>
      (type ?? oneOf) && (isLater || isLaterKind(kind)) === ofLater,
  )
  const found: ElementProblem[] = []
  for (const [index, element] of list.entries()) {
    if (!isJsonObject(element)) {
      if (ownsShape) found.push({ path: [kind, index], message: aboutDisplayRules.notObject() })
      continue
    }
    for (const [key, rule] of keys) {
      const value = element[key] ?? null
      const message = value !== null && faultOfValue(rule, value)
      if (message) found.push({ path: [kind, index, key], message })
    }
  }
  return found
}

/** Everything for which a display's elements are refused. Unknown keys are never wrong. */
export function checkElements(elements: unknown): ElementProblem[] {
  if (!isJsonObject(elements)) return [{ path: [], message: aboutDisplayRules.notObject() }]
  return elementKinds.flatMap((kind) => checkList(kind, elements[kind] ?? [], false))
}

/** The values that are kept but not used. A release took any there, so they are only warned of. */
export function unusableValues(elements: DisplayElements): ElementProblem[] {
  return itemKinds.flatMap((kind) => checkList(kind, elements[kind] ?? [], true))
}

/** Prints a path into JSON as `elements.textBox[2].width`. */
export function formatPath(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
  return steps.join('').replace(/^\./, '')
}

/** A problem in words, such as `textBox[2].width has to be a number`. */
export function describeElementProblem({ path, message }: ElementProblem): Sentence {
  return aboutDisplayRules.fault({ path: formatPath(path), fault: verbatim(message) })
}

/** Throws the first thing that is wrong in a display's elements. */
export function assertElements(elements: unknown): asserts elements is DisplayElements {
  const [problem] = checkElements(elements)
  if (!problem) return
  const path = formatPath(['elements', ...problem.path])
  throw errorOf(
    'invalid',
    aboutDisplayRules.faultyElements({ path, fault: verbatim(problem.message) }),
  )
}

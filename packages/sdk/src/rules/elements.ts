import { VelinError } from '../domain/errors.ts'
import {
  type DisplayElements,
  type ElementKind,
  elementKinds,
  elementRules,
} from '../elements/kinds.ts'
import type { ValueType } from '../elements/rules.ts'

/** Something wrong in a display's elements, and the keys that lead to it. */
export interface ElementProblem {
  path: (string | number)[]
  message: string
}

/** Whether a value is a JSON object. */
export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

const valueTypes: Record<ValueType, { fits(value: unknown): boolean; otherwise: string }> = {
  number: { fits: (value) => typeof value === 'number', otherwise: 'has to be a number' },
  text: { fits: (value) => typeof value === 'string', otherwise: 'has to be text' },
  names: {
    fits: (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
    otherwise: 'has to be a list of names',
  },
}

function checkList(kind: ElementKind, list: unknown): ElementProblem[] {
  if (!Array.isArray(list)) return [{ path: [kind], message: 'has to be a list' }]
  const keys = Object.entries(elementRules[kind].keys)
  const found: ElementProblem[] = []
  for (const [index, element] of list.entries()) {
    if (!isJsonObject(element)) {
      found.push({ path: [kind, index], message: 'has to be an object' })
      continue
    }
    for (const [key, { type }] of keys) {
      const value = element[key] ?? null
      if (!type || value === null || valueTypes[type].fits(value)) continue
      found.push({ path: [kind, index, key], message: valueTypes[type].otherwise })
    }
  }
  return found
}

/** Everything that is wrong in a display's elements. Unknown keys are never wrong. */
export function checkElements(elements: unknown): ElementProblem[] {
  if (!isJsonObject(elements)) return [{ path: [], message: 'has to be an object' }]
  return elementKinds.flatMap((kind) => checkList(kind, elements[kind] ?? []))
}

/** Prints a path into JSON as `elements.textBox[2].width`. */
export function formatPath(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
  return steps.join('').replace(/^\./, '')
}

/** Throws the first thing that is wrong in a display's elements. */
export function assertElements(elements: unknown): asserts elements is DisplayElements {
  const [problem] = checkElements(elements)
  if (!problem) return
  throw new VelinError(
    'invalid',
    `${formatPath(['elements', ...problem.path])} ${problem.message}.`,
  )
}

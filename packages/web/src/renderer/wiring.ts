import { nameKey, parseColour } from '@velin/sdk'
import {
  type BaseElement,
  elementRules,
  fillExpression,
  type Item,
  isLaterKind,
  keysThatBind,
  ownVariablesOf,
  sampleNaming,
  variablesOf,
} from '@velin/sdk/internal'
import { type Test, testOf } from './verdict.ts'

/** What an element reads of the plant. Variables are given by their `nameKey`. */
export interface Wiring {
  /** Those that it names itself, outside any expression. */
  own: readonly string[]
  /** The one whose value it shows. */
  shown?: string
  /** Those that its expressions read. */
  inputs: readonly string[]
  /** Those whose alarms it is marked with. */
  alarmed: readonly string[]
  /** Those that it names in any way, with the placeholders of a pattern left in. */
  named: readonly string[]
  /** Its expressions by their keys, such as `visibleWhen`. */
  tests: readonly (readonly [key: string, test: Test])[]
  rules: readonly { test: Test; colour: string | undefined }[]
}

const isWritten = (text: unknown): text is string => typeof text === 'string' && text.trim() !== ''

/** Of a pattern's expression only the syntax can be told. */
function designedTestOf(text: string): Test {
  return { ...testOf(fillExpression(text, sampleNaming(text))), keys: [] }
}

function wire(item: Item, read: (text: string) => Test): Wiring {
  const element: BaseElement = item.element
  const { showsValue, showsAlarm } = elementRules[item.kind]
  const tests = keysThatBind(item.kind, 'expression').flatMap((key) => {
    const text = element[key]
    return isWritten(text) ? [[key, read(text)] as const] : []
  })
  const rules = (element.colorWhen ?? [])
    .filter(({ when }) => isWritten(when))
    .map(({ when, color }) => ({ test: read(when), colour: parseColour(color) }))
  const all = [...tests.map(([, test]) => test), ...rules.map(({ test }) => test)]
  const inputs = [...new Set(all.flatMap(({ keys }) => keys))]
  const own = ownVariablesOf(item).map(nameKey)
  // The first kinds have always been marked with the alarm of their first variable alone.
  const marking = isLaterKind(item.kind) ? own : own.slice(0, 1)
  return {
    own,
    shown: showsValue ? own[0] : undefined,
    inputs,
    alarmed: showsAlarm ? [...marking, ...inputs] : [],
    named: [...new Set([...variablesOf(item).map(nameKey), ...inputs])],
    tests,
    rules,
  }
}

const running = new WeakMap<Item, Wiring>()
const designed = new WeakMap<Item, Wiring>()

/** It is asked for at each change of a value, for every element, so it is worked out once. */
export function wiringOf(item: Item, designing = false): Wiring {
  const known = designing ? designed : running
  let wiring = known.get(item)
  if (!wiring) {
    wiring = wire(item, designing ? designedTestOf : testOf)
    known.set(item, wiring)
  }
  return wiring
}

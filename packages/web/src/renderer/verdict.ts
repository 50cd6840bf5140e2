import { nameKey } from '@velin/sdk'
import {
  compileExpression,
  type Evaluate,
  inputName,
  parseExpression,
  slotValue,
  withheldExpression,
} from '@velin/sdk/internal'
import type { LiveValues } from '../live/use-live-values.ts'

/** Whether an expression holds. Undefined when that is not known. */
export type Verdict = boolean | undefined

/** An expression of a display, ready to be worked out. */
export interface Test {
  /** The `nameKey` of each input, once. */
  keys: readonly string[]
  /** Missing when the expression cannot be read. */
  evaluate?: Evaluate
  /** It reads what this user may not see, so the server has kept it back. */
  isWithheld?: boolean
}

const unreadable: Test = { keys: [] }

/** The digits of the 64-bit inputs of the expression that is being worked out, by slot. */
const digits: (string | undefined)[] = []

function wideAt(slot: number): bigint | undefined {
  const text = digits[slot]
  return text === undefined ? undefined : BigInt(text)
}

function compile(text: string): Test {
  const parsed = parseExpression(text)
  // A display belongs to no device, so a name without one means nothing.
  if ('fault' in parsed || parsed.inputs.some(({ device }) => !device)) return unreadable
  const keys: string[] = []
  const evaluate = compileExpression(parsed, {
    slotOf(input) {
      const key = nameKey(inputName(input, ''))
      return keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1
    },
    wideAt,
  })
  return { keys, evaluate, isWithheld: text === withheldExpression }
}

const compiled = new Map<string, Test>()
const mostCompiled = 20_000

/** A drag makes new elements of the same expressions at each step, so they are read only once. */
export function testOf(text: string): Test {
  const known = compiled.get(text)
  if (known) return known
  if (compiled.size >= mostCompiled) compiled.clear()
  const test = compile(text)
  compiled.set(text, test)
  return test
}

/** It is known only while every input is a good number, whichever branch is taken. */
export function verdictOf({ keys, evaluate }: Test, values: LiveValues | undefined): Verdict {
  const slots: number[] = []
  for (const key of keys) {
    const live = values?.get(key)
    if (live?.quality !== 'good') return undefined
    const { value, type } = live
    const isText = typeof value === 'string'
    if (isText && (type.startsWith('STRING') || !Number.isFinite(Number(value)))) return undefined
    digits[slots.length] = isText && /^-?\d+$/.test(value) ? value : undefined
    slots.push(slotValue(value))
  }
  const result = evaluate?.(slots) ?? Number.NaN
  return Number.isNaN(result) ? undefined : result !== 0
}

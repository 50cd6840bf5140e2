import { nameKey } from '@velin/sdk'
import {
  type ExpressionInput,
  fillExpression,
  parseExpression,
  sampleNaming,
} from '@velin/sdk/internal'

/** The part of an expression that a chosen name replaces. */
export interface Word {
  start: number
  end: number
  /** What is typed of it, without quotes. */
  typed: string
}

/** The last quote may still be open. */
const names = /(?:[\p{L}\p{M}\p{N}_.{}]|"[^"]*"?|'[^']*'?)+/gu

/** The name that the caret stands in or just after. A number is none. */
export function wordAt(text: string, caret: number): Word | undefined {
  for (const { 0: word, index: start } of text.matchAll(names)) {
    const end = start + word.length
    if (caret <= start || caret > end) continue
    return /^[\d.]/.test(word) ? undefined : { start, end, typed: word.replace(/["']/g, '') }
  }
  return undefined
}

/** What is wrong with an expression: a sentence of the parser's, or a name and its place. */
export type ExpressionProblem =
  { fault: string } | { why: 'noDevice' | 'missing'; name: string; position: number }

const placeholders = /\{[^{}]*\}/g

function inputProblem(
  { device, written, position }: ExpressionInput,
  typed: string,
  missing: ReadonlySet<string>,
): ExpressionProblem | undefined {
  if (!device) return { why: 'noDevice', name: written, position }
  const isOwn = /^["']?\{device\}/.test(typed.slice(position - 1))
  const name = isOwn ? `{device}${written.slice(device.length)}` : written
  return missing.has(nameKey(name)) ? { why: 'missing', name, position } : undefined
}

/** The first thing that is wrong with an expression. Only a pattern's may hold placeholders. */
export function problemOf(
  text: string,
  { isPattern, missing }: { isPattern: boolean; missing: ReadonlySet<string> },
): ExpressionProblem | undefined {
  if (text.trim() === '') return undefined
  const naming = sampleNaming(text)
  // A stand-in of the same length keeps every position true.
  const standIn = (whole: string): string =>
    fillExpression(whole, naming) === whole ? whole : 'X'.repeat(whole.length)
  const parsed = parseExpression(isPattern ? text.replace(placeholders, standIn) : text)
  if ('fault' in parsed) return { fault: parsed.fault }
  return parsed.inputs.map((input) => inputProblem(input, text, missing)).find(Boolean)
}

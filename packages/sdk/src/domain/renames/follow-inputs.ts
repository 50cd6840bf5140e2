import { readsOthers } from '../expressions/computed.ts'
import { withoutPlaceholders } from '../expressions/mentions.ts'
import { operandOf } from '../expressions/names.ts'
import { Refusal } from '../expressions/refusal.ts'
import { type Token, tokensOf, unquoted } from '../expressions/tokens.ts'
import type { Input } from '../expressions/tree.ts'
import { nameKey } from '../names.ts'
import type { StoredVariable } from '../variable.ts'
import { type NameMap, type NewNames, partsOf } from './name-map.ts'

const quotedPart = /"(?:[^"]|"")*"|'(?:[^']|'')*'/g
const plainWord = /^(?:[\p{L}_][\p{L}\p{M}\p{N}_]*|.*\{.*\}.*)$/u

const inQuotes = (text: string): string => `"${text.replaceAll('"', '""')}"`

/** As far as it can be read. A template's placeholders pass for parts of names. */
function* readableTokens(expression: string): Generator<Token> {
  try {
    yield* tokensOf(withoutPlaceholders(expression))
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

/** Quotes stay where they were, so that an instance still reads as its template does. */
function operandAfter(written: string, input: Input, map: NameMap, own?: NewNames): string {
  const text = unquoted(written)
  if (input.device === undefined) {
    const fresh = own?.get(nameKey(text.includes('.') ? text : input.name))
    return fresh === undefined ? written : operandOf(fresh)
  }
  const fresh = map.fullName(text, own)
  if (fresh === text) return written
  if (written.match(quotedPart)?.[0] === written) return inQuotes(fresh)
  const [[oldModule], [module, name]] = [partsOf(text), partsOf(fresh)]
  const isQuotedByChoice = /^["']/.test(written) && plainWord.test(oldModule)
  const head = isQuotedByChoice || !plainWord.test(module) ? inQuotes(module) : module
  return `${head}.${operandOf(name)}`
}

/** An expression with its inputs renamed, and all else as typed. `own` is for names of two parts. */
export function followExpression(expression: string, map: NameMap, own?: NewNames): string {
  let [result, done] = ['', 0]
  for (const token of readableTokens(expression)) {
    if (token.kind !== 'input') continue
    const [start, end] = [token.position - 1, token.position - 1 + token.text.length]
    result += expression.slice(done, start)
    result += operandAfter(expression.slice(start, end), token.input, map, own)
    done = end
  }
  return result + expression.slice(done)
}

/** Variables with the inputs of their expressions renamed. */
export function followInputs<One extends Pick<StoredVariable, 'expression' | 'suppressWhen'>>(
  variables: One[],
  map: NameMap,
  own?: NewNames,
): One[] {
  if (!variables.some(readsOthers)) return variables
  return variables.map((variable) => {
    const { expression, suppressWhen } = variable
    if (!readsOthers(variable)) return variable
    return {
      ...variable,
      ...(expression && { expression: followExpression(expression, map, own) }),
      ...(suppressWhen && { suppressWhen: followExpression(suppressWhen, map, own) }),
    }
  })
}

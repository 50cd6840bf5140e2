import { aboutExpressions } from '../../sentences/catalogues/expressions.ts'
import { shorten } from '../shorten.ts'
import { longestQuotation, Refusal } from './refusal.ts'
import { arities, type FunctionName, type Input } from './tree.ts'

/** A word of an expression. `position` counts characters from 1. */
export type Token = { text: string; position: number } & (
  | { kind: 'number'; value: number }
  | { kind: 'input'; input: Input }
  | { kind: 'function'; name: FunctionName }
  | { kind: 'symbol' }
)

const firstWord = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`
const laterWord = String.raw`[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*`
// A quote within quotes is doubled, so a backslash in a name is only a backslash.
const quoted = `"(?:[^"]|"")*"(?!")|'(?:[^']|'')*'(?!')`

/** The source of a regular expression for a name, with its quotes. */
export const namePattern = `(?:${firstWord}|${quoted})(?:\\.(?:${laterWord}|${quoted}))*`

const spaces = /\s*/y
const name = new RegExp(namePattern, 'uy')
const quotedParts = new RegExp(quoted, 'g')
const number = /0x[\da-f]+|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/iy
const restOfWord = /[\p{L}\p{M}\p{N}_.#]*/uy
const symbol = /\*\*|&&|\|\||[=!]==|[<>=!]=|<>|=[<>]|<<|>>|[-+*/%<>!?:(),=&|^]/y

/** A name of two or three parts that needs no quotes. */
export const plainName = new RegExp(`^${firstWord}(?:\\.${laterWord}){1,2}$`, 'u')

/** What other languages write, with what it is here. */
const otherSpellings = new Map([
  ['=', '=='],
  ['===', '=='],
  ['!==', '!='],
  ['<>', '!='],
  ['=<', '<='],
  ['=>', '>='],
  ['^', '**'],
])

const truths = new Map([
  ['true', 1],
  ['false', 0],
])

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index
  return pattern.exec(text)?.[0] ?? ''
}

function isFunctionName(word: string): word is FunctionName {
  return Object.hasOwn(arities, word)
}

function numberToken(text: string, following: string, position: number): Token {
  if (following) {
    const word = shorten(text + following, longestQuotation)
    throw new Refusal(position, aboutExpressions.notNumber({ word }))
  }
  const value = Number(text)
  const isWhole = /^(0x.*|\d+)$/i.test(text)
  if (isWhole ? !Number.isSafeInteger(value) : !Number.isFinite(value)) {
    throw new Refusal(
      position,
      aboutExpressions.numberTooLarge({ word: shorten(text, longestQuotation) }),
    )
  }
  return { kind: 'number', text, position, value }
}

/** A name without its quotes. */
export function unquoted(text: string): string {
  return text.replace(quotedParts, (part) => {
    const quote = part.charAt(0)
    return part.slice(1, -1).replaceAll(quote + quote, quote)
  })
}

function inputOf(text: string, position: number): Input {
  const written = unquoted(text)
  const parts = written.split('.')
  if (parts.length > 3 || parts.includes('')) {
    throw new Refusal(
      position,
      aboutExpressions.notName({ word: shorten(written, longestQuotation) }),
    )
  }
  const device = parts.length === 3 ? parts.shift() : undefined
  // As in a device's file, a name of one part is in the object MAIN.
  if (parts.length === 1) parts.unshift('MAIN')
  return { device, name: parts.join('.'), written, position }
}

function wordToken(text: string, isCalled: boolean, position: number): Token {
  const word = text.toLowerCase()
  if (isCalled && isFunctionName(word)) return { kind: 'function', text, position, name: word }
  if (isCalled && !['and', 'or', 'not'].includes(word)) {
    const known = Object.keys(arities).join(', ')
    throw new Refusal(
      position,
      aboutExpressions.unknownFunction({ word: shorten(text, longestQuotation), known }),
    )
  }
  const value = truths.get(word)
  if (value !== undefined) return { kind: 'number', text, position, value }
  return { kind: 'input', text, position, input: inputOf(text, position) }
}

function symbolToken(text: string, position: number): Token {
  const meant = otherSpellings.get(text)
  if (['&', '|', '<<', '>>'].includes(text)) {
    throw new Refusal(position, aboutExpressions.bitOperator({ word: text }))
  }
  if (meant) throw new Refusal(position, aboutExpressions.writtenOtherwise({ word: text, meant }))
  return { kind: 'symbol', text, position }
}

function tokenAt(text: string, index: number): Token {
  const position = index + 1
  const digits = matchAt(number, text, index)
  if (digits) return numberToken(digits, matchAt(restOfWord, text, index + digits.length), position)
  const word = matchAt(name, text, index)
  if (word) {
    const end = index + word.length
    const next = text.charAt(end + matchAt(spaces, text, end).length)
    return wordToken(word, next === '(', position)
  }
  const sign = matchAt(symbol, text, index)
  if (sign) return symbolToken(sign, position)
  const character = String.fromCodePoint(text.codePointAt(index) ?? 0)
  if (`"'`.includes(character)) throw new Refusal(position, aboutExpressions.openQuote())
  throw new Refusal(position, aboutExpressions.strayCharacter({ word: JSON.stringify(character) }))
}

/** The words of an expression, one by one, so that the first fault is the one that is told. */
export function* tokensOf(text: string): Generator<Token> {
  let index = matchAt(spaces, text, 0).length
  while (index < text.length) {
    const token = tokenAt(text, index)
    yield token
    index += token.text.length
    index += matchAt(spaces, text, index).length
  }
}

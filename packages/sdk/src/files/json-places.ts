import { sentenceOf } from '../domain/errors.ts'
import { aboutJson } from '../sentences/catalogues/json.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'

/** The keys that lead to a value in JSON. */
export type JsonPath = readonly (string | number)[]

/** Where the values of a JSON text start, as far as it is valid, and its first fault. */
export interface JsonPlaces {
  /** By `JSON.stringify` of the path. */
  offsets: Map<string, number>
  fault?: { offset: number; message: Sentence }
}

class Fault extends Error {}

const space = /[ \t\r\n]*/y
const scalar = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids exactly these in a string
const stringPiece = /[^"\\\x00-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y

/**
 * Walks JSON only to find places in it. `JSON.parse` does the reading, but gives no place for a
 * value, and for a fault one that differs from engine to engine.
 */
export function findJsonPlaces(text: string, maxDepth: number): JsonPlaces {
  const offsets = new Map<string, number>()
  let at = 0

  function take(pattern: RegExp): boolean {
    pattern.lastIndex = at
    if (!pattern.test(text)) return false
    at = pattern.lastIndex
    return true
  }

  function takeMark(mark: string): boolean {
    take(space)
    if (text[at] !== mark) return false
    at++
    return true
  }

  function fail(expected: Sentence): never {
    const found = at < text.length ? verbatim(JSON.stringify(text[at])) : aboutJson.end()
    throw new Fault(aboutJson.unexpected({ expected, found }))
  }

  function restOfString(): string {
    const start = at - 1
    while (take(stringPiece));
    if (text[at] !== '"') fail(text[at] === '\\' ? aboutJson.backslash() : aboutJson.quote())
    return JSON.parse(text.slice(start, ++at))
  }

  function key(): string {
    if (!takeMark('"')) fail(aboutJson.key())
    const name = restOfString()
    if (!takeMark(':')) fail(aboutJson.colon())
    return name
  }

  function value(path: JsonPath): void {
    take(space)
    offsets.set(JSON.stringify(path), at)
    const close = (takeMark('{') && '}') || (takeMark('[') && ']')
    if (!close) {
      if (takeMark('"')) restOfString()
      else if (!take(scalar)) fail(aboutJson.value())
      return
    }
    if (path.length >= maxDepth) throw new Fault(aboutJson.tooDeep({ max: maxDepth }))
    if (takeMark(close)) return
    let index = 0
    do value([...path, close === '}' ? key() : index++])
    while (takeMark(','))
    if (!takeMark(close)) fail(aboutJson.commaOr({ mark: close }))
  }

  try {
    value([])
    take(space)
    if (at < text.length) fail(aboutJson.nothing())
    return { offsets }
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    return { offsets, fault: { offset: at, message: sentenceOf(error) } }
  }
}

/** Makes a function that gives the line and column of an offset in the text. */
export function lineFinder(text: string): (offset: number) => { line: number; column: number } {
  const starts = [
    0,
    ...Array.from(text.matchAll(/\r\n|\n|\r/g), (end) => end.index + end[0].length),
  ]
  return (offset) => {
    let [low, high] = [0, starts.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle - 1
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 }
  }
}

import { withoutPlaceholders } from '../domain/expressions/mentions.ts'
import { parseExpression } from '../domain/expressions/parse.ts'
import { isJsonObject } from '../domain/json.ts'
import { expressionsOf } from '../elements/expressions.ts'
import {
  type DisplayElements,
  itemKinds,
  type KindedElement,
  listElements,
} from '../elements/kinds.ts'
import { lostEnds } from '../elements/routing/detach.ts'
import { isSymbolName, symbolNames } from '../elements/symbol-table.ts'
import { formatPath, unusableValues } from '../rules/elements.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import { aboutDisplayWarnings } from '../sentences/catalogues/display-warnings.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'
import type { JsonProblem } from './json-file.ts'
import { nearestWord } from './near-words.ts'
import { quote } from './text.ts'

type Path = JsonProblem['path']

/** Its words are made only if it is told, since finding the nearest of 20,000 ids takes a while. */
type Finding = { path: Path; say(): Sentence }

const mostWarnings = 50

function withNearest(cause: Sentence, word: string, known: readonly string[]): Sentence {
  const meant = nearestWord(word, known)
  return meant && meant !== word
    ? aboutDisplayWarnings.perhaps({ cause, meant: quote(meant) })
    : cause
}

function faultOfExpression(text: string, isPattern: boolean): Sentence | undefined {
  const parsed = parseExpression(isPattern ? withoutPlaceholders(text) : text)
  if ('fault' in parsed) return parsed.fault
  const short = parsed.inputs.find(({ device, position, written }) => {
    // A label may hold any part of a name, or a number.
    const hasPlaceholder = text.slice(position - 1, position + written.length).includes('{label.')
    return device === undefined && !hasPlaceholder
  })
  if (!short) return undefined
  const name = text.includes('{')
    ? text.slice(short.position - 1).slice(0, short.written.length)
    : short.written
  return aboutDisplayWarnings.shortName({ name: quote(name) })
}

/** The expressions of a stored display that can never be worked out, each once. */
export function unreadableExpressions(elements: DisplayElements): string[] {
  const texts = new Set(
    listElements(elements)
      .flatMap(expressionsOf)
      .map(({ text }) => text),
  )
  return [...texts].filter((text) => faultOfExpression(text, false))
}

function* findingsIn(one: KindedElement, at: Path, isPattern: boolean): Generator<Finding> {
  for (const { text, path: inner } of expressionsOf(one)) {
    const [path, fault] = [[...at, ...inner], faultOfExpression(text, isPattern)]
    if (fault)
      yield { path, say: () => aboutDisplayWarnings.expression({ path: formatPath(path), fault }) }
  }
  if (one.kind !== 'symbol') return
  const name = one.element.symbol ?? ''
  if (name === '') {
    yield { path: at, say: () => aboutDisplayWarnings.noSymbol({ path: formatPath(at) }) }
  } else if (
    typeof name === 'string' &&
    !isSymbolName(name) &&
    !(isPattern && name.includes('{'))
  ) {
    const cause = aboutDisplayWarnings.unknownSymbol({ name: quote(name) })
    yield { path: [...at, 'symbol'], say: () => withNearest(cause, name, symbolNames) }
  }
}

function unusable(elements: DisplayElements): JsonProblem[] {
  const { scheme = null, drawOrder = null } = elements
  const found: JsonProblem[] = unusableValues(elements)
  if (scheme !== null && scheme !== 'auto' && scheme !== 'light') {
    found.push({
      path: ['scheme'],
      message: aboutDisplayRules.notOneOf({ choices: 'auto, light' }),
    })
  }
  if (drawOrder !== null && !Array.isArray(drawOrder)) {
    found.push({ path: ['drawOrder'], message: aboutDisplayRules.notList() })
  }
  return found
}

function* findingsOf(
  elements: DisplayElements,
  at: string,
  isPattern: boolean,
): Generator<Finding> {
  for (const { path: inner, message } of unusable(elements)) {
    const path = [at, ...inner]
    yield {
      path,
      say: () => aboutDisplayWarnings.notUsed({ path: formatPath(path), fault: verbatim(message) }),
    }
  }
  const ids = new Set<string>()
  for (const kind of itemKinds) {
    const list: unknown = elements[kind]
    for (const [index, element] of Array.isArray(list) ? list.entries() : []) {
      if (!isJsonObject(element)) continue
      yield* findingsIn({ kind, element }, [at, kind, index], isPattern)
      const id = element.elementId
      if (typeof id !== 'string' || id === '') continue
      const path = [at, kind, index, 'elementId']
      if (ids.has(id)) yield { path, say: () => aboutDisplayWarnings.idTwice({ id: quote(id) }) }
      ids.add(id)
    }
  }
  for (const { path: inner, id } of lostEnds(elements)) {
    const place = formatPath([at, ...inner.slice(0, -1)])
    const cause = aboutDisplayWarnings.lostEnd({ path: place, id: quote(id) })
    yield { path: [at, ...inner], say: () => withNearest(cause, id, [...ids]) }
  }
}

/** The values in a display's elements, which stand under `at`, that are kept but cannot work. */
export function vainValues(
  elements: DisplayElements,
  at: string,
  isPattern: boolean,
): JsonProblem[] {
  const found = [...findingsOf(elements, at, isPattern)]
  const told = found.slice(0, mostWarnings).map(({ path, say }) => ({ path, message: say() }))
  const next = found[mostWarnings]
  const count = found.length - mostWarnings
  return next ? [...told, { path: next.path, message: aboutDisplayWarnings.more({ count }) }] : told
}

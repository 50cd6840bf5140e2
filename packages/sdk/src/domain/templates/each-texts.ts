import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { isJsonObject } from '../json.ts'
import { fillPlaceholders, placeholderFaults, sampleNaming } from './placeholders.ts'

type Path = (string | number)[]

/** The texts in some JSON that have a brace, each with the keys that lead to it. */
export function* textsWithBraces(value: unknown, path: Path = []): Generator<[string, Path]> {
  if (typeof value === 'string' && value.includes('{')) yield [value, path]
  const entries = Array.isArray(value) ? [...value.entries()] : []
  for (const [key, inner] of isJsonObject(value) ? Object.entries(value) : entries) {
    yield* textsWithBraces(inner, [...path, key])
  }
}

/** The parts of a pattern whose texts are filled in. */
export interface PatternTexts {
  name: string
  title?: string
  background?: string
  elements?: object
  trends?: string[]
}

/** What is wrong with the placeholders of a pattern. */
export function patternFaults({
  name,
  title,
  background,
  elements,
  trends,
}: PatternTexts): { path: Path; message: Sentence }[] {
  const texts = [...textsWithBraces({ name, title, background, elements, trends })]
  const faults = texts.flatMap(([text, path]) =>
    placeholderFaults(text).map((message) => ({ path, message })),
  )
  const blank = { shortname: '', longname: '', location: '' }
  const labels = Object.fromEntries(
    Object.keys(sampleNaming(name).labels ?? {}).map((key) => [key, '']),
  )
  const isConstant =
    fillPlaceholders(name, sampleNaming(name)) === fillPlaceholders(name, { ...blank, labels })
  if (!isConstant || faults.some(({ path }) => path[0] === 'name')) return faults
  const message = aboutPatterns.needsPlaceholder({ example: '{device}' })
  return [{ path: ['name'], message }, ...faults]
}

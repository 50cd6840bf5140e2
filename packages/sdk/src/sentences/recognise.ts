import type { Entry } from './catalogue.ts'
import { type Sentence, sentenceKey, verbatim, withKey } from './keys.ts'
import { placePattern } from './template.ts'

/** A pattern's time grows with a power of the length. */
const longestText = 1000

const patterns = new WeakMap<Entry, RegExp>()

const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

/** It has one group for each place. */
function patternOf(entry: Entry): RegExp {
  const made = patterns.get(entry)
  if (made) return made
  const marked = entry.en.replace(placePattern, (_, mark: string) => (mark === '#' ? '\x01' : '\0'))
  const source = literal(marked).replaceAll('\x01', '([\\d,.-]+)').replaceAll('\0', '(.*?)')
  const pattern = new RegExp(`^${source}$`, 's')
  patterns.set(entry, pattern)
  return pattern
}

function keyFor(entry: Entry, found: string[], entries: readonly Entry[]): string {
  const others = entries.filter((other) => other !== entry)
  const query = new URLSearchParams()
  for (const [index, [, mark, name = '', forms]] of [
    ...entry.en.matchAll(placePattern),
  ].entries()) {
    const text = found[index] ?? ''
    if (mark === '@') {
      for (const part of forms ? text.split(forms) : [text]) {
        query.append(name, part)
        query.append(`${name}.key`, sentenceKey(recognise(part, others)) ?? '')
      }
    } else if (forms === undefined) {
      query.set(name, mark === '#' ? text.replaceAll(',', '') : text)
    }
  }
  return query.size > 0 ? `${entry.key}?${query}` : entry.key
}

/**
 * Finds the key of a text that was stored before sentences had keys, among the few that its column
 * can hold. The first that fits is taken.
 */
export function recognise(text: string, entries: readonly Entry[]): Sentence {
  for (const entry of text.length <= longestText ? entries : []) {
    const [fits, ...found] = patternOf(entry).exec(text) ?? []
    if (fits) return withKey(text, keyFor(entry, found, entries))
  }
  return verbatim(text)
}

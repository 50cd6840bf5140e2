import type { Entry } from './catalogue.ts'
import * as catalogues from './catalogues/index.ts'
import { sentenceKey } from './keys.ts'
import { fill } from './template.ts'

const entries = Object.values(catalogues).flatMap((sentences) => Object.values<Entry>(sentences))
const byKey = new Map(entries.map((entry) => [entry.key, entry]))
/** For a server that sends no keys. Only a sentence without parameters can be found so. */
const byText = new Map(entries.map((entry) => [entry.en, entry]))

function czechOf(text: string, key = ''): string {
  const [name = '', query] = key.split('?')
  const entry = key ? byKey.get(name) : byText.get(text)
  const params = new URLSearchParams(query)
  let isWhole = true
  const czech = fill(entry?.cs ?? text, 'cs', (place, isSentence) => {
    const values = params.getAll(place)
    const keys = params.getAll(`${place}.key`)
    isWhole &&= values.length > 0
    return isSentence ? values.map((value, index) => czechOf(value, keys[index])) : values
  })
  return entry && isWhole ? czech : text
}

/**
 * A sentence in Czech. Any other text stays as it is, and so does a newer server's sentence.
 * Importing it brings in every catalogue.
 */
export function toCzech(text: string): string {
  return czechOf(text, sentenceKey(text))
}

import type { Language } from './counts.ts'
import { type Sentence, sentenceKey, withKey, withLastingKey } from './keys.ts'
import { fill, type OddPlaces, type ParamsOf } from './template.ts'

/** One sentence in each language. `template.ts` explains its places. */
export interface Wording {
  readonly en: string
  readonly cs: string
}

/** What is known of a sentence without saying it. */
export interface Entry extends Wording {
  readonly key: string
}

type Say<Params> = keyof Params extends never ? () => Sentence : (params: Params) => Sentence

/** For each sentence, the function that says it. */
export type Catalogue<Wordings extends Record<string, Wording>> = {
  readonly [Name in keyof Wordings]: Wordings[Name] &
    Pick<Entry, 'key'> &
    Say<ParamsOf<Wordings[Name]['en' | 'cs']>>
}

type SamePlaces<Wordings extends Record<string, Wording>> = {
  [Name in keyof Wordings]: [OddPlaces<Wordings[Name]['en'], Wordings[Name]['cs']>] extends [never]
    ? unknown
    : { placeInOneLanguageOnly: OddPlaces<Wordings[Name]['en'], Wordings[Name]['cs']> }
}

type Params = Record<string, string | number | readonly string[]>

function say({ key, en }: Entry, params: Params = {}): Sentence {
  const query = new URLSearchParams()
  const text = fill(en, 'en', (name, isSentence) => {
    const values = [params[name]].flat().map(String)
    for (const value of query.has(name) ? [] : values) {
      query.append(name, value)
      if (isSentence) query.append(`${name}.key`, sentenceKey(value) ?? '')
    }
    return values
  })
  return query.size > 0 ? withKey(text, `${key}?${query}`) : withLastingKey(text, key)
}

/**
 * Declares the sentences of a subject. A key is the subject and the sentence's name. Keys are
 * stored and sent, so a sentence that needs other parameters gets a new name.
 */
export function catalogue<const Wordings extends Record<string, Wording>>(
  subject: string,
  wordings: Wordings & NoInfer<SamePlaces<Wordings>>,
): Catalogue<Wordings> {
  const sayers = Object.entries<Wording>(wordings).map(([name, wording]) => {
    const entry = { ...wording, key: `${subject}.${name}` }
    return [name, Object.assign((params?: Params) => say(entry, params), entry)]
  })
  return Object.fromEntries(sayers)
}

/** Each sentence of a catalogue in one language, with its places unfilled. */
export function templatesOf<Sentences extends Record<string, Wording>, In extends Language>(
  sentences: Sentences,
  language: In,
): { readonly [Name in keyof Sentences]: Sentences[Name][In] } {
  const templates = Object.entries(sentences).map(([name, wording]) => [name, wording[language]])
  return Object.fromEntries(templates)
}

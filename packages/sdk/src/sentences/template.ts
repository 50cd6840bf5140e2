import { formatCount, type Language, pluralOf } from './counts.ts'
import type { Sentence } from './keys.ts'

/**
 * The places of a template:
 *
 * - `{name}` is a text or a number, as it is.
 * - `{#count}` is a number with the language's digit groups and decimal sign.
 * - `{count|row|rows}` and `{count|řádek|řádky|řádků}` are the word that goes with a number.
 * - `{@cause}` is another sentence, and `{@causes|; }` a list of them with what stands between.
 */
export const placePattern = /\{([#@]?)(\w+)(?:\|([^}]*))?\}/g

type Places<Template> = Template extends `${string}{${infer Place}}${infer Rest}`
  ? Place | Places<Rest>
  : never

type NameOf<Place> = Place extends `${'#' | '@'}${infer Rest}`
  ? NameOf<Rest>
  : Place extends `${infer Name}|${string}`
    ? Name
    : Place

type ValueOf<Place, Name extends string> = `@${Name}` extends Place
  ? Sentence
  : [Extract<Place, `@${Name}|${string}`>] extends [never]
    ? [Extract<Place, `#${Name}` | `${Name}|${string}`>] extends [never]
      ? string | number
      : number
    : readonly Sentence[]

/** The parameters that templates take. */
export type ParamsOf<Templates> = {
  [Name in NameOf<Places<Templates>> & string]: ValueOf<Places<Templates>, Name>
}

type Marked<Place> = Place extends `@${string}` ? `@${NameOf<Place> & string}` : NameOf<Place>

/** The places that only one of two templates has. */
export type OddPlaces<A, B> =
  Exclude<Marked<Places<A>>, Marked<Places<B>>> | Exclude<Marked<Places<B>>, Marked<Places<A>>>

/** Fills a template. `valuesOf` gives a place's text, or each text of a list. */
export function fill(
  template: string,
  language: Language,
  valuesOf: (name: string, isSentence: boolean) => readonly string[],
): string {
  return template.replace(placePattern, (_, mark: string, name: string, forms?: string) => {
    const text = valuesOf(name, mark === '@').join(forms)
    if (mark === '#') return formatCount(Number(text), language)
    if (mark === '@' || forms === undefined) return text
    return pluralOf(Number(text), language, forms.split('|'))
  })
}

/** A language that every sentence is written in. */
export type Language = 'en' | 'cs'

/** The order in which a word's forms are written. The last also stands for any other. */
const formOrder = { en: ['one', 'other'], cs: ['one', 'few', 'other'] }

// The first use of `Intl` loads its data, so each of these is made only when it is needed.
const pluralRules: Partial<Record<Language, Intl.PluralRules>> = {}
const numberFormats: Partial<Record<Language, Intl.NumberFormat>> = {}

/** The form of a word that goes with a number, out of "row, rows" or "řádek, řádky, řádků". */
export function pluralOf(count: number, language: Language, forms: readonly string[]): string {
  pluralRules[language] ??= new Intl.PluralRules(language)
  return forms.at(formOrder[language].indexOf(pluralRules[language].select(count))) ?? ''
}

/** A number as the language writes it: "2,000" or "2 000". */
export function formatCount(count: number, language: Language): string {
  numberFormats[language] ??= new Intl.NumberFormat(language, { maximumFractionDigits: 20 })
  return numberFormats[language].format(count)
}

import { formatCount, type Language, pluralOf } from '@velin/sdk/internal'
import { useLanguage } from './language.ts'

/**
 * Makes the hook that gives a feature's texts in the current language. A text with values is a
 * function. Czech must have every key that English has, or the code does not compile.
 */
export function defineTexts<Texts>(texts: { en: Texts; cs: NoInfer<Texts> }): () => Texts {
  return function useTexts() {
    return texts[useLanguage()]
  }
}

function counted(count: number, language: Language, nouns: string[]): string {
  const digits = formatCount(count, language)
  return nouns.length > 0 ? `${digits} ${pluralOf(count, language, nouns)}` : digits
}

/** "2,000", or with a noun "1 row" and "2,000 rows". */
export function countEn(count: number, one?: string, many = `${one}s`): string {
  return counted(count, 'en', one ? [one, many] : [])
}

/** "2 000", or with a noun "1 řádek", "2 řádky" and "5 řádků". */
export function countCs(count: number, ...nouns: [] | [string, string, string]): string {
  return counted(count, 'cs', nouns)
}

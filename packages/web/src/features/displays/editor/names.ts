import { type Item, variablesOf } from '@velin/sdk/internal'
import type { Language } from '../../../i18n/language.ts'
import type { Variant } from './element-tool.ts'
import { elementTools } from './element-tools.ts'

/** What an element is called: its text, or what it is bound to. */
export function labelOf(item: Item): string {
  const { text, preset } = item.element
  return text || variablesOf(item).join(', ') || String(preset ?? '')
}

const namers: Partial<Record<Language, (item: Item) => string>> = {}

/** Gives the function that says what an element is, as the palette does: "Pump", not "Symbol". */
export function kindNamer(language: Language): (item: Item) => string {
  const variants = new Map<string, Variant[] | undefined>()
  namers[language] ??= ({ kind, element }) => {
    const tool = elementTools[kind]
    if (!variants.has(kind)) variants.set(kind, tool.variants?.(language))
    const variant = variants.get(kind)?.find((one) => one.element[kind] === element[kind])
    return variant?.name ?? tool.labels[language].name
  }
  return namers[language]
}

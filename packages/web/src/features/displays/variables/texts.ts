import { countCs, countEn, defineTexts } from '../../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    search: 'Search the variables',
    hint: 'Search by name or description',
    variables: 'Variables',
    searching: 'Searching…',
    found: (count: number) => `${countEn(count, 'variable')} found.`,
    cut: (count: number) => `These are the first ${count}. Type more to narrow them.`,
    unsearched: (count: number) =>
      `This server cannot search, so ${countEn(count, 'device')} ${count === 1 ? 'is' : 'are'} left out. To search one, start with its name.`,
    failed: 'The search failed.',
    again: 'Try again',
    dragHint: 'Drag one to the canvas, or onto an element to bind it.',
  },
  cs: {
    search: 'Hledat proměnné',
    hint: 'Hledat podle názvu nebo popisu',
    variables: 'Proměnné',
    searching: 'Hledá se…',
    found: (count) => `Nalezeno: ${countCs(count, 'proměnná', 'proměnné', 'proměnných')}.`,
    cut: (count) => `Zobrazuje se prvních ${count}. Dalšími slovy výběr zúžíte.`,
    unsearched: (count) =>
      `Tento server neumí hledat. Neprohledaná zařízení: ${count}. V některém z nich hledejte tak, že začnete jeho názvem.`,
    failed: 'Hledání se nezdařilo.',
    again: 'Zkusit znovu',
    dragHint: 'Přetáhněte ji na plátno, nebo na prvek, který má ukazovat její hodnotu.',
  },
})

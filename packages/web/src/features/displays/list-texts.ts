import { countCs, countEn, defineTexts } from '../../i18n/texts.ts'

/** Those of the project's page, which alone come with the first script. */
export const useListTexts = defineTexts({
  en: {
    displays: 'Displays',
    title: 'Title',
    order: 'Order',
    orderOf: (name: string) => `Order of ${name}`,
    orderSaved: 'The order is saved.',
    moveUp: 'Move up',
    moveDown: 'Move down',
    show: 'Show',
    addDisplay: 'Add new display',
    addMultiple: 'Add multiple displays',
    noDisplays: 'No displays yet. Draw one with Add new display, or upload their files.',
    removeTitle: (name: string) => `Remove the display ${name}?`,
    missingCount: (count: number) => countEn(count, 'missing variable'),
    brokenCount: (count: number) => countEn(count, 'broken link'),
    linkedFrom: (names: string) => `The link to it breaks in: ${names}`,
    copyAndRebind: 'Copy and rebind',
    copied: (name: string) => `The display ${name} is added.`,
  },
  cs: {
    displays: 'Obrazovky',
    title: 'Titulek',
    order: 'Pořadí',
    orderOf: (name) => `Pořadí obrazovky ${name}`,
    orderSaved: 'Pořadí je uloženo.',
    moveUp: 'Posunout nahoru',
    moveDown: 'Posunout dolů',
    show: 'Zobrazit',
    addDisplay: 'Přidat obrazovku',
    addMultiple: 'Přidat více obrazovek',
    noDisplays: 'Zatím žádné obrazovky. Nakreslete novou, nebo nahrajte jejich soubory.',
    removeTitle: (name) => `Odebrat obrazovku ${name}?`,
    missingCount: (count) =>
      countCs(count, 'chybějící proměnná', 'chybějící proměnné', 'chybějících proměnných'),
    brokenCount: (count) => `Nefunkční odkazy: ${count}`,
    linkedFrom: (names) => `Odkaz na ni přestane fungovat v: ${names}`,
    copyAndRebind: 'Kopírovat a převázat',
    copied: (name) => `Obrazovka ${name} je přidána.`,
  },
})

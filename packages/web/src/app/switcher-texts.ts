import { defineTexts } from '../i18n/texts.ts'

/** Those that only the open switcher needs, so that the first script is spared them. */
export const useSwitcherTexts = defineTexts({
  en: {
    searching: 'Searching…',
    more: 'More match than these. Type more to narrow them.',
    failed: 'Devices and displays could not be searched.',
    unread: (names: string) => `These projects could not be searched: ${names}`,
  },
  cs: {
    searching: 'Hledá se…',
    more: 'Výsledků je více. Dalšími slovy je zúžíte.',
    failed: 'Zařízení a obrazovky se nepodařilo prohledat.',
    unread: (names) => `Tyto projekty se nepodařilo prohledat: ${names}`,
  },
})

import { defineTexts } from '../../i18n/texts.ts'

/** Apart from the other texts of patterns, since these come with the first script. */
export const useInstanceTexts = defineTexts({
  en: { follows: 'From a pattern', edited: 'Edited, no longer follows' },
  cs: { follows: 'Podle vzoru', edited: 'Upraveno, mimo vzor' },
})

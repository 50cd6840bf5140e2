import { defineTexts } from '../i18n/texts.ts'

export const useCsvTexts = defineTexts({
  en: {
    otherForms: 'Form of the file',
    europeanMark: 'European',
    usual: 'Standard',
    usualHint: 'Commas, decimal points, UTC',
    european: 'For a European spreadsheet',
    europeanHint: "Semicolons, decimal commas, the project's local time",
  },
  cs: {
    otherForms: 'Podoba souboru',
    europeanMark: 'evropské',
    usual: 'Standardní',
    usualHint: 'Čárky, desetinné tečky, UTC',
    european: 'Pro evropský tabulkový procesor',
    europeanHint: 'Středníky, desetinné čárky, místní čas projektu',
  },
})

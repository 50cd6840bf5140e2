import { defineTexts } from '../../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    title: 'What happened',
    around: 'Look around',
    now: 'Back to now',
    incomplete: 'Give both a date and a time.',
    timeline: 'Timeline',
    span: (from: string, to: string) => `From ${from} to ${to}`,
    empty: 'Nothing was recorded in this time.',
    abnormal: 'Abnormal',
    revision: (revision: number) => `Show revision ${revision}`,
  },
  cs: {
    title: 'Co se stalo',
    around: 'Zobrazit okolí',
    now: 'Zpět na současnost',
    incomplete: 'Zadejte datum i čas.',
    timeline: 'Časová osa',
    span: (from, to) => `Od ${from} do ${to}`,
    empty: 'V této době se nic nezaznamenalo.',
    abnormal: 'Neobvyklé',
    revision: (revision) => `Zobrazit revizi ${revision}`,
  },
})

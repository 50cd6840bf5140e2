import { aboutGaps } from '@velin/sdk/internal'
import { defineTexts } from '../i18n/texts.ts'

const causesIn = (language: 'en' | 'cs'): Record<string, string> =>
  Object.fromEntries(Object.entries(aboutGaps).map(([cause, entry]) => [cause, entry[language]]))

export const useGapTexts = defineTexts({
  en: {
    gap: 'Gap',
    until: (time: string) => `Alarms, events and trends may be missing until ${time}`,
    causes: causesIn('en'),
    lost: (count: number) => `Rows lost: ${count}.`,
  },
  cs: {
    gap: 'Mezera',
    until: (time) => `Do ${time} mohou chybět alarmy, události a trendy`,
    causes: causesIn('cs'),
    lost: (count) => `Ztracené záznamy: ${count}.`,
  },
})

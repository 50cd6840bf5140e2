import { defineTexts } from '../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    noSample: 'no sample',
    noneSince: (time: string) => `none since ${time}`,
    outOfDate: (time: string) => `Out of date: last read ${time}. Trying again…`,
  },
  cs: {
    noSample: 'bez vzorku',
    noneSince: (time) => `nic od ${time}`,
    outOfDate: (time) => `Neaktuální: naposledy načteno ${time}. Zkouším to znovu…`,
  },
})

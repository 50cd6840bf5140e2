import { describeGap, type GapCause } from '@velin/sdk'
import { defineTexts } from '../i18n/texts.ts'

const czechCauses: Record<GapCause, string> = {
  stopped: 'Server byl zastaven.',
  killed: 'Server nečekaně skončil.',
  takeover: 'Aktivní server vypadl a převzal ho jiný.',
  restored: 'Byla obnovena záloha.',
  clock: 'Hodiny serveru skočily dopředu, nebo byl jeho počítač uspán.',
  database: 'Databáze nebyla dostupná.',
  overflow: 'Na databázi čekalo víc záznamů, než server udrží.',
  overload: 'Datagramy přicházely rychleji, než je šlo ukládat.',
}

const englishCauses: Record<string, string> = Object.fromEntries(
  Object.keys(czechCauses).map((cause) => [cause, describeGap(cause as GapCause)]),
)

export const useGapTexts = defineTexts({
  en: {
    gap: 'Gap',
    until: (time: string) => `Alarms, events and trends may be missing until ${time}`,
    causes: englishCauses,
    lost: (count: number) => `Rows lost: ${count}.`,
  },
  cs: {
    gap: 'Mezera',
    until: (time) => `Do ${time} mohou chybět alarmy, události a trendy`,
    causes: czechCauses,
    lost: (count) => `Ztracené záznamy: ${count}.`,
  },
})

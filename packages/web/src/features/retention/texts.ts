import { defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    title: 'Retention',
    intro:
      "How many days this project keeps its recordings. 0 is for ever, and an empty field takes the server's setting. What is older is deleted for good.",
    trendDays: 'Trend samples, days',
    historyDays: 'Alarms, events and messages, days',
    ofServer: (days: number) => `The server's: ${days || 'for ever'}`,
    notDays: (most: number) => `Give a whole number from 0 to ${most}, or nothing.`,
    question: 'Change the retention?',
    change: 'Change',
    saved: 'The retention was changed.',
    calledOff: 'The retention stays as it was.',
  },
  cs: {
    title: 'Doba uchování',
    intro:
      'Kolik dní tento projekt uchovává záznamy. 0 znamená navždy, prázdné pole přebírá nastavení serveru. Starší záznamy se nenávratně mažou.',
    trendDays: 'Vzorky trendů, dny',
    historyDays: 'Alarmy, události a zprávy, dny',
    ofServer: (days: number) => `Podle serveru: ${days || 'navždy'}`,
    notDays: (most: number) => `Zadejte celé číslo od 0 do ${most}, nebo nic.`,
    question: 'Změnit dobu uchování?',
    change: 'Změnit',
    saved: 'Doba uchování byla změněna.',
    calledOff: 'Doba uchování zůstává beze změny.',
  },
})

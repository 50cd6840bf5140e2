import { defineTexts } from '../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    doubt: {
      stale: 'Stale: this is the last known value',
      unknown: 'No value has come yet',
      bad: 'The device sends no valid number',
      missing: 'The variable is not available',
    },
    alarm: 'Alarm',
    heardAt: (time: string) => `Received ${time}`,
    lostTitle: 'The connection is lost',
    lostBody: 'What you see is out of date. Connecting again…',
    staleCount: (count: number) => `Stale values: ${count}`,
    actualSize: 'Actual size',
    fit: 'Fit to the screen',
  },
  cs: {
    doubt: {
      stale: 'Neaktuální: toto je poslední známá hodnota',
      unknown: 'Zatím nepřišla žádná hodnota',
      bad: 'Zařízení neposílá platné číslo',
      missing: 'Proměnná není k dispozici',
    },
    alarm: 'Alarm',
    heardAt: (time) => `Přijato ${time}`,
    lostTitle: 'Spojení je přerušeno',
    lostBody: 'To, co vidíte, není aktuální. Znovu se připojuji…',
    staleCount: (count) => `Neaktuální hodnoty: ${count}`,
    actualSize: 'Skutečná velikost',
    fit: 'Přizpůsobit oknu',
  },
})

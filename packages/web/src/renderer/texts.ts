import { defineTexts } from '../i18n/texts.ts'
import type { Condition } from './condition.ts'

export const useTexts = defineTexts({
  en: {
    doubt: {
      stale: 'Stale: this is the last known value',
      unknown: 'No value has come yet',
      bad: 'The device sends no valid number',
      missing: 'The variable is not available',
    },
    flaw: {
      unreadable: 'An expression of this element is written wrongly',
      noResult: 'An expression of this element gives no value',
      withheld: 'This element depends on something that you may not see',
    },
    alarm: 'Alarm',
    shelved: 'The alarm is shelved',
    suppressed: 'The alarm is suppressed',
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
    flaw: {
      unreadable: 'Výraz tohoto prvku je zapsán chybně',
      noResult: 'Výraz tohoto prvku nedává hodnotu',
      withheld: 'Tento prvek závisí na něčem, co nesmíte vidět',
    },
    alarm: 'Alarm',
    shelved: 'Alarm je odložen',
    suppressed: 'Alarm je potlačen',
    heardAt: (time) => `Přijato ${time}`,
    lostTitle: 'Spojení je přerušeno',
    lostBody: 'To, co vidíte, není aktuální. Znovu se připojuji…',
    staleCount: (count) => `Neaktuální hodnoty: ${count}`,
    actualSize: 'Skutečná velikost',
    fit: 'Přizpůsobit oknu',
  },
})

/** An element's marks other than its alarm's, in words. */
export function marksInWords(
  { doubt, flaw, alarm, quiet }: Condition,
  t: ReturnType<typeof useTexts>,
): string[] {
  const words = flaw ? [t.flaw[flaw]] : []
  if (doubt && !(flaw && doubt === 'bad')) words.push(t.doubt[doubt])
  if (quiet && !alarm) words.push(quiet.shelvedUntil ? t.shelved : t.suppressed)
  return words
}

import { countCs, countEn, defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    gone: 'This is no longer on the display.',
    received: (ago: string) => `Received ${ago}`,
    moreVariables: (count: number) => `and ${countEn(count, 'more variable')}`,
    limits: 'Limits',
    range: 'Range',
    trend: 'Trend',
    trendOf: (name: string) => `Trend: ${name}`,
    noTrend: 'No trend is recorded for it.',
    noAlarms: 'None is active.',
    moreAlarms: (count: number) => `${countEn(count)} more`,
  },
  cs: {
    gone: 'Tento prvek už na obrazovce není.',
    received: (ago) => `Přijato ${ago}`,
    moreVariables: (count) => `a další proměnné: ${countCs(count)}`,
    limits: 'Meze',
    range: 'Rozsah',
    trend: 'Trend',
    trendOf: (name) => `Trend: ${name}`,
    noTrend: 'Trend se pro tento prvek nezaznamenává.',
    noAlarms: 'Žádný není aktivní.',
    moreAlarms: (count) => `Další: ${countCs(count)}`,
  },
})

import { defineTexts } from '../../i18n/texts.ts'

export const useGaugeTexts = defineTexts({
  en: {
    beyond: { min: 'Below the scale', max: 'Above the scale' },
    limit: { lowLow: 'Low-low', low: 'Low', high: 'High', highHigh: 'High-high' },
    scale: (min: string, max: string) => `Scale ${min} to ${max}`,
    chosenScale: (min: string, max: string) => `No range is set, so the scale is ${min} to ${max}`,
    trend: (span: string) => `Trend of the last ${span}`,
    noTrends: 'Trends are not available',
    notRecorded: 'No trend is recorded',
    noSamples: 'No samples in this time',
    unreadable: 'The trend cannot be read',
    outdated: 'The line is out of date',
  },
  cs: {
    beyond: { min: 'Pod stupnicí', max: 'Nad stupnicí' },
    limit: { lowLow: 'Krajní dolní', low: 'Dolní', high: 'Horní', highHigh: 'Krajní horní' },
    scale: (min, max) => `Stupnice ${min} až ${max}`,
    chosenScale: (min, max) => `Rozsah není nastaven, stupnice je proto ${min} až ${max}`,
    trend: (span) => `Trend za ${span}`,
    noTrends: 'Trendy nejsou k dispozici',
    notRecorded: 'Trend se nezaznamenává',
    noSamples: 'V této době nejsou vzorky',
    unreadable: 'Trend nelze načíst',
    outdated: 'Průběh není aktuální',
  },
})

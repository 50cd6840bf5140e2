import { countCs, countEn, defineTexts } from '../../i18n/texts.ts'

export const useChartTexts = defineTexts({
  en: {
    saveAsPreset: 'Save as a preset',
    noTrend: (name: string) => `${name} has no trend.`,
    halfSaved: (name: string, cause: string) =>
      `The preset ${name} was added, but not all of its trends: ${cause}`,
    revision: (number: number) => `Revision ${number}`,
    added: 'added',
    removed: 'removed',
    more: (count: number) => `and ${countEn(count)} more`,
  },
  cs: {
    saveAsPreset: 'Uložit jako předvolbu',
    noTrend: (name) => `${name} nemá trend.`,
    halfSaved: (name, cause) =>
      `Předvolba ${name} byla přidána, ale ne všechny její trendy: ${cause}`,
    revision: (number) => `Revize ${number}`,
    added: 'přidáno',
    removed: 'odebráno',
    more: (count) => `a další: ${countCs(count)}`,
  },
})

import { countCs, countEn, defineTexts } from '../../i18n/texts.ts'

export const useTexts = defineTexts({
  en: {
    find: 'Find a display',
    findHint: 'Find a display (/)',
    search: 'Title, name or label',
    previous: 'Previous display',
    next: 'Next display',
    place: (place: number, count: number) => `${countEn(place)} of ${countEn(count)}`,
    labels: 'Labels',
    anyLabel: 'Any label',
    withAlarms: 'With alarms',
    found: (count: number, all: number) => `${countEn(count)} of ${countEn(all, 'display')}`,
    none: 'No display matches.',
    more: (count: number) => `Show more (${countEn(count)} left)`,
    noLabels: 'The labels and alarms of the displays could not be read.',
  },
  cs: {
    find: 'Najít obrazovku',
    findHint: 'Najít obrazovku (/)',
    search: 'Titulek, název nebo štítek',
    previous: 'Předchozí obrazovka',
    next: 'Další obrazovka',
    place: (place, count) => `${countCs(place)} z ${countCs(count)}`,
    labels: 'Štítky',
    anyLabel: 'Libovolný štítek',
    withAlarms: 'S alarmy',
    found: (count, all) => `Obrazovky: ${countCs(count)} z ${countCs(all)}`,
    none: 'Neodpovídá žádná obrazovka.',
    more: (count) => `Zobrazit další (zbývá ${countCs(count)})`,
    noLabels: 'Štítky a alarmy obrazovek se nepodařilo načíst.',
  },
})

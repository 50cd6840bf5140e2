import { countCs, countEn, defineTexts } from '../../i18n/texts.ts'

const mostNames = 5

const someOf = (names: string[]): string =>
  names.slice(0, mostNames).join(', ') + (names.length > mostNames ? ', …' : '')

export const useTexts = defineTexts({
  en: {
    open: (title: string) => `Open ${title}`,
    details: (name: string) => `Details of ${name}`,
    alarms: (count: number) => countEn(count, 'alarm'),
    alarmsUnknown: 'Its alarms are not known',
    broken: (names: string[]) =>
      `Links to displays that do not exist are hidden from users: ${someOf(names)}`,
  },
  cs: {
    open: (title) => `Otevřít ${title}`,
    details: (name) => `Podrobnosti: ${name}`,
    alarms: (count) => countCs(count, 'alarm', 'alarmy', 'alarmů'),
    alarmsUnknown: 'Alarmy nejsou známy',
    broken: (names) => `Odkazy na neexistující obrazovky uživatelé nevidí: ${someOf(names)}`,
  },
})

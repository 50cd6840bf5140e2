import { catalogue } from '../catalogue.ts'

/** The selectors that choose devices by their labels. */
export const aboutSelectors = catalogue('selectors', {
  notTerm: {
    en: '"{text}" is no part of a selector. Write KEY=VALUE, KEY!=VALUE, KEY or !KEY, with commas between them',
    cs: '„{text}“ není část selektoru. Pište KLÍČ=HODNOTA, KLÍČ!=HODNOTA, KLÍČ nebo !KLÍČ a oddělte je čárkami',
  },
  neverBoth: {
    en: 'No device has both {first} and {second}. For either of them, write {either}',
    cs: 'Žádné zařízení nemá zároveň {first} i {second}. Pro kterýkoli z nich pište {either}',
  },
  longSelector: {
    en: 'A selector can have at most {max} characters',
    cs: 'Počet znaků selektoru může být nejvýše {max}',
  },
  noMatch: {
    en: 'No device matches the selector {selector}.',
    cs: 'Selektoru {selector} neodpovídá žádné zařízení.',
  },
  noMatchSince: {
    en: 'No device matches the selector {selector}. {@cause}',
    cs: 'Selektoru {selector} neodpovídá žádné zařízení. {@cause}',
  },
  noneWithin: {
    en: 'Nothing in the chosen devices matches "{pattern}".',
    cs: 'Ve vybraných zařízeních nic neodpovídá „{pattern}“.',
  },
  noName: {
    en: 'No device matches "{pattern}".',
    cs: 'Žádné zařízení neodpovídá „{pattern}“.',
  },
  nothingToExclude: {
    en: 'Nothing matches "{pattern}", so it would exclude nothing.',
    cs: 'Nic neodpovídá „{pattern}“, takže by se nic nevyloučilo.',
  },
  allExcluded: {
    en: 'All that was chosen is also excluded.',
    cs: 'Vše, co bylo vybráno, je zároveň vyloučeno.',
  },
  noneLabelled: {
    en: 'No device has any label.',
    cs: 'Žádné zařízení nemá štítek.',
  },
  unknownKey: {
    en: 'No device has the label {key}. The labels are: {known}.',
    cs: 'Žádné zařízení nemá štítek {key}. Štítky jsou: {known}.',
  },
  unknownValue: {
    en: 'No device has {key}={value}. Its values are: {known}.',
    cs: 'Žádné zařízení nemá {key}={value}. Hodnoty tohoto štítku jsou: {known}.',
  },
})

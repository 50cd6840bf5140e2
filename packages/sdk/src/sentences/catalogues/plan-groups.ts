import { catalogue } from '../catalogue.ts'

/** The words of a plan that gathers what repeats. */
export const aboutPlanGroups = catalogue('planGroups', {
  device: { en: '{#count} {count|device|devices}', cs: '{#count} zařízení' },
  display: {
    en: '{#count} {count|display|displays}',
    cs: '{#count} {count|obrazovka|obrazovky|obrazovek}',
  },
  preset: {
    en: '{#count} {count|preset|presets}',
    cs: '{#count} {count|předvolba|předvolby|předvoleb}',
  },
  member: { en: '{#count} {count|member|members}', cs: '{#count} {count|člen|členové|členů}' },
  otherKind: { en: '{#count} × {@kind}', cs: '{#count} × {@kind}' },
  atLeast: { en: 'at least {@things}', cs: 'nejméně {@things}' },
  names: { en: '{names}', cs: '{names}' },
  namesAndMore: {
    en: '{names} and {#count} more',
    cs: '{names} a {#count} {count|další|další|dalších}',
  },
  allBut: { en: 'all but {@names}', cs: 'kromě {@names}' },
  example: { en: 'as in {name}; each has its own', cs: 'příklad z {name}; hodnoty se liší' },
  ownFields: { en: 'each with its own {fields}', cs: 'liší se {fields}' },
  likewise: { en: 'Likewise {@names}.', cs: 'Totéž platí pro {@names}.' },
  cut: {
    en: '… and {#lines} more {lines|line|lines}, too many to list ({@things})',
    cs: '… a {#lines} {lines|další řádek|další řádky|dalších řádků}, které se nevešly ({@things})',
  },
})

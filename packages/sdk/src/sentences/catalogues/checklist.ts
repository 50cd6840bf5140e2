import { catalogue } from '../catalogue.ts'

/** What is wrong in a project's set-up. */
export const aboutChecklist = catalogue('checklist', {
  untold: {
    en: '{#count} {count|alarm reaches|alarms reach} nobody.',
    cs: '{#count} {count|alarm nedojde|alarmy nedojdou|alarmů nedojde} nikomu.',
  },
  untoldSilence: {
    en: 'Nobody is told if {#count} {count|device goes|devices go} silent.',
    cs: 'Nikdo se nedozví o odmlčení {#count} {count|zařízení|zařízení|zařízení}.',
  },
  onlyShown: {
    en: '{#count} {count|alarm|alarms} of medium or low priority {count|is|are} only shown on screens.',
    cs: '{#count} {count|alarm|alarmy|alarmů} se střední nebo nízkou prioritou {count|se zobrazuje|se zobrazují|se zobrazuje} jen na obrazovkách.',
  },
  allOff: {
    en: 'SMS and e-mail are off, and no policy matches.',
    cs: 'SMS i e-mail jsou vypnuté a neplatí žádné pravidlo.',
  },
  binding: {
    en: 'The display "{name}" is bound to {#count} {count|thing that does|things that do} not exist.',
    cs: 'Obrazovka „{name}“ má {#count} {count|vazbu|vazby|vazeb} na něco, co neexistuje.',
  },
  patternBinding: {
    en: 'The displays of the pattern "{name}" are bound to {#count} {count|thing that does|things that do} not exist.',
    cs: 'Obrazovky vzoru „{name}“ mají {#count} {count|vazbu|vazby|vazeb} na něco, co neexistuje.',
  },
  link: {
    en: 'The display "{name}" has {#count} {count|link that leads|links that lead} nowhere.',
    cs: 'Obrazovka „{name}“ má {#count} {count|odkaz, který nikam nevede|odkazy, které nikam nevedou|odkazů, které nikam nevedou}.',
  },
  patternLink: {
    en: 'The displays of the pattern "{name}" have {#count} {count|link that leads|links that lead} nowhere.',
    cs: 'Obrazovky vzoru „{name}“ mají {#count} {count|odkaz, který nikam nevede|odkazy, které nikam nevedou|odkazů, které nikam nevedou}.',
  },
  inactiveLink: {
    en: 'The display "{name}" has {#count} {count|link to an inactive display|links to inactive displays}, which users do not get.',
    cs: 'Obrazovka „{name}“ má {#count} {count|odkaz na neaktivní obrazovku, který|odkazy na neaktivní obrazovky, které|odkazů na neaktivní obrazovky, které} uživatelé nevidí.',
  },
  patternInactiveLink: {
    en: 'The displays of the pattern "{name}" have {#count} {count|link to an inactive display|links to inactive displays}, which users do not get.',
    cs: 'Obrazovky vzoru „{name}“ mají {#count} {count|odkaz na neaktivní obrazovku, který|odkazy na neaktivní obrazovky, které|odkazů na neaktivní obrazovky, které} uživatelé nevidí.',
  },
  expression: {
    en: 'The display "{name}" has {#count} {count|expression that is|expressions that are} written wrongly.',
    cs: 'Obrazovka „{name}“ má {#count} {count|chybně zapsaný výraz|chybně zapsané výrazy|chybně zapsaných výrazů}.',
  },
  patternExpression: {
    en: 'The displays of the pattern "{name}" have {#count} {count|expression that is|expressions that are} written wrongly.',
    cs: 'Obrazovky vzoru „{name}“ mají {#count} {count|chybně zapsaný výraz|chybně zapsané výrazy|chybně zapsaných výrazů}.',
  },
  input: {
    en: 'Expressions of the device {name} read {#count} {count|variable that gives|variables that give} no number.',
    cs: 'Výrazy zařízení {name} čtou {#count} {count|proměnnou, která nedává|proměnné, které nedávají|proměnných, které nedávají} číslo.',
  },
})

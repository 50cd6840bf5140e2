import { catalogue } from '../catalogue.ts'

/** What alarms would have done with the recorded samples, and what a replay cannot know. */
export const aboutReplay = catalogue('replay', {
  line: { en: '{@subject}: {@parts| }', cs: '{@subject}: {@parts| }' },
  several: {
    en: '{variable} and {#count} more',
    cs: '{variable} a {count|další|další|dalších} {#count}',
  },

  above: { en: 'above {#value}', cs: 'nad {#value}' },
  below: { en: 'below {#value}', cs: 'pod {#value}' },
  highHigh: { en: 'high-high {#value}', cs: 'krajní horní {#value}' },
  lowLow: { en: 'low-low {#value}', cs: 'krajní dolní {#value}' },
  deadband: { en: 'deadband {#value}', cs: 'hystereze {#value}' },
  delay: { en: 'delay {#value} s', cs: 'zpoždění {#value} s' },
  noAbove: { en: 'no upper limit', cs: 'bez horní meze' },
  noBelow: { en: 'no lower limit', cs: 'bez dolní meze' },
  noHighHigh: { en: 'no high-high', cs: 'bez krajní horní meze' },
  noLowLow: { en: 'no low-low', cs: 'bez krajní dolní meze' },
  whileZero: { en: 'on at 0', cs: 'alarm při 0' },
  whileNotZero: { en: 'on at anything but 0', cs: 'alarm při čemkoli kromě 0' },
  newScale: { en: 'the new scale', cs: 'nové měřítko' },
  withNewScale: {
    en: '{@settings|, } with the new scale',
    cs: '{@settings|, } s novým měřítkem',
  },
  newSettings: { en: 'the new settings', cs: 'nové hodnoty' },
  todaysSettings: { en: "today's settings", cs: 'jako dnes' },

  days: { en: '{#count} {count|day|days}', cs: '{#count} {count|den|dny|dní}' },
  hours: { en: '{#count} {count|hour|hours}', cs: '{#count} h' },
  minutes: { en: '{#count} {count|minute|minutes}', cs: '{#count} min' },

  raised: {
    en: '{@settings|, } would have raised {#count} {count|alarm|alarms} in {@span}',
    cs: 'nastavení „{@settings|, }“ by za {@span} vyvolalo {#count} {count|alarm|alarmy|alarmů}',
  },
  besideLimit: {
    en: "{@raised}; today's {#limit} gives {#count}.",
    cs: '{@raised}; dnešní mez {#limit} dává {#count}.',
  },
  besideSettings: {
    en: "{@raised}; today's settings give {#count}.",
    cs: '{@raised}; dnešní nastavení dává {#count}.',
  },
  besideNothing: {
    en: '{@raised}; today there is no alarm.',
    cs: '{@raised}; dnes tu alarm není.',
  },
  alone: { en: '{@raised}.', cs: '{@raised}.' },
  most: {
    en: '{variable} has the most, {#count}.',
    cs: 'Nejvíc jich má {variable}, {#count}.',
  },
  standing: {
    en: '{variable} would have been in alarm {#share}% of the time.',
    cs: 'Proměnná {variable} by byla v alarmu {#share} % času.',
  },
  onAtStart: {
    en: '{variable} would have been in alarm at the start.',
    cs: 'Proměnná {variable} by byla v alarmu už na začátku.',
  },
  onlySamples: {
    en: 'This sees only the samples, {@period} apart.',
    cs: 'Vychází se jen ze vzorků s periodou {@period}.',
  },
  onlySomeSamples: {
    en: 'This sees only the samples, which cover {#share}% of that time with a period of {@period}.',
    cs: 'Vychází se jen ze vzorků s periodou {@period}, které pokrývají {#share} % té doby.',
  },
  leastCovered: {
    en: 'Those of {variable} cover only {#share}%.',
    cs: 'U {variable} pokrývají jen {#share} % doby.',
  },
  upTo: { en: 'up to {@period}', cs: 'až {@period}' },
  withSuppressed: {
    en: 'Alarms that suppressWhen would have kept quiet are counted too.',
    cs: 'Počítají se i alarmy, které by podmínka suppressWhen potlačila.',
  },
  shortDelay: {
    en: 'A delay shorter than the period holds no alarm back here, though live it may.',
    cs: 'Zpoždění kratší než perioda tu žádný alarm nezadrží, v provozu však může.',
  },
  cutShort: {
    en: 'A gap in the samples cut the delay short {#count} {count|time|times}, so there may have been more.',
    cs: 'Mezera ve vzorcích přerušila zpoždění {#count}×, takže alarmů mohlo být víc.',
  },

  noTrend: {
    en: 'Not replayed, as there is no trend and so no samples: {@subject}.',
    cs: 'Nepřehráno, protože chybí trend, a tedy i vzorky: {@subject}.',
  },
  noSamples: {
    en: 'Not replayed, as there are no samples with a value in those {@span}: {@subject}.',
    cs: 'Nepřehráno, protože za {@span} není žádný vzorek s hodnotou: {@subject}.',
  },
  otherValue: {
    en: 'Not replayed, as the samples were read or computed in another way: {@subject}.',
    cs: 'Nepřehráno, protože vzorky byly čteny nebo počítány jinak: {@subject}.',
  },
  lacks: { en: '{@lacks| }', cs: '{@lacks| }' },
  leftOut: {
    en: 'Not replayed, to keep the plan quick: {@subject}. velin alarm replay takes more.',
    cs: 'Nepřehráno, aby byl plán rychlý: {@subject}. Víc jich zvládne velin alarm replay.',
  },
  failed: {
    en: "The changed limits could not be replayed. The server's log says why.",
    cs: 'Změněné meze se nepodařilo přehrát. Důvod je v logu serveru.',
  },
  withoutAlarm: {
    en: 'Left out, as there is no active alarm and no limit was proposed: {@subject}.',
    cs: 'Vynecháno, protože chybí aktivní alarm a nebyla navržena mez: {@subject}.',
  },
  noAlarms: {
    en: 'There is no active alarm to replay. Name a variable, and propose a limit.',
    cs: 'Není tu žádný aktivní alarm k přehrání. Uveďte proměnnou a navrhněte mez.',
  },
  noneLeft: {
    en: 'The selector, the devices and what is excluded leave none of the variables that match.',
    cs: 'Po výběru zařízení a po výjimkách nezbyla žádná z odpovídajících proměnných.',
  },
  moreWarnings: {
    en: 'Further warnings about the settings: {#count}.',
    cs: 'Další upozornění k nastavení: {#count}.',
  },
  tooMany: {
    en: 'A replay takes at most {#max} variables, and this chooses more. Narrow it.',
    cs: 'Přehrát lze nejvýše {#max} proměnných a tento výběr jich má víc. Zužte jej.',
  },
  future: {
    en: 'A replay needs a range that begins in the past.',
    cs: 'Přehrát lze jen období, které začíná v minulosti.',
  },
})

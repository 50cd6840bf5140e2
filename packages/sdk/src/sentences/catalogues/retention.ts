import { catalogue } from '../catalogue.ts'

/** How long recordings are kept. */
export const aboutRetention = catalogue('retention', {
  notDays: {
    en: '{field} must be a whole number of days up to {#most}, or 0 for ever.',
    cs: '{field} musí být celý počet dní do {#most}, nebo 0 pro navždy.',
  },
  needsConsent: {
    en: 'This shortens the retention, which deletes recordings for good. Plan it first, and send its fingerprint as "expect".',
    cs: 'Tím se zkrátí doba uchování a záznamy se nenávratně smažou. Nejprve si vyžádejte plán a jeho otisk pošlete jako „expect“.',
  },
  loss: {
    en: 'Keeping {#days} {days|day|days} deletes {@what} within an hour. No undo brings them back.',
    cs: 'Při uchování na {#days} {days|den|dny|dní} se do hodiny smaže toto: {@what}. Vrácení změny je neobnoví.',
  },
  samples: {
    en: 'about {#count} trend {count|sample|samples}',
    cs: 'asi {#count} {count|vzorek|vzorky|vzorků} trendů',
  },
  manySamples: {
    en: 'over {#count} trend {count|sample|samples} (the rest were not counted)',
    cs: 'přes {#count} {count|vzorek|vzorky|vzorků} trendů (zbytek nebyl spočítán)',
  },
  rows: {
    en: '{#alarms} alarm {alarms|change|changes}, {#events} {events|event|events} and {#messages} {messages|message|messages}',
    cs: '{#alarms} {alarms|změna|změny|změn} alarmů, {#events} {events|událost|události|událostí} a {#messages} {messages|zpráva|zprávy|zpráv}',
  },
  atLeast: { en: 'at least {@what}', cs: 'nejméně {@what}' },
  noOldSamples: {
    en: 'No trend sample is older than {#days} {days|day|days} yet.',
    cs: 'Žádný vzorek trendu zatím není starší než {#days} {days|den|dny|dní}.',
  },
  noOldHistory: {
    en: 'No alarm change, event or message is older than {#days} {days|day|days} yet.',
    cs: 'Žádná změna alarmu, událost ani zpráva zatím není starší než {#days} {days|den|dny|dní}.',
  },
  uncounted: {
    en: 'How much the shorter retention deletes could not be counted: {cause}',
    cs: 'Nepodařilo se spočítat, kolik kratší doba uchování smaže: {cause}',
  },
  ofProject: {
    en: "the project's {field}, which is {days}",
    cs: 'nastavení projektu {field}, které je {days}',
  },
  ofServer: {
    en: "the server's {flag}, which is {days}",
    cs: 'nastavení serveru {flag}, které je {days}',
  },
})

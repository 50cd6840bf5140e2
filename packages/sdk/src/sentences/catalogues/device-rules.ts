import { catalogue } from '../catalogue.ts'

/** What the rules of a device's and a variable's fields refuse, and what bounds ask for. */
export const aboutDeviceRules = catalogue('deviceRules', {
  limitsCross: {
    en: 'The limit "below" has to be less than the limit "above"',
    cs: 'Dolní mez musí být menší než horní',
  },
  deadband: { en: 'The deadband cannot be negative', cs: 'Hystereze nesmí být záporná' },
  delay: { en: 'The delay cannot be negative', cs: 'Zpoždění nesmí být záporné' },
  sentAs: {
    en: 'sentAs must be a name of the form OBJECT.VARIABLE.',
    cs: 'sentAs musí být název ve tvaru OBJEKT.PROMĚNNÁ.',
  },
  trigger: {
    en: 'The trigger is 1 (rising), 2 (falling) or 3 (any)',
    cs: 'Spouštění je 1 (náběžná hrana), 2 (sestupná) nebo 3 (každá změna)',
  },
  notTrigger: {
    en: 'has to be 1 (rising), 2 (falling) or 3 (any change)',
    cs: 'musí být 1 (náběžná hrana), 2 (sestupná) nebo 3 (každá změna)',
  },
  divider: { en: 'The divider is any number but 0', cs: 'Dělitel je libovolné číslo kromě 0' },
  period: {
    en: 'The trend period is at least 1 minute',
    cs: 'Perioda trendu je nejméně 1 minuta',
  },

  noIdentificator: { en: 'Identificator is required', cs: 'Vyplňte identifikátor' },
  identificator: {
    en: 'Identificator has to be a whole number from 1 to {max}',
    cs: 'Identifikátor musí být celé číslo od 1 do {max}',
  },
  notNumberOrAuto: { en: 'has to be a number or "auto"', cs: 'musí být číslo nebo „auto“' },
  port: { en: 'A port is a whole number up to {max}', cs: 'Port je celé číslo do {max}' },
  typeFlags: {
    en: 'The type "{text}" is not 0 (none), 1 (8bit), 2 (saveToFlash), or 12 or 21 (both).',
    cs: 'Typ „{text}“ není 0 (žádný), 1 (8bit), 2 (saveToFlash) ani 12 či 21 (obojí).',
  },
  staticIp: {
    en: 'The static IP has to be an IPv4 or IPv6 address',
    cs: 'Statická IP musí být adresa IPv4 nebo IPv6',
  },
  timeout: {
    en: 'The timeout is a whole number of seconds, from 1 to a year',
    cs: 'Časový limit je celý počet sekund, od 1 do jednoho roku',
  },
  polling: { en: 'Polling', cs: 'Nastavení čtení' },
  host: {
    en: 'The host has to be a host name or an IP address',
    cs: 'Zadejte název hostitele nebo IP adresu',
  },
  modbusPort: { en: 'The Modbus port is from 1 to {max}', cs: 'Port Modbusu je od 1 do {max}' },
  modbusUnit: { en: 'The Modbus unit is from 0 to 255', cs: 'Jednotka Modbusu je od 0 do 255' },
  interval: {
    en: 'The interval is from 0.1 to 86400 seconds',
    cs: 'Interval je od 0,1 do 86400 sekund',
  },

  give: { en: 'Give {@wanted}', cs: 'Zadejte {@wanted}' },
  outOfBounds: {
    en: '{place} is accepted, but should be {@wanted}.',
    cs: '{place}: přijato, ale má to být {@wanted}.',
  },
  moreOutOfBounds: {
    en: 'More values that are out of bounds: {count}.',
    cs: 'Další hodnoty mimo meze: {count}.',
  },
  textUpTo: { en: 'at most {max} characters', cs: 'nejvýše {max} znaků' },
  listUpTo: {
    en: 'at most {max} entries, of up to {length} characters each',
    cs: 'nejvýše {max} položek, každá do {length} znaků',
  },
  range: { en: 'a number from {min} to {max}', cs: 'číslo od {min} do {max}' },
  wholeRange: { en: 'a whole number from {min} to {max}', cs: 'celé číslo od {min} do {max}' },
  dividerSize: {
    en: 'a number whose size is from 1e-15 to 1e15',
    cs: 'číslo s absolutní hodnotou od 1e-15 do 1e15',
  },
})

import { type ByteOrder, byteOrderChoices } from '../../protocols/modbus/byte-order.ts'
import { aboutDeviceRules } from '../../sentences/catalogues/device-rules.ts'
import { bounds, numberThat, range, textUpTo } from '../bound.ts'
import { shorten } from '../shorten.ts'
import { alarmFields, levelFields } from './alarm-table.ts'
import { notAvailableFault, twoPointsFault } from './scale-rules.ts'
import { huge, minutesInYear, settingOf, type Trigger } from './setting.ts'

export { type DefinitionKind, definitionKinds, type Trigger } from './setting.ts'

const ofVariable = settingOf()
const ofEvent = settingOf('event')
const ofTrend = settingOf('trend')

/** Only what a file's reader gives back unchanged, or else an export would have another etalon. */
function isStoredName(name: string): boolean {
  const parts = name.normalize('NFC').split('.')
  const isPlain = /^[^|=;\p{Cc}]{1,255}$/u.test(name) && !parts.includes('')
  return isPlain && parts.length === 2 && parts.map((part) => part.trim()).join('.') === name
}

const scaleNumber = {
  kind: 'number',
  section: 'scale',
  feature: 'definitions.preview',
  onlyVelinCan: 'keep an offset, a range or two points',
  bound: range(-huge, huge),
  span: 3,
} as const

/** What an admin sets on a variable. A stored variable keeps its keys in this order. */
export const variableFields = {
  alarm: ofVariable({ kind: 'flag', default: false, label: { en: 'Alarm', cs: 'Alarm' } }),
  event: ofVariable({ kind: 'flag', default: false, label: { en: 'Event', cs: 'Událost' } }),
  trend: ofVariable({ kind: 'flag', default: false, label: { en: 'Trend', cs: 'Trend' } }),
  userDescription: ofVariable({
    kind: 'text',
    default: '',
    bound: textUpTo(bounds.line),
    label: { en: 'User description', cs: 'Uživatelský popis' },
  }),
  /** Empty means the variable's description. */
  longUserDesc: ofVariable({
    kind: 'paragraph',
    default: '',
    bound: textUpTo(bounds.paragraph),
    label: { en: 'Long description', cs: 'Dlouhý popis' },
  }),
  ...alarmFields,
  trigger: ofEvent<Trigger>({
    kind: 'trigger',
    default: 1,
    choices: [
      { value: 1, meaning: 'rising', label: { en: 'Rising', cs: 'Náběžná hrana' } },
      { value: 2, meaning: 'falling', label: { en: 'Falling', cs: 'Sestupná hrana' } },
      { value: 3, meaning: 'any', label: { en: 'Any change', cs: 'Každá změna' } },
    ],
    rule: (trigger) => ![1, 2, 3].includes(trigger) && aboutDeviceRules.trigger(),
    flag: { value: 'CHANGE', help: 'rising, falling or any' },
    label: { en: 'Trigger', cs: 'Spouštění' },
    isListed: true,
    summary: (_, text) => text,
  }),
  /** The shown value is the raw value divided by this. */
  divider: ofTrend({
    kind: 'number',
    section: 'scale',
    default: 1,
    rule: (divider) => !(Number.isFinite(divider) && divider !== 0) && aboutDeviceRules.divider(),
    bound: numberThat(
      aboutDeviceRules.dividerSize,
      // 0 is left to the rule, which refuses it everywhere.
      (divider) => divider === 0 || (Math.abs(divider) >= 1e-15 && Math.abs(divider) <= 1e15),
    ),
    flag: { help: 'The raw value is divided by this' },
    label: { en: 'Divider', cs: 'Dělitel' },
    hint: { en: 'Shown value = raw ÷ this', cs: 'Dělí přijatou hodnotu' },
    span: 4,
    isListed: true,
  }),
  /** Minutes between trend samples. */
  period: ofTrend({
    kind: 'number',
    default: 1,
    unit: 'min',
    rule: (period) => !(period >= 1) && aboutDeviceRules.period(),
    bound: range(1, minutesInYear),
    flag: { help: 'Between samples. A bare number is minutes' },
    label: { en: 'Period', cs: 'Perioda' },
    hint: { en: 'Between samples', cs: 'Mezi vzorky' },
    span: 4,
    isListed: true,
    summary: (_, text) => text,
  }),
  phUnit: ofTrend({
    kind: 'text',
    section: 'scale',
    default: '',
    bound: textUpTo(bounds.word),
    flag: { help: 'The unit of the shown value' },
    label: { en: 'Unit', cs: 'Jednotka' },
    hint: { en: 'Such as °C or bar', cs: 'Například °C nebo bar' },
    span: 4,
    isListed: true,
    summary: (unit) => unit,
  }),
  /** Added to the raw value after the divider. */
  valueOffset: ofTrend({
    ...scaleNumber,
    default: 0,
    flag: { help: 'Added after the divider' },
    label: { en: 'Offset', cs: 'Posun' },
    hint: { en: 'Added after the divider', cs: 'Přičte se po dělení' },
    span: 4,
  }),
  /** The low end of gauges and charts. With two points, what `rawMin` is shown as. */
  min: ofTrend<number | null>({
    ...scaleNumber,
    default: null,
    flag: { value: 'VALUE', help: 'The low end of charts and gauges, or none' },
    label: { en: 'Minimum', cs: 'Minimum' },
    hint: { en: 'Shown, and of charts', cs: 'Zobrazené, i pro grafy' },
  }),
  /** The high end of gauges and charts. With two points, what `rawMax` is shown as. */
  max: ofTrend<number | null>({
    ...scaleNumber,
    default: null,
    flag: { value: 'VALUE', help: 'The high end of charts and gauges, or none' },
    label: { en: 'Maximum', cs: 'Maximum' },
    hint: { en: 'Shown, and of charts', cs: 'Zobrazené, i pro grafy' },
  }),
  /** The raw value that is shown as `min`. Two points take the place of a divider and an offset. */
  rawMin: ofTrend<number | null>({
    ...scaleNumber,
    default: null,
    rule: (rawMin, beside) => rawMin !== null && twoPointsFault(beside),
    flag: { value: 'VALUE', help: 'The raw value that is shown as --min, or none' },
    label: { en: 'Raw minimum', cs: 'Přijaté minimum' },
    hint: { en: 'Shown as the minimum', cs: 'Zobrazí se jako minimum' },
  }),
  /** The raw value that is shown as `max`. */
  rawMax: ofTrend<number | null>({
    ...scaleNumber,
    default: null,
    // Beside a `rawMin`, that one tells the fault.
    rule: (rawMax, beside) =>
      rawMax !== null && typeof beside.rawMin !== 'number' && twoPointsFault(beside),
    flag: { value: 'VALUE', help: 'The raw value that is shown as --max, or none' },
    label: { en: 'Raw maximum', cs: 'Přijaté maximum' },
    hint: { en: 'Shown as the maximum', cs: 'Zobrazí se jako maximum' },
  }),
  /** Raw values that mean "no value", in decimal or as `0x8000`. They give the quality `bad`. */
  notAvailable: ofTrend<string[]>({
    kind: 'list',
    section: 'scale',
    feature: 'definitions.preview',
    onlyVelinCan: 'keep "not available" values',
    default: [],
    rule: notAvailableFault,
    flag: { help: 'Raw values that mean "no value", such as 0x8000, or none' },
    label: { en: 'Not available', cs: 'Nedostupná hodnota' },
    hint: { en: 'Raw, such as 0x8000', cs: 'Přijatá, například 0x8000' },
    summary: (entries, text) => entries.length > 0 && { en: `n/a ${text}`, cs: `nedost. ${text}` },
  }),
  /** Empty means the device's. */
  byteOrder: ofVariable<ByteOrder | ''>({
    kind: 'choice',
    section: 'source',
    feature: 'definitions.preview',
    onlyVelinCan: 'keep a byte order',
    default: '',
    choices: byteOrderChoices,
    flag: { value: 'ORDER', help: "Of its registers. With none, the device's" },
    label: { en: 'Byte order', cs: 'Pořadí bajtů' },
    hint: {
      en: 'When it is not set, that of the device applies. A is the highest byte.',
      cs: 'Není-li určeno, platí pořadí zařízení. A je nejvyšší bajt.',
    },
    summary: (order) => order,
  }),
  /** Makes it a computed variable. `validateSettings` checks its syntax. */
  expression: ofVariable({
    kind: 'text',
    section: 'source',
    feature: 'definitions.preview',
    onlyVelinCan: 'compute a variable',
    default: '',
    flag: { help: "Compute it from other variables. '' ends that" },
    label: { en: 'Expression', cs: 'Výraz' },
    hint: {
      en: 'Computes it from other variables, as in P1.RUN + P2.RUN or bit(PLC.STATUS, 3)',
      cs: 'Počítá ji z jiných proměnných, například P1.RUN + P2.RUN nebo bit(PLC.STATUS, 3)',
    },
    summary: (expression) => expression && `= ${shorten(expression, bounds.word)}`,
  }),
  ...levelFields,
  /** The name that counts in the etalon. Empty means the variable's own. A rename sets it. */
  sentAs: ofVariable({
    kind: 'text',
    section: 'source',
    feature: 'renames.apply',
    onlyVelinCan: 'keep the name that a variable is sent as',
    default: '',
    rule: (name) => name !== '' && !isStoredName(name) && aboutDeviceRules.sentAs(),
    flag: { value: 'NAME', help: "Its name in the etalon. With '', its own" },
    label: { en: 'Sent as', cs: 'Odesílána jako' },
    hint: {
      en: 'Its name in the controller. Changing it changes the etalon.',
      cs: 'Její název v řídicím systému. Změna mění etalon.',
    },
    summary: (name) => name && { en: `sent as ${name}`, cs: `odesílána jako ${name}` },
  }),
}

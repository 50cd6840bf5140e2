import { modbusPolling } from '../../protocols/modbus/settings.ts'
import { descriptionRule, isWholeNumber } from '../../rules/field-errors.ts'
import { isIpAddress, maxPort } from '../../rules/network.ts'
import { aboutDeviceRules } from '../../sentences/catalogues/device-rules.ts'
import { specified } from '../../sentences/catalogues/specified.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { bounds, textUpTo, wholeRange } from '../bound.ts'
import { type Labels, labelsRule } from '../duty/labels.ts'
import { phoneNumberList } from '../duty/recipient-lists.ts'
import type { TypeFlag } from '../type-flags.ts'
import type { Field } from './field.ts'

/** The highest identificator. The lowest is 1. */
export const maxIdentificator = 2 ** 32 - 1

const secondsInYear = 365 * 24 * 3600

/** Checks an identificator. */
export function identificatorRule(identificator: number | null): Sentence | false {
  if (identificator === null) return aboutDeviceRules.noIdentificator()
  const valid = isWholeNumber(identificator, 1, maxIdentificator)
  return !valid && aboutDeviceRules.identificator({ max: maxIdentificator })
}

function portRule(port: number | null, missing: Sentence, negative = missing): Sentence | false {
  if (port === null) return missing
  if (port < 0) return negative
  return !isWholeNumber(port, 0, maxPort) && aboutDeviceRules.port({ max: maxPort })
}

/** A field of a device, with the part of the form that it stands in. */
export interface DeviceField<Value> extends Field<Value> {
  /** `udp` is not asked of a polled device, and `polling` only of one. */
  part: 'general' | 'connection' | 'udp' | 'polling'
}

function fieldIn(part: DeviceField<unknown>['part']) {
  return <Value>(row: Field<Value>): DeviceField<Value> => ({ ...row, part })
}

const general = fieldIn('general')
const connection = fieldIn('connection')
const udp = fieldIn('udp')

/** What an admin sets on a device. JSON, `devices.csv` and the flags have them in this order. */
export const deviceFields = {
  /** The base name of the device's files, and the module in its variables' full names. */
  shortname: general<string>({
    kind: 'text',
    label: { en: 'Shortname', cs: 'Krátký název' },
    span: 6,
    isListed: true,
  }),
  /** Unique on the whole server. */
  identificator: connection<number>({
    kind: 'whole',
    label: { en: 'Identificator', cs: 'Identifikátor' },
    hint: { en: 'Unique on the whole server', cs: 'Jedinečný na celém serveru' },
    span: 6,
  }),
  /** The device's own port, where commands go. */
  port: udp<number>({
    kind: 'whole',
    rule: (port) => portRule(port, specified.portRequired(), specified.portNegative()),
    flag: { value: 'PORT', help: 'Its own port, where commands go' },
    label: { en: 'Port', cs: 'Port' },
    hint: { en: 'Where commands go', cs: 'Kam chodí povely' },
    span: 6,
  }),
  longname: general({
    kind: 'text',
    default: '',
    bound: textUpTo(bounds.line),
    flag: { help: 'The name that people know it by' },
    label: { en: 'Longname', cs: 'Dlouhý název' },
    span: 6,
    isListed: true,
  }),
  description: general<string>({
    kind: 'paragraph',
    default: '',
    rule: descriptionRule,
    bound: textUpTo(bounds.paragraph),
    flag: { help: 'Up to 200 characters' },
    label: { en: 'Description', cs: 'Popis' },
  }),
  location: general({
    kind: 'text',
    default: '',
    bound: textUpTo(bounds.line),
    flag: { help: 'Where it is' },
    label: { en: 'Location', cs: 'Umístění' },
    span: 6,
    isListed: true,
  }),
  type: general<TypeFlag[]>({
    kind: 'typeFlags',
    default: [],
    flag: { help: '8bit, saveToFlash, both with a comma, or none' },
    label: { en: 'Type', cs: 'Typ' },
  }),
  /** The static IP. Empty means none. */
  ipAddress: udp({
    kind: 'ip',
    default: '',
    rule: (ip) => !!ip && !isIpAddress(ip) && aboutDeviceRules.staticIp(),
    flag: { help: 'Refuse datagrams from any other address, or none' },
    label: { en: 'Static IP', cs: 'Statická IP' },
    hint: { en: 'Empty means none', cs: 'Prázdná znamená žádná' },
    span: 6,
  }),
  forward: udp({
    kind: 'flag',
    default: false,
    label: { en: 'Forward UDP', cs: 'Přeposílat UDP' },
    span: 6,
  }),
  forwardPort: udp<number | null>({
    kind: 'whole',
    default: null,
    switchedBy: 'forward',
    rule: (port) => portRule(port, specified.forwardPortRequired()),
    bound: wholeRange(0, maxPort),
    flag: { value: 'PORT', help: 'Copy datagrams here, or none' },
    label: { en: 'Forward port', cs: 'Port pro přeposílání' },
    span: 6,
  }),
  smsUsers: general<string[]>({
    kind: 'phones',
    default: [],
    bound: phoneNumberList,
    flag: { help: 'Numbers that get all its SMS alarms' },
    label: { en: 'SMS users', cs: 'Příjemci SMS' },
    hint: {
      en: 'They get the SMS of every alarm of this device.',
      cs: 'Dostávají SMS ze všech alarmů tohoto zařízení.',
    },
  }),
  /** Seconds without a message after which the device is silent. */
  timeout: connection({
    kind: 'whole',
    default: 300,
    unit: 's',
    rule: (timeout) => !isWholeNumber(timeout, 1, secondsInYear) && aboutDeviceRules.timeout(),
    onlyVelinCan: 'keep a timeout or poll a device',
    flag: { help: 'How long without a message before it is silent' },
    label: { en: 'Timeout', cs: 'Časový limit' },
    hint: { en: 'Time before it counts as silent', cs: 'Jak dlouho smí mlčet' },
    span: 6,
  }),
  /**
   * Null for a device that sends datagrams. Beside a `connection`, give it an empty host. It is then
   * answered with the connection's host and port, and for a serial port with `serial-port.invalid`.
   */
  polling: fieldIn('polling')(modbusPolling),
  labels: general<Labels>({
    kind: 'labels',
    default: {},
    rule: labelsRule,
    onlyVelinCan: "keep a device's labels",
    feature: 'labels',
    flag: { help: 'All its labels, as district=East,kind=pump, or none' },
    label: { en: 'Labels', cs: 'Štítky' },
    hint: {
      en: 'Policies and filters choose devices by them.',
      cs: 'Podle nich vybírají zařízení pravidla eskalace a filtry.',
    },
  }),
  template: general<string>({
    kind: 'text',
    default: '',
    onlyVelinCan: "keep a device's template",
    feature: 'templates',
    flag: { value: 'NAME', help: "The template that it follows. '' ends that" },
    label: { en: 'Template', cs: 'Šablona' },
  }),
}

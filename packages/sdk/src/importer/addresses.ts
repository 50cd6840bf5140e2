import type { DataType } from '../domain/variable.ts'
import { BadCell } from '../files/cells.ts'
import { quote } from '../files/text.ts'
import { type ModbusTable, placeVariable, registersOfType } from '../protocols/modbus/address.ts'
import { aboutImporter } from '../sentences/catalogues/importer.ts'
import { verbatim } from '../sentences/keys.ts'
import { assume, type Findings, once, remembered } from './findings.ts'
import type { TagRow } from './rows.ts'
import type { ImportChoices } from './tag-import.ts'
import { wordsOf } from './titles.ts'
import { readTypeName } from './type-names.ts'

const tableOfChoice = { holding: 'hr', input: 'ir', coil: 'co', discrete: 'di' } as const
const tableOfDigit: Record<string, ModbusTable> = { 0: 'co', 1: 'di', 3: 'ir', 4: 'hr' }

const tableNames: [ImportChoices['table'], RegExp][] = [
  ['discrete', /\b(discrete inputs?|input status)\b|^(discrete|di|1x+|(fc ?|0x)?0?2h?)$/],
  ['coil', /\bcoils?\b|^(co|0x+|(fc ?|0x)?0?[15]h?( .*)?)$/],
  ['holding', /\bholding\b|^(hr|4x+|(fc ?|0x)?(0?[36]|16)h?( .*)?)$/],
  ['input', /\binput reg|^(input|ir|3x+|(fc ?|0x)?0?4h?)$/],
]

/** The Modbus table that a cell, a title or a heading names, in words or by its function code. */
export function readTableName(text: string): ImportChoices['table'] | undefined {
  const words = wordsOf(text)
  return tableNames.find(([, pattern]) => pattern.test(words))?.[0]
}

/** An address taken apart. */
interface Written {
  /** The first number's digits, when it is decimal. */
  digits?: string
  first: number
  /** The end of a range. */
  last?: number
  bit?: string
  /** The table of a reference such as `4x0001`. */
  table?: ModbusTable
}

function readOne(text: string, isHex: boolean): Written | undefined {
  const hex = /^0x([\da-f]+)$|^([\da-f]+)\s?h$/i.exec(text)
  if (hex || (isHex && /^[\da-f]+$/i.test(text))) {
    return { first: Number.parseInt(hex?.[1] ?? hex?.[2] ?? text, 16) }
  }
  const [, prefix, number] = /^([134]x|[0134]:)\s?(\d+)$/i.exec(text) ?? []
  if (prefix) return { first: Number(number), table: tableOfDigit[prefix.charAt(0)] }
  const digits = /^\d{1,3}[\s,.']\d{3}$/.test(text) ? text.replace(/\D/, '') : text
  return /^\d+$/.test(digits) ? { digits, first: Number(digits) } : undefined
}

function readWritten(text: string, isHex: boolean): Written | undefined {
  if (!isHex && /^\d+$/.test(text)) return { digits: text, first: Number(text) }
  if (text.length > 40) return undefined
  const whole = readOne(text, isHex)
  if (whole) return whole
  const [, from = '', to = ''] = /^(\w+?)\s*(?:[-–~…]|\.{2,3}|\sto\s)\s*(\w+)$/.exec(text) ?? []
  const [first, last] = [readOne(from, isHex), readOne(to, isHex)]
  if (first && last) return { ...first, last: last.first }
  const [, register = '', bit] = /^(.+?)(?:[.,/]|\s*bit\s*)(\d{1,2})$/i.exec(text) ?? []
  const base = readOne(register, isHex)
  return base && { ...base, bit }
}

/** Splits a reference such as 40001. A spreadsheet drops the zeros that a coil's starts with. */
function readReference(digits: string, isBit: boolean): [ModbusTable, number] | undefined {
  if (digits.length < 5) return isBit ? ['co', Number(digits)] : undefined
  const table = tableOfDigit[digits.charAt(0)]
  const holdsBits = table === 'co' || table === 'di'
  if (!table || digits.length > 6 || (holdsBits && !isBit)) return undefined
  return [table, Number(digits.slice(1))]
}

function guessNumbering(
  title: string,
  addresses: { written: Written; isBit: boolean }[],
): ImportChoices['addresses'] {
  const words = wordsOf(title)
  const references = addresses.map(({ written: { digits }, isBit }) =>
    digits && digits.length >= 5 ? readReference(digits, isBit)?.[1] : undefined,
  )
  const others = addresses.filter(({ isBit }, index) => references[index] === undefined && !isBit)
  const referenceCount = references.filter((number) => number !== undefined).length
  if (/\b(0|zero) based\b|\bbase 0\b|\bpdu\b/.test(words)) return 'zero-based'
  if (referenceCount > others.length && !references.includes(0)) return 'modicon'
  if (addresses.some(({ written }) => written.first === 0)) return 'zero-based'
  const countsFromOne = /\b(1|one) based\b|\bbase 1\b|\bregister (number|no)\b/.test(words)
  return countsFromOne ? 'one-based' : 'zero-based'
}

/** Reads the addresses of one list. */
export interface AddressReader {
  isModbus: boolean
  /** A row's first register as the list numbers it. */
  numberOf(row: TagRow): number | undefined
  read(row: TagRow, type: DataType): string | BadCell
}

/** What the reader of addresses is told about its list. */
export interface AddressSource {
  rows: readonly TagRow[]
  title: string
  sheet: string
  choices: Partial<ImportChoices>
}

const ourForm = /^(co|di|ir|hr):\d/i

/** Works out whether a list's addresses are Modbus ones and how they count, from all of its rows. */
export function createAddressReader(source: AddressSource, findings: Findings): AddressReader {
  const { title, choices } = source
  const rows = source.rows.filter(({ address }) => address !== '')
  const isHex =
    /hex/i.test(title) ||
    (rows.some(({ address }) => /^\d[\da-f]{0,2}[a-f][\da-f]{0,2}$/i.test(address)) &&
      rows.every(({ address }) => /^[\da-f]{4}\b/i.test(address)))
  const writtenOf = (row: TagRow): Written | undefined => readWritten(row.address, isHex)
  const isBitType = remembered((text) => {
    const type = readTypeName(text)
    return !(type instanceof BadCell) && type.fixed === 'BOOL'
  })
  const addresses: Parameters<typeof guessNumbering>[1] = []
  for (const row of rows) {
    const written = writtenOf(row)
    if (written) addresses.push({ written, isBit: isBitType(row.type) && !written.bit })
  }
  const numberOf = (row: TagRow): number | undefined => writtenOf(row)?.first
  if (choices.addresses === 'as-written' || addresses.length <= rows.length / 2) {
    return { isModbus: false, numberOf, read: ({ address }) => address }
  }

  const numbering = once(() => {
    const question = aboutImporter.whatNumbers({ title: quote(title) })
    return (
      choices.addresses ?? assume(findings, 'addresses', guessNumbering(title, addresses), question)
    )
  })
  const tableNamed = remembered(readTableName)
  const otherTable = once(() => {
    const likely = tableNamed(title) ?? tableNamed(source.sheet) ?? 'holding'
    return assume(findings, 'table', likely, aboutImporter.whichTable())
  })
  const tableUnder = remembered((heading) => {
    const table = /\p{L}{4}/u.test(heading) ? tableNamed(heading) : undefined
    if (table) findings.notes.push(aboutImporter.heading({ heading: quote(heading) }))
    return table
  })

  function locate(row: TagRow, written: Written, type: DataType): [ModbusTable, number] | BadCell {
    if (written.table) return [written.table, written.first - 1]
    if (written.digits && numbering() === 'modicon') {
      const reference = readReference(written.digits, type === 'BOOL' && !written.bit)
      if (reference) return [reference[0], reference[1] - 1]
      return new BadCell(aboutImporter.notReference({ address: row.address, type }))
    }
    const table = row.table
      ? tableNamed(row.table)
      : (choices.table ?? tableUnder(row.heading) ?? otherTable())
    if (!table) return new BadCell(aboutImporter.notTable({ table: quote(row.table) }))
    return [tableOfChoice[table], written.first - (numbering() === 'one-based' ? 1 : 0)]
  }

  function read(row: TagRow, type: DataType): string | BadCell {
    if (row.address === '') return new BadCell(aboutImporter.noAddress())
    const written = writtenOf(row)
    if (!written && ourForm.test(row.address)) return row.address
    if (!written) return new BadCell(aboutImporter.notOneAddress({ address: quote(row.address) }))
    // A range is one value only when it is exactly as long as the type.
    if (written.last !== undefined && written.last - written.first + 1 !== registersOfType(type)) {
      return new BadCell(aboutImporter.range({ address: row.address }))
    }
    const place = locate(row, written, type)
    if (place instanceof BadCell) return place
    const [table, start] = place
    if (start < 0) return new BadCell(aboutImporter.belowFirst({ address: row.address }))
    // A spreadsheet may write a whole number as 100.0, which names no bit of a wider type.
    const bit = (type !== 'BOOL' && written.bit === '0' ? '' : written.bit) || row.bit
    const address = `${table}:${start}${bit ? `.${bit}` : ''}`
    const usable = placeVariable(type, table, start, bit ? Number(bit) : undefined)
    return typeof usable === 'string' ? new BadCell(verbatim(usable)) : address
  }

  return { isModbus: true, numberOf, read }
}

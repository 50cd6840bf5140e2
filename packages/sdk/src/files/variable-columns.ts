import { nameKey } from '../domain/names.ts'
import { type DataType, typeSizes } from '../domain/variable.ts'
import { nameRule } from '../rules/field-errors.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import type { Sentence } from '../sentences/keys.ts'
import { BadCell } from './cells.ts'
import { quote } from './text.ts'

/** The object of a variable whose name has no dot. */
export const defaultObject = 'MAIN'

/** The longest string that one datagram can carry. */
const maxStringBytes = 65_000

/** Checks a device's shortname or a variable's name. */
export function namePartRule(name: string): Sentence | false {
  // These three separate the stations and objects of a user's extra configuration.
  if (/[|=;]/.test(name)) return aboutDevices.separatorInName({ name: quote(name) })
  return nameRule(name, aboutDevices.noName())
}

/** Most names are already `OBJECT.VARIABLE` in plain letters, and need no more work. */
const plainName = /^\w{1,100}\.\w{1,100}$/

/** Turns a name as written into `OBJECT.VARIABLE`. */
export function readVariableName(text: string, module: string): string | BadCell {
  if (plainName.test(text)) return text
  const refusal = namePartRule(text)
  if (refusal) return new BadCell(refusal)
  const parts = text
    .normalize('NFC')
    .split('.')
    .map((part) => part.trim())
  if (parts.includes('')) return new BadCell(aboutDevices.emptyNamePart({ name: quote(text) }))
  if (parts.length > 2 && nameKey(parts[0] ?? '') === nameKey(module)) parts.shift()
  if (parts.length === 1) parts.unshift(defaultObject)
  const name = `${parts[0]}.${parts.slice(1).join('_')}`
  const tooLong = namePartRule(name)
  return tooLong ? new BadCell(tooLong) : name
}

const fixedTypes = Object.keys(typeSizes) as (keyof typeof typeSizes)[]

/** Reads an IEC 61131-3 type in any case. */
export function readDataType(text: string): DataType | BadCell {
  const upper = text.toUpperCase()
  const fixed = fixedTypes.find((type) => type === upper)
  if (fixed) return fixed
  const length = Number(/^STRING\s*[[(]\s*(\d+)\s*[\])]$/.exec(upper)?.[1])
  if (length >= 1 && length <= maxStringBytes) return `STRING[${length}]`
  if (/^STRING\b/.test(upper)) {
    return new BadCell(aboutDevices.noStringLength({ text: quote(text), max: maxStringBytes }))
  }
  return new BadCell(aboutDevices.unknownType({ text: quote(text), types: fixedTypes.join(', ') }))
}

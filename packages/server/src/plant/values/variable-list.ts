import { createHash } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { type DataType, nameKey, type Variable } from '@velin/sdk'

/**
 * The variables that a device reports. They may differ from its record's: a controller is
 * reprogrammed some time after its files are uploaded.
 */
export type VariableList = readonly Pick<Variable, 'name' | 'type'>[]

function textOf(list: VariableList): string {
  return JSON.stringify(list.map(({ name, type }) => [name, type]))
}

/** The same for lists of the same names and types in the same order. */
export function listIdOf(list: VariableList): number {
  return createHash('sha256').update(textOf(list)).digest().readUIntBE(0, 6)
}

/** As it is stored, and kept in memory too, where a million names would not fit. */
export function packList(list: VariableList): Buffer {
  const deflated = deflateRawSync(textOf(list), { level: 1 })
  // It is a view of 16 KB, which every device would otherwise hold on to.
  return Buffer.from(new Uint8Array(deflated).buffer)
}

export function unpackList(packed: Uint8Array): VariableList {
  const pairs: [string, DataType][] = JSON.parse(inflateRawSync(packed).toString())
  return pairs.map(([name, type]) => ({ name, type }))
}

/** Where a variable is in a list, and the type that its values have there. */
export interface Place {
  index: number
  type: DataType
}

/** Finds each of the wanted variables in a list, by its name. */
export function placesIn(list: VariableList, wanted: VariableList): (Place | undefined)[] {
  const byName = new Map(list.map(({ name, type }, index) => [nameKey(name), { index, type }]))
  return wanted.map(({ name }) => byName.get(nameKey(name)))
}

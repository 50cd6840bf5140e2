import { createHash } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { type DataType, nameKey, type Variable } from '@velin/sdk'
import { sentName } from '@velin/sdk/internal'

/**
 * The variables that a device reports. They may differ from its record's: a controller is
 * reprogrammed some time after its files are uploaded. A stored list has the names that they are
 * sent as, so a rename leaves it as it is.
 */
export type VariableList = readonly Pick<Variable, 'name' | 'type' | 'sentAs'>[]

export const sentKey = (variable: VariableList[number]): string => nameKey(sentName(variable))

function textOf(list: VariableList): string {
  return JSON.stringify(list.map((one) => [sentName(one), one.type]))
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

/** Finds each of the wanted variables in a list, by the name that it is sent as. */
export function placesIn(list: VariableList, wanted: VariableList): (Place | undefined)[] {
  const byName = new Map(list.map((one, index) => [sentKey(one), { index, type: one.type }]))
  return wanted.map((one) => byName.get(sentKey(one)))
}

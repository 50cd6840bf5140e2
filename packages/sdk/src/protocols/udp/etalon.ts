import { withoutComputed } from '../../domain/expressions/computed.ts'
import type { Variable } from '../../domain/variable.ts'

const table = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1
  return value
})

/**
 * The fingerprint of a device's layout: the CRC-32 of one `NAME:TYPE` line for each variable that
 * is not computed. The name is its `sentAs`, if it has one.
 */
export function etalonOf(
  variables: readonly Pick<Variable, 'name' | 'type' | 'expression' | 'sentAs'>[],
): number {
  const layout = withoutComputed(variables)
    .map(({ name, sentAs, type }) => `${sentAs || name}:${type}\n`)
    .join('')
  let crc = -1
  for (const byte of new TextEncoder().encode(layout)) {
    crc = (table[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8)
  }
  return ~crc >>> 0
}

/** Prints an etalon as `0xD6006D05`. */
export function formatEtalon(etalon: number): string {
  return `0x${etalon.toString(16).toUpperCase().padStart(8, '0')}`
}

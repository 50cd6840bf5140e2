import { withoutComputed } from '../../domain/expressions/computed.ts'
import type { Variable } from '../../domain/variable.ts'

const table = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1
  return value
})

/** By index, since an iterator over the bytes took a third of a large change's time. */
function crc32(bytes: Uint8Array): number {
  let crc = -1
  for (let at = 0; at < bytes.length; at++) {
    crc = (table[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8)
  }
  return ~crc >>> 0
}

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
  return crc32(new TextEncoder().encode(layout))
}

/** Prints an etalon as `0xD6006D05`. */
export function formatEtalon(etalon: number): string {
  return `0x${etalon.toString(16).toUpperCase().padStart(8, '0')}`
}

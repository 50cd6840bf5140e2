import type { TypeFlag } from '../../domain/device.ts'
import type { Variable } from '../../domain/variable.ts'

/** The one byte of payload with which a device answers a command. */
export const commandAnswers = {
  done: 0,
  wrongEtalon: 1,
  stale: 2,
  unknownAddress: 3,
  badValue: 4,
  notNow: 5,
} as const

/**
 * The address that a command carries for a variable: its own when that is a whole number, and else
 * its offset in the image. With `8bit`, N is sent as -N - 1, so that address 0 is negative too.
 */
export function commandAddress(
  { address = '' }: Pick<Variable, 'address'>,
  offset: number,
  flags: readonly TypeFlag[],
): number {
  const isOwn = /^\d+$/.test(address.trim()) && Number(address) < 2 ** 31
  const plain = isOwn ? Number(address) : offset
  return flags.includes('8bit') ? -plain - 1 : plain
}

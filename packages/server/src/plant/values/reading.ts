import type { Quality, RawValue } from '@velin/sdk'

/** One value as a protocol hands it over. Nothing after this knows where it came from. */
export interface Reading {
  /** Its place in the list of variables that the device reports. */
  variable: number
  raw: RawValue
  /** When it was measured: the source's own time if it gives one, and else that of its arrival. */
  time: number
  /** A `bad` one shows as no value, and gives no alarm, event or sample. */
  quality: Extract<Quality, 'good' | 'bad'>
}

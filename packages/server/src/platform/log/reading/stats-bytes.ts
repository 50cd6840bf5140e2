/**
 * Reads the parts of a line as the server writes them, four bytes at a time. The bytes that are
 * tested for are written as numbers, since a bundle turns a named constant into a variable.
 */

/** The line is not as the server writes them, so the parser of all lines must read it. */
export const unusual = -1

const isLetter = (byte: number): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a

/** A letter, a digit, `_` or `.` */
export function isKeyByte(byte: number): boolean {
  return isLetter(byte) || (byte >= 0x30 && byte <= 0x39) || byte === 0x5f || byte === 0x2e
}

/** Which of four bytes is the first to have its top bit on. Branches beat counting zeros here. */
export function firstHit(hits: number): number {
  if (hits & 0x80) return 0
  if (hits & 0x8000) return 1
  return hits & 0x800000 ? 2 : 3
}

/** Puts on the top bit of each byte that is a line break or `=`, and maybe of some after it. */
export function marksIn(four: number): number {
  const breaks = ((four ^ 0x0a0a0a0a) - 0x01010101) | 0
  const equals = ((four ^ 0x3d3d3d3d) - 0x01010101) | 0
  return (breaks | equals) & ~four & 0x80808080
}

/** The place in `logLevels` of `INFO`, `WARN` or `ERROR`, with a space after it. */
export function levelAt(view: DataView, at: number): number {
  const name = view.getInt32(at, true)
  if (name === 0x4f464e49 && view.getUint8(at + 4) === 0x20) return 1
  if (name === 0x4e524157 && view.getUint8(at + 4) === 0x20) return 2
  return name === 0x4f525245 && view.getUint16(at + 4, true) === 0x2052 ? 3 : unusual
}

/** Where the quoted value that starts at `at` ends, if it is a field's. */
export function quotedEnd(bytes: Buffer, at: number): number {
  let key = at - 1
  while (isKeyByte(bytes[key - 1] ?? 0)) key -= 1
  if (bytes[key - 1] !== 0x20 || !isLetter(bytes[key] ?? 0)) return unusual
  for (let next = at + 1; ; next += 1) {
    const byte = bytes[next] ?? 0x0a
    if (byte === 0x22) return next + 1
    if (byte === 0x0a) return unusual
    if (byte !== 0x5c) continue
    // After a backslash.
    next += 1
    if ((bytes[next] ?? 0) < 0x20 || (bytes[next] ?? 0) > 0x7e) return unusual
  }
}

/** Reads stamps such as `2026-03-01T14:30:00.000Z `, of which most share the last one's minute. */
export class StampReader {
  readonly #words = new Int32Array(4)
  #minute = Number.NaN

  /** In milliseconds, or NaN. */
  timeAt(bytes: Buffer, view: DataView, start: number): number {
    const words = this.#words
    const isSameMinute =
      view.getInt32(start + 12, true) === words[3] &&
      view.getInt32(start + 8, true) === words[2] &&
      view.getInt32(start + 4, true) === words[1] &&
      view.getInt32(start, true) === words[0]
    if (!isSameMinute) this.#readMinute(bytes, start)
    // Taking away `:00.` and `000Z` leaves the digits' values, and no digit carries when 6 is added.
    const seconds = view.getInt32(start + 16, true) ^ 0x2e30303a
    const millis = view.getInt32(start + 20, true) ^ 0x5a303030
    const strayInSeconds = (seconds | (seconds + 0x00060a00)) & 0xfff0f0ff
    const strayInMillis = (millis | (millis + 0x00060606)) & 0xfff0f0f0
    if (strayInSeconds | strayInMillis || bytes[start + 24] !== 0x20) return Number.NaN
    const whole = ((seconds >> 8) & 15) * 10 + ((seconds >> 16) & 15)
    const fraction = (millis & 15) * 100 + ((millis >> 8) & 15) * 10 + ((millis >> 16) & 15)
    return this.#minute + (whole * 1000 + fraction)
  }

  #readMinute(bytes: Buffer, start: number): void {
    for (let part = 0; part < 4; part++) this.#words[part] = bytes.readInt32LE(start + 4 * part)
    const text = bytes.toString('latin1', start, start + 16)
    const isStamp = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(text)
    this.#minute = isStamp ? Date.parse(`${text}:00Z`) : Number.NaN
  }
}

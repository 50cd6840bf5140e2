/** Lengths of time, in milliseconds. */
export const second = 1000
export const minute = 60 * second
export const hour = 60 * minute
export const day = 24 * hour

/** A stored time, which may be absent. */
export function dateOf(time: number | null | undefined): Date | null {
  return typeof time === 'number' ? new Date(time) : null
}

/**
 * Milliseconds on a clock that nobody can set, for timeouts, delays and rests. All threads of a
 * server read the same one. It means nothing to another server, or after a restart.
 */
export function monotonic(): number {
  const [seconds, nanoseconds] = process.hrtime()
  return seconds * second + nanoseconds / 1e6
}

/**
 * Whether something that was heard at a stored time still counts. When its clock is set, the active
 * server moves such stamps along, so they keep their age. One far in the future has no known age.
 */
export function isFresh(heardAt: number, timeout: number, now = Date.now()): boolean {
  return Math.abs(now - heardAt) < timeout
}

import { setImmediate as nextTurn } from 'node:timers/promises'
import { monotonic } from './time.ts'

const longestStretch = 5
let breathedAt = 0

/**
 * Lets the thread hear its messages every few milliseconds, and throws once the signal has fired.
 * SQLite answers at once, so a loop that only awaits queries would never learn that its client left.
 */
export async function breathe(signal?: AbortSignal): Promise<void> {
  if (monotonic() - breathedAt > longestStretch) {
    await nextTurn()
    breathedAt = monotonic()
  }
  signal?.throwIfAborted()
}

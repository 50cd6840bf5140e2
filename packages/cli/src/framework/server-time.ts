import type { Context } from './context.ts'
import { TimeFromNow } from './parsers.ts'

/** A command's input, with each time that was given as a duration counted by the server's clock. */
export async function byServerClock(
  context: Context,
  input: Record<string, unknown>,
): Promise<Record<string, unknown>> {
  const counted = { ...input }
  for (const [key, value] of Object.entries(input)) {
    if (!(value instanceof TimeFromNow)) continue
    // Any answer sets the clock, and this one is asked for only once.
    await context.client.capabilities()
    counted[key] = new Date(context.client.clock.now() + value.distance)
  }
  return counted
}

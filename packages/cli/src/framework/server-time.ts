import { formatTime } from '../output/time.ts'
import type { Context } from './context.ts'
import { UsageError } from './exit.ts'
import { TimeFromNow } from './parsers.ts'

/** At 02:20, `--since 02:10 --until 02:30` ends today, though the latest 02:30 was yesterday's. */
function endAfter(since: Date, until: Date, typed: unknown): Date {
  const end = typed instanceof TimeFromNow ? typed.after?.(since) : undefined
  if (end) return end
  throw new UsageError(`--until, ${formatTime(until)}, is before --since, ${formatTime(since)}.`)
}

/** A command's input, with each time that depends on now placed by the server's clock. */
export async function byServerClock(
  context: Context,
  input: Record<string, unknown>,
): Promise<Record<string, unknown>> {
  const counted = { ...input }
  for (const [key, value] of Object.entries(input)) {
    if (!(value instanceof TimeFromNow)) continue
    // Any answer sets the clock, and this one is asked for only once.
    await context.client.capabilities()
    counted[key] = value.at(context.client.clock.now())
  }
  const { since, until } = counted
  if (since instanceof Date && until instanceof Date && until < since) {
    counted.until = endAfter(since, until, input.until)
  }
  return counted
}

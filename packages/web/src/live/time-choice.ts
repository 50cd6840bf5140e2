import type { TimeRange } from '../charts/series.ts'
import { useAddress } from '../ui/address.ts'
import { serverClock } from '../ui/server-clock.ts'

const hour = 3_600_000

/** The lengths of the ranges that end now, by their name in the address. */
export const spans: Record<string, number> = {
  '1h': hour,
  '8h': 8 * hour,
  '24h': 24 * hour,
  '7d': 7 * 24 * hour,
  '30d': 30 * 24 * hour,
  '1y': 365 * 24 * hour,
  '5y': 1826 * 24 * hour,
}

/** The name of a span, which moves with the clock, or a fixed range. */
export type TimeChoice = string | TimeRange

/** The range that a choice means at this moment. */
export function rangeOf(choice: TimeChoice): TimeRange {
  if (typeof choice !== 'string') return choice
  const now = serverClock.now()
  return { from: now - (spans[choice] ?? hour), to: now }
}

/** A choice as a call takes it. A span has no end, so that it takes in what has only just happened. */
export function queryOf(choice: TimeChoice): { from: Date; to?: Date } {
  const { from, to } = rangeOf(choice)
  return { from: new Date(from), ...(typeof choice !== 'string' && { to: new Date(to) }) }
}

/** A time as a `datetime-local` input holds it. */
export function localTimeText(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000
  return new Date(time - offset).toISOString().slice(0, 16)
}

/** The chosen time range, which lives in the address so that it can be shared. */
export function useTimeChoice(usual: string): [TimeChoice, (choice: TimeChoice) => void] {
  const [params, setParams] = useAddress()
  const from = Date.parse(params.get('from') ?? '')
  const to = Date.parse(params.get('to') ?? '')
  const span = Object.keys(spans).find((name) => name === params.get('range')) ?? usual

  function choose(choice: TimeChoice): void {
    const isSpan = typeof choice === 'string'
    setParams({
      range: isSpan && choice !== usual ? choice : null,
      from: isSpan ? null : new Date(choice.from).toISOString(),
      to: isSpan ? null : new Date(choice.to).toISOString(),
    })
  }

  return [from < to ? { from, to } : span, choose]
}

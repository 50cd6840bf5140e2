import type { Drawing } from './drawing.ts'

/** How a pipe is doing. It is `plain` where nothing tells, or nothing has told yet. */
export type Flow = 'forward' | 'back' | 'still' | 'doubtful' | 'plain'

type Known = Pick<Drawing<'pipe'>, 'element' | 'live' | 'doubt' | 'holds'>

/** `flowWhen` tells whether it flows, or else its variable does. The variable's sign gives the way. */
export function flowOf({ element, live, doubt, holds }: Known): Flow {
  if (doubt) return 'doubtful'
  const value = live?.quality === 'good' && live.value !== null ? Number(live.value) : undefined
  const byValue = value === undefined || Number.isNaN(value) ? undefined : value !== 0
  const flows = element.flowWhen?.trim() ? holds('flowWhen') : byValue
  if (flows === undefined) return 'plain'
  if (!flows) return 'still'
  return (value ?? 0) < 0 ? 'back' : 'forward'
}

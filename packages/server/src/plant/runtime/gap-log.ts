import { describeGap } from '@velin/sdk'
import type { Log } from '../../platform/log/log.ts'
import { second } from '../../platform/time.ts'
import type { Counters } from '../counters.ts'
import type { NewGap } from '../history/gap-table.ts'

/** Counts and logs a gap that has been stored. */
export function reportGap(log: Log, counters: Counters, gap: NewGap): void {
  const { projectId, cause, from, to, lost } = gap
  counters.add('gaps')
  counters.add('gapSeconds', (to - from) / second)
  log.warn(`The history has a gap. ${describeGap(cause)}`, {
    from: new Date(from).toISOString(),
    to: new Date(to).toISOString(),
    ...(projectId !== null && { projectId }),
    ...(lost > 0 && { rows: lost }),
  })
}

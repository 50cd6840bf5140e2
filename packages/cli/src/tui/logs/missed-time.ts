import { parseLogLineHead } from '@velin/sdk/internal'
import { formatDuration } from '../../output/text.ts'
import { formatTime } from '../../output/time.ts'
import type { Notice } from '../page.ts'

/** A line this long after the time that was asked for still counts as being there. */
const nearEnough = 60_000

/** What has to be said when the line that was found does not lie at the time that was asked for. */
export function missedTime(
  asked: Date,
  line: string | undefined,
  isFiltered: boolean,
): Notice | undefined {
  const nothing = isFiltered ? 'No match' : 'No line'
  if (line === undefined) return { text: `${nothing} has a time to go to.`, tone: 'warning' }
  const distance = Number(parseLogLineHead(line).time ?? asked) - asked.getTime()
  if (distance >= 0 && distance < nearEnough) return undefined
  const length = formatDuration(Math.max(1000, Math.abs(distance)))
  const text =
    distance < 0
      ? `${nothing} since ${formatTime(asked)}. The last is ${length} earlier.`
      : `${nothing} at ${formatTime(asked)}. The next is ${length} later.`
  return { text, tone: 'warning' }
}

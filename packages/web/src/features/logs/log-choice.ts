import type { LogFilter } from '@velin/sdk'
import { rangeOf, type TimeChoice } from '../../live/time-choice.ts'

/** The time choice that leaves out no line. */
export const wholeFile = 'all'

/** Which lines of which log the viewer is about. */
export interface LogChoice {
  file: string
  grep: string
  time: TimeChoice
  /** Raised to read the same again. */
  attempt: number
}

/** A choice as a filter, at this moment. */
export function filterOf({ grep, time }: LogChoice): LogFilter {
  const text = { grep: grep ? [grep] : [], ignoreCase: true }
  if (time === wholeFile) return text
  const { from, to } = rangeOf(time)
  const until = typeof time === 'string' ? undefined : new Date(to)
  return { ...text, since: new Date(from), until }
}

import { IconAlertTriangleFilled } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { descriptionOf } from '../../live/description.ts'
import { PriorityMark } from '../../live/PriorityMark.tsx'
import { usePriorityTexts } from '../../live/priority-texts.ts'
import { useTexts as useLiveTexts } from '../../live/texts.ts'
import classes from './links.module.css'
import type { Standing } from './standing.ts'
import { useTexts } from './texts.ts'

/** Gives a standing in words, which are none where there is nothing to tell. */
export function useStandingText(): (standing: Standing) => string {
  const t = useTexts()
  const liveTexts = useLiveTexts()
  const { priorities } = usePriorityTexts()
  return (standing) => {
    if (!standing) return ''
    if (standing === 'unknown') return t.alarmsUnknown
    const { alarm, count } = standing
    const subject = descriptionOf(alarm, liveTexts) || alarm.variable
    return [
      alarm.priority && priorities[alarm.priority],
      `${alarm.device}: ${subject}`,
      liveTexts.states[alarm.state],
      count > 1 && t.alarms(count),
    ]
      .filter(Boolean)
      .join(' · ')
  }
}

/** The gravest alarm of a display by its priority's shape. No alarm draws nothing, never a tick. */
export function StandingMark(props: { standing: Standing; isCounted?: boolean }): ReactNode {
  const { standing, isCounted = true } = props
  const text = useStandingText()(standing)
  if (!standing) return null
  const named = { role: 'img', 'aria-label': text, title: text }
  if (standing === 'unknown') return <span className={classes.unknown} {...named} />
  const { alarm, count } = standing
  return (
    <span
      className={classes.standing}
      data-behind={alarm.priority ?? 'alarm'}
      data-state={alarm.state}
      data-count={isCounted && count > 1 ? count : undefined}
      {...named}
    >
      {alarm.priority ? (
        <PriorityMark priority={alarm.priority} compact />
      ) : (
        <IconAlertTriangleFilled size="1.2em" color="var(--mantine-color-red-filled)" />
      )}
    </span>
  )
}

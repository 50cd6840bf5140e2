import { useIdle } from '@mantine/hooks'
import { IconMinimize } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { formatDateTime } from '../../i18n/dates.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { useNow } from '../use-now.ts'
import { useTexts } from './texts.ts'
import classes from './wall.module.css'

const restTime = 3000

/** A clock, whose seconds show that the screen has not frozen, and the way out. */
export function WallControls({ onLeave }: { onLeave(): void }): ReactNode {
  const t = useTexts()
  const isResting = useIdle(restTime, { initialState: false })
  const now = new Date(useNow())
  const [date, time] = formatDateTime(now, { seconds: true }).split(' ')
  return (
    <>
      <time
        className={classes.clock}
        dateTime={now.toISOString()}
        data-resting={isResting || undefined}
      >
        <small>{date}</small> {time}
      </time>
      <IconButton icon={IconMinimize} label={t.leave} onClick={onLeave} />
    </>
  )
}

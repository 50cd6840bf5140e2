import { Button } from '@mantine/core'
import type { ActiveAlarm } from '@velin/sdk'
import type { ReactNode } from 'react'
import { raisingOf } from '../live/attention.ts'
import { Steady } from '../live/Steady.tsx'
import { useTexts } from '../live/texts.ts'
import type { Action } from '../ui/action.ts'
import type { Entrance } from './visit.ts'

interface AcknowledgeButtonProps {
  alarm: ActiveAlarm
  api: Entrance['api']
  /** Where its outcome is shown. */
  action: Action
}

/** Acknowledges the one alarm that it was aimed at. */
export function AcknowledgeButton({ alarm, api, action }: AcknowledgeButtonProps): ReactNode {
  const t = useTexts()
  async function acknowledge(): Promise<void> {
    await api.acknowledge({ alarmIds: [alarm.alarmId] })
  }
  return (
    <Steady
      meaning={raisingOf(alarm)}
      onMiss={() => action.show({ tone: 'warning', message: t.pressNotTaken })}
    >
      <Button
        size="xs"
        variant="default"
        aria-label={t.acknowledgeOne(alarm.variable ?? alarm.device)}
        onClick={() => action.run(acknowledge, { refresh: false })}
      >
        {t.acknowledge}
      </Button>
    </Steady>
  )
}

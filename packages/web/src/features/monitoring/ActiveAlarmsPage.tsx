import { Button, Flex } from '@mantine/core'
import { IconClockPause } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useProjectClient, useProjectId, useSupports } from '../../app/api.ts'
import { ActiveAlarms } from '../../live/ActiveAlarms.tsx'
import { useActiveAlarms } from '../../live/use-active-alarms.ts'
import { useAction } from '../../ui/action.ts'
import { ExplainLink } from '../explain/ExplainLink.tsx'
import { useAlarmTexts } from './alarm-texts.ts'
import { useLabelFilter } from './label-filter.tsx'
import { MonitoringPage } from './MonitoringPage.tsx'
import { ProjectChartLink } from './ProjectChartLink.tsx'
import { ShelveAhead } from './ShelveAhead.tsx'

/** Apart from the page, which draws it only for a server that has alarms. */
function ProjectAlarms(): ReactNode {
  const t = useAlarmTexts()
  const projectId = useProjectId()
  const { alarms, values } = useProjectClient()
  const action = useAction()
  const [isChoosing, setChoosing] = useState(false)
  const shelveAhead = useSupports('alarmLevels') && (
    <Button
      variant="default"
      leftSection={<IconClockPause size={16} />}
      onClick={() => setChoosing(true)}
    >
      {t.shelveAhead}
    </Button>
  )
  return (
    <>
      <ActiveAlarms
        alarms={useActiveAlarms(String(projectId), alarms)}
        watchValues={values.watch}
        handling={alarms}
        action={action}
        deviceFilter={useLabelFilter()}
        rowLink={({ variable, device, raisedAt }) => (
          <>
            <ExplainLink name={variable ?? device} />
            <Flex visibleFrom="sm">
              <ProjectChartLink variable={variable} around={raisedAt} />
            </Flex>
          </>
        )}
        tools={shelveAhead}
      />
      {isChoosing && (
        <ShelveAhead
          onClose={(message) => {
            if (message) action.show({ tone: 'success', message })
            setChoosing(false)
          }}
        />
      )}
    </>
  )
}

export default function ActiveAlarmsPage(): ReactNode {
  return (
    <MonitoringPage>
      <ProjectAlarms key={useProjectId()} />
    </MonitoringPage>
  )
}

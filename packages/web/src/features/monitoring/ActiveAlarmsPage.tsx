import type { ReactNode } from 'react'
import { useProjectClient, useProjectId } from '../../app/api.ts'
import { ActiveAlarms } from '../../live/ActiveAlarms.tsx'
import { useActiveAlarms } from '../../live/use-active-alarms.ts'
import { MonitoringPage } from './MonitoringPage.tsx'

/** Apart from the page, which draws it only for a server that has alarms. */
function ProjectAlarms(): ReactNode {
  const { alarms, values } = useProjectClient()
  const followed = useActiveAlarms(String(useProjectId()), alarms)
  return <ActiveAlarms alarms={followed} watchValues={values.watch} handling={alarms} />
}

export default function ActiveAlarmsPage(): ReactNode {
  return (
    <MonitoringPage>
      <ProjectAlarms key={useProjectId()} />
    </MonitoringPage>
  )
}

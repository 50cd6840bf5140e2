import type { ReactNode } from 'react'
import { useProjectClient, useProjectId } from '../../app/api.ts'
import { EventHistory } from '../../live/Histories.tsx'
import { MonitoringPage, useShortnames } from './MonitoringPage.tsx'

export default function EventHistoryPage(): ReactNode {
  const { history, exportCsv } = useProjectClient().events
  return (
    <MonitoringPage>
      <EventHistory
        scope={useProjectId()}
        read={history}
        exportCsv={exportCsv}
        devices={useShortnames()}
      />
    </MonitoringPage>
  )
}

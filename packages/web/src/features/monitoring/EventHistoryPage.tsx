import type { ReactNode } from 'react'
import { useProjectClient, useProjectId, useSupports } from '../../app/api.ts'
import { EventHistory } from '../../live/Histories.tsx'
import { useLabelFilter } from './label-filter.tsx'
import { MonitoringPage, useShortnames } from './MonitoringPage.tsx'

export default function EventHistoryPage(): ReactNode {
  const { history, exportCsv } = useProjectClient().events
  const labelFilter = useLabelFilter()
  return (
    <MonitoringPage>
      <EventHistory
        scope={useProjectId()}
        read={history}
        exportCsv={exportCsv}
        devices={useShortnames()}
        deviceFilter={useSupports('choices') ? labelFilter : undefined}
      />
    </MonitoringPage>
  )
}

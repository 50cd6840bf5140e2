import type { ReactNode } from 'react'
import { useProjectClient, useProjectId } from '../../app/api.ts'
import { AlarmHistory } from '../../live/Histories.tsx'
import { MonitoringPage, useShortnames } from './MonitoringPage.tsx'

export default function AlarmHistoryPage(): ReactNode {
  const { history, exportCsv } = useProjectClient().alarms
  return (
    <MonitoringPage>
      <AlarmHistory
        scope={useProjectId()}
        read={history}
        exportCsv={exportCsv}
        devices={useShortnames()}
      />
    </MonitoringPage>
  )
}

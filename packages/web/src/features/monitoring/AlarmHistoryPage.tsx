import type { ReactNode } from 'react'
import { useProjectClient, useProjectId, useSupports } from '../../app/api.ts'
import { AlarmHistory } from '../../live/Histories.tsx'
import { useLabelFilter } from './label-filter.tsx'
import { MonitoringPage, useShortnames } from './MonitoringPage.tsx'
import { ProjectChartLink } from './ProjectChartLink.tsx'

export default function AlarmHistoryPage(): ReactNode {
  const { history, exportCsv } = useProjectClient().alarms
  const labelFilter = useLabelFilter()
  return (
    <MonitoringPage>
      <AlarmHistory
        scope={useProjectId()}
        read={history}
        exportCsv={exportCsv}
        rowLink={({ variable, time }) => <ProjectChartLink variable={variable} around={time} />}
        devices={useShortnames()}
        deviceFilter={useSupports('choices') ? labelFilter : undefined}
      />
    </MonitoringPage>
  )
}

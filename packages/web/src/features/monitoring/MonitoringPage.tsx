import type { ReactNode } from 'react'
import { useProjectId, useProjectQuery, useSupports } from '../../app/api.ts'
import { Needs } from '../../app/Needs.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { devicesRead } from '../../app/reads.ts'
import { useTexts as useLiveTexts } from '../../live/texts.ts'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { Card } from '../../ui/Section.tsx'
import { useTexts } from './texts.ts'

/** The shortnames of the route's project. */
export function useShortnames(): string[] | undefined {
  const devices = useProjectQuery(...devicesRead)
  return devices.data?.map(({ shortname }) => shortname)
}

/** The frame of the pages that show a project at work. It mounts them only where they can work. */
export function MonitoringPage({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts()
  const live = useLiveTexts()
  const base = `/project/${useProjectId()}/live`
  const tabs = [
    { label: live.activeAlarms, to: base },
    { label: live.alarmHistory, to: `${base}/alarm-history` },
    { label: live.eventHistory, to: `${base}/events` },
    ...(useSupports('choices') ? [{ label: t.values, to: `${base}/values` }] : []),
    { label: t.charts, to: `${base}/trends` },
    { label: t.notifications, to: `${base}/notifications` },
    { label: t.whoIsTold, to: `${base}/explain` },
    { label: t.report, to: `${base}/report` },
  ]
  return (
    <ProjectPage title={t.monitoring}>
      <Needs feature="alarms.watch">
        <PageTabs tabs={tabs} />
        <Card>{children}</Card>
      </Needs>
    </ProjectPage>
  )
}

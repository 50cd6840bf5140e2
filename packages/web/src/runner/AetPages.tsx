import { Flex, Group, SegmentedControl, Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { ActiveAlarms } from '../live/ActiveAlarms.tsx'
import { AlarmHistory, EventHistory } from '../live/Histories.tsx'
import { ChartLink } from '../live/trends/ChartLink.tsx'
import type { TrendSource } from '../live/trends/source.ts'
import { TrendsView } from '../live/trends/TrendsView.tsx'
import { useAddress } from '../ui/address.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { Card } from '../ui/Section.tsx'
import { PageTitle } from './Frame.tsx'
import classes from './runner.module.css'
import { useTexts } from './texts.ts'
import { useVisit } from './visit.ts'

/** A page for users with the right to alarms, events and trends. Others go to their displays. */
function AetPage(props: { title: string; actions?: ReactNode; children: ReactNode }): ReactNode {
  const { project, routeTo } = useVisit()
  if (!project.rights.aet) return <Navigate replace to={routeTo('')} />
  return (
    <Stack className={classes.page} gap="sm">
      <Group justify="space-between" mih={36}>
        <PageTitle>{props.title}</PageTitle>
        {props.actions}
      </Group>
      <Card>{props.children}</Card>
    </Stack>
  )
}

export function AlarmsPage(): ReactNode {
  const t = useTexts()
  const { api, home, readOnly, alarms, routeTo } = useVisit()
  const chartOf = (variable: string | null, around: Date): ReactNode => (
    <ChartLink page={routeTo('/trends')} variable={variable} around={around} />
  )
  const [params, setParams] = useAddress()
  const showsHistory = params.get('list') === 'history'
  const choice = (
    <SegmentedControl
      aria-label={t.alarms}
      data={[
        { value: 'active', label: t.active },
        { value: 'history', label: t.history },
      ]}
      value={showsHistory ? 'history' : 'active'}
      onChange={(list) => setParams({ list, page: null, sort: null })}
    />
  )
  return (
    <AetPage title={t.alarms} actions={choice}>
      {showsHistory ? (
        <AlarmHistory
          scope={home}
          read={api.alarmHistory}
          exportCsv={api.exportAlarms}
          rowLink={({ variable, time }) => chartOf(variable, time)}
        />
      ) : (
        <ActiveAlarms
          alarms={alarms}
          watchValues={api.watchValues}
          // On a phone one more button would squeeze the alarm's name.
          rowLink={({ variable, raisedAt }) =>
            variable && <Flex visibleFrom="sm">{chartOf(variable, raisedAt)}</Flex>
          }
          handling={readOnly ? undefined : api}
        />
      )}
    </AetPage>
  )
}

export function EventsPage(): ReactNode {
  const { api, home } = useVisit()
  return (
    <AetPage title={useTexts().events}>
      <EventHistory scope={home} read={api.events} exportCsv={api.exportEvents} />
    </AetPage>
  )
}

function Trends(): ReactNode {
  const { api, home, project } = useVisit()
  const presets = useQuery({
    queryKey: [home, 'presets'],
    queryFn: ({ signal }) => api.presets({}, { signal }),
  })
  const source: TrendSource = {
    scope: home,
    timeZone: project.timeZone,
    list: (request) => api.trendNames({}, request),
    read: api.trends,
    exportCsv: api.exportTrends,
    readTable: api.trendTable,
    exportTable: api.exportTrendTable,
    readMarks: api.trendMarks,
  }
  return <Loaded query={presets}>{(all) => <TrendsView source={source} presets={all} />}</Loaded>
}

export function TrendsPage(): ReactNode {
  return (
    <AetPage title={useTexts().trends}>
      <Trends />
    </AetPage>
  )
}

import { Button, Text } from '@mantine/core'
import {
  IconBell,
  IconChartLine,
  IconDeviceDesktopAnalytics,
  IconListDetails,
} from '@tabler/icons-react'
import { useQuery } from '@tanstack/react-query'
import { isVelinError, messageOf, projectStatus } from '@velin/sdk'
import { parseRouteId } from '@velin/sdk/internal'
import { type ReactNode, useCallback, useMemo, useState } from 'react'
import { Link, Navigate, Outlet, useLocation, useParams } from 'react-router-dom'
import { useTranslate } from '../i18n/sentences.ts'
import { useActiveAlarms } from '../live/use-active-alarms.ts'
import { Spinner } from '../ui/Loaded.tsx'
import mark from '../ui/mark.svg'
import { Notice } from '../ui/Notice.tsx'
import { useReloadOnUpgrade } from '../ui/reload.ts'
import { credentialsOf, readStoredAdmin } from '../ui/stored-admin.ts'
import { AlarmBanner } from './AlarmBanner.tsx'
import { Frame, Sheet, UserMenu } from './Frame.tsx'
import classes from './runner.module.css'
import { client } from './session.ts'
import { useTexts } from './texts.ts'
import { useToneChoice } from './tone/choice.ts'
import { ToneControl } from './tone/ToneControl.tsx'
import { type Entrance, rereadInterval, useRereadOnBreak, type Visit } from './visit.ts'
import { useWall, useWallScreen } from './wall/use-wall.ts'
import { WallControls } from './wall/WallControls.tsx'

const aetTabs = [
  ['alarms', IconBell],
  ['events', IconListDetails],
  ['trends', IconChartLine],
] as const

function useOpenPage(): (typeof aetTabs)[number][0] | 'displays' {
  const { pathname } = useLocation()
  return aetTabs.find(([name]) => pathname.endsWith(name))?.[0] ?? 'displays'
}

function Tabs({ routeTo, display }: Pick<Visit, 'routeTo'> & { display: string }): ReactNode {
  const t = useTexts()
  const open = useOpenPage()
  return (
    <nav className={classes.tabs} aria-label={t.pages}>
      {[['displays', IconDeviceDesktopAnalytics] as const, ...aetTabs].map(([name, Icon]) => (
        <Link
          key={name}
          to={routeTo(name === 'displays' ? display : `/${name}`)}
          aria-current={name === open ? 'page' : undefined}
        >
          <Icon size={18} stroke={1.7} />
          {t[name]}
        </Link>
      ))}
    </nav>
  )
}

function Closed({ entrance, error }: { entrance: Entrance; error: unknown }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  return (
    <Sheet title={t.cannotOpen}>
      <Notice tone="error">{translate(messageOf(error))}</Notice>
      {entrance.readOnly ? (
        <Button component="a" href="/" variant="default">
          {t.toConsole}
        </Button>
      ) : (
        <Button component={Link} to="/projects" variant="default">
          {t.projects}
        </Button>
      )}
    </Sheet>
  )
}

function ProjectLayout({ entrance }: { entrance: Entrance }): ReactNode {
  const t = useTexts()
  const { api, home, readOnly } = entrance
  const { data, error } = useQuery({
    queryKey: [home, 'project'],
    queryFn: ({ signal }) => api.project({}, { signal }),
    refetchInterval: rereadInterval,
  })
  // A server that cannot be reached leaves the plant on screen, marked as out of date. A refusal does not.
  const isRefused = isVelinError(error, 'forbidden', 'unauthenticated', 'not-found')
  const project = isRefused ? undefined : data
  // An admin who only looks could not acknowledge a tone away.
  const maySound = !!project?.rights.aet && !readOnly
  const whileHidden = useToneChoice() !== null && maySound
  const alarms = useActiveAlarms(project?.rights.aet ? home : null, api, { whileHidden })
  useRereadOnBreak(alarms.connection)
  useReloadOnUpgrade()
  const wall = useWall()
  useWallScreen(wall)
  const routeTo = useCallback((page: string) => home + page + wall.search, [home, wall.search])
  const [headerSlot, setHeaderSlot] = useState<HTMLElement | null>(null)
  const isWall = useOpenPage() === 'displays' && wall.isOn
  // Among hundreds, whoever looks at the alarms must find their display again.
  const { displayId } = useParams()
  const [lastId, setLastId] = useState(displayId)
  if (displayId !== undefined && displayId !== lastId) setLastId(displayId)

  const menu = !readOnly && <UserMenu name={project?.user.name} />
  if (!project) {
    return (
      <Frame menu={menu}>
        {error ? <Closed entrance={entrance} error={error} /> : <Spinner />}
      </Frame>
    )
  }

  const visit: Visit = { ...entrance, project, alarms, wall, routeTo, headerSlot }
  const heading = (
    <div className={classes.heading}>
      <img src={mark} alt="Velin" width={26} height={26} />
      <Text span fw={650} fz="lg" truncate>
        {project.name}
      </Text>
    </div>
  )
  const banners = (
    <>
      {readOnly && (
        <Notice tone="info" radius={0} py={6} flex="none">
          {t.viewingAs(project.user.username, project.level)}
        </Notice>
      )}
      {project.status === projectStatus.inEdit && (
        <Notice tone="warning" radius={0} py={6} flex="none">
          {t.inEdit}
        </Notice>
      )}
      {project.rights.aet && <AlarmBanner visit={visit} />}
    </>
  )
  const tone = maySound && <ToneControl alarms={alarms} />
  const display = lastId === undefined ? '' : `/display/${lastId}`
  const tabs = isWall ? (
    <div ref={setHeaderSlot} className={classes.slot} />
  ) : (
    project.rights.aet && <Tabs routeTo={routeTo} display={display} />
  )
  return (
    <Frame
      heading={heading}
      tabs={tabs}
      tone={tone}
      menu={isWall ? <WallControls onLeave={wall.leave} /> : menu}
      banners={banners}
      isWall={isWall}
    >
      <Outlet context={visit} />
    </Frame>
  )
}

/** One of the signed-in user's projects. */
export function OwnProject(): ReactNode {
  const id = parseRouteId(useParams().projectId)
  const api = useMemo(() => (id === null ? null : client.forProject(id).runner), [id])
  if (!api) return <Navigate replace to="/" />
  return <ProjectLayout key={id} entrance={{ api, home: `/project/${id}`, readOnly: false }} />
}

/** A project as one of its users gets it, read with the console's sign-in. */
export function ProjectAsUser(): ReactNode {
  const params = useParams()
  const [project, viewAs] = [parseRouteId(params.projectId), parseRouteId(params.userId)]
  const api = useMemo(() => {
    if (project === null || viewAs === null) return null
    const credentials = () => credentialsOf(readStoredAdmin())
    return client.with({ project, viewAs, credentials, onUnauthenticated: undefined }).runner
  }, [project, viewAs])
  if (!api) return <Navigate replace to="/" />
  const home = `/view-as/${project}/${viewAs}`
  return <ProjectLayout key={home} entrance={{ api, home, readOnly: true }} />
}

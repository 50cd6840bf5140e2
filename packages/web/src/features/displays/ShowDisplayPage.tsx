import { Badge, Box, Button } from '@mantine/core'
import { IconPencil } from '@tabler/icons-react'
import type { Display } from '@velin/sdk'
import { itemsOf } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useState } from 'react'
import { Link } from 'react-router-dom'
import {
  useProjectClient,
  useProjectId,
  useProjectQuery,
  useRouteId,
  useSupports,
} from '../../app/api.ts'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useWords } from '../../i18n/words.ts'
import { useActiveAlarms } from '../../live/use-active-alarms.ts'
import { type LiveValues, useLiveValues } from '../../live/use-live-values.ts'
import { alarmsByVariable } from '../../renderer/condition.ts'
import { DisplayView } from '../../renderer/DisplayView.tsx'
import { LivenessBadges, LostConnection } from '../../renderer/Liveness.tsx'
import { useTexts as useLinkTexts } from '../../renderer/links/texts.ts'
import { useTexts as useRendererTexts } from '../../renderer/texts.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { variablesOfItems } from './model/bindings.ts'
import { useBackground, useMissingVariables } from './queries.ts'
import { useTexts } from './texts.ts'
import { useLinks } from './use-links.ts'

interface ShownProps {
  display: Display
  values: LiveValues | undefined
  enlarged: boolean
}

function Shown({ display, values, enlarged }: ShownProps): ReactNode {
  const linkTexts = useLinkTexts()
  const api = useProjectClient()
  const key = `project ${useProjectId()}`
  const hasValues = useSupports('values.watch')
  const hasTrends = useSupports('trends.read')
  const trends = useMemo(() => ({ key, read: api.trends.read }), [key, api])
  const hasAlarms = useSupports('alarms.watch')
  const followed = useActiveAlarms(hasAlarms ? key : null, api.alarms)
  const active = followed.data
  const { destinations, broken } = useLinks(display, hasAlarms ? followed : undefined)
  const alarms = useMemo(() => active && alarmsByVariable(active), [active])
  // Where there is a stream of values, it tells which variables are missing.
  const missing = useMissingVariables(
    useMemo(
      () => (hasValues === false ? variablesOfItems(itemsOf(display.elements)) : []),
      [hasValues, display],
    ),
  )
  return (
    <>
      {broken.length > 0 && <Notice tone="warning">{linkTexts.broken(broken)}</Notice>}
      <Box h="calc(100dvh - 200px)" mih={320}>
        <DisplayView
          display={display}
          background={useBackground(display.background)}
          plant={{ values, alarms, missing }}
          trends={hasTrends ? trends : undefined}
          enlarged={enlarged}
          destinations={destinations}
        />
      </Box>
    </>
  )
}

export default function ShowDisplayPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const { actualSize, fit } = useRendererTexts()
  const api = useProjectClient()
  const projectId = useProjectId()
  const id = useRouteId('displayId')
  const [enlarged, setEnlarged] = useState(false)
  const query = useProjectQuery(
    ['display', id, 'shown'],
    (client, request) => client.displays.show({ id }, request),
    // The stream follows an edit of the display, and would leave the old elements without values.
    { refetchInterval: 10_000 },
  )
  const display = query.data
  const hasValues = useSupports('values.watch')
  const stream = useLiveValues(hasValues && display ? `${id} ${display.version}` : null, (signal) =>
    api.values.watch({ display: id, heard: true, limits: true }, { signal }),
  )

  const badges = display && (
    <>
      {!display.active && <Badge color="gray">{words.inactive}</Badge>}
      {hasValues && <LivenessBadges stream={stream} />}
      {hasValues === false && <Badge color="gray">{t.noLiveValues}</Badge>}
    </>
  )
  const buttons = display && (
    <>
      <Button variant="default" onClick={() => setEnlarged(!enlarged)}>
        {enlarged ? fit : actualSize}
      </Button>
      <Button
        component={Link}
        to={`/project/${projectId}/display/edit/${id}`}
        leftSection={<IconPencil size={16} />}
      >
        {words.edit}
      </Button>
    </>
  )
  const title = display?.title || display?.name || t.display
  return (
    <ProjectPage title={title} badge={badges} actions={buttons} width="full">
      <LostConnection stream={stream} />
      <Loaded query={query}>
        {(shown) => <Shown display={shown} values={stream.data} enlarged={enlarged} />}
      </Loaded>
    </ProjectPage>
  )
}

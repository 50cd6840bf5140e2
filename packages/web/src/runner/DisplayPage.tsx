import { Box, Center, Text } from '@mantine/core'
import { useMediaQuery } from '@mantine/hooks'
import { IconArrowsMaximize, IconArrowsMinimize } from '@tabler/icons-react'
import { useQuery } from '@tanstack/react-query'
import type { DisplayElement, DisplaySummary } from '@velin/sdk'
import { parseRouteId } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useState } from 'react'
import { Link, Navigate, useParams } from 'react-router-dom'
import { useLiveValues } from '../live/use-live-values.ts'
import { alarmsByVariable } from '../renderer/condition.ts'
import { DisplayView } from '../renderer/DisplayView.tsx'
import { canvasSize } from '../renderer/geometry.ts'
import { LivenessBadges, LostConnection } from '../renderer/Liveness.tsx'
import { useTexts as useRendererTexts } from '../renderer/texts.ts'
import { useImage } from '../renderer/use-image.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { CommandDialog } from './commands/CommandDialog.tsx'
import { FlashMenu } from './commands/FlashMenu.tsx'
import { PageTitle, Sheet } from './Frame.tsx'
import { Readout } from './Readout.tsx'
import classes from './runner.module.css'
import { useTexts } from './texts.ts'
import { rereadInterval, useRereadOnBreak, useVisit } from './visit.ts'

const titleOf = ({ title, name }: DisplaySummary): string => title || name

/** Kept in view when it is drawn, as a row of tabs may be wider than a phone. */
const reveal = (tab: HTMLElement | null): void =>
  void tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' })

function DisplayTabs({ all, openId }: { all: DisplaySummary[]; openId?: number }): ReactNode {
  const t = useTexts()
  const { home } = useVisit()
  return (
    <nav className={classes.displays} aria-label={t.displays}>
      {all.map((each) => (
        <Link
          key={each.id}
          to={`${home}/display/${each.id}`}
          {...(each.id === openId && { 'aria-current': 'page', ref: reveal })}
        >
          {titleOf(each)}
        </Link>
      ))}
    </nav>
  )
}

function LiveDisplay({ open, all }: { open: DisplaySummary; all: DisplaySummary[] }): ReactNode {
  const { actualSize, fit } = useRendererTexts()
  const { api, home, project, alarms } = useVisit()
  const { id, version } = open
  const isPhone = useMediaQuery('(max-width: 699px)', undefined, { getInitialValueInEffect: false })
  const [enlarged, setEnlarged] = useState(false)
  const [command, setCommand] = useState<DisplayElement>()
  const display = useQuery({
    queryKey: [home, 'display', id, version],
    queryFn: ({ signal }) => api.display({ id }, { signal }),
    refetchInterval: ({ state }) => state.status === 'error' && rereadInterval,
  })
  const background = useImage([home, open.backgroundVersion], open.background, (request) =>
    api.background({ id }, request),
  )
  const stream = useLiveValues(`${id} ${version}`, (signal) =>
    api.watchValues({ display: id, heard: true }, { signal }),
  )
  useRereadOnBreak(stream.connection)
  const marked = useMemo(() => alarmsByVariable(alarms.data ?? []), [alarms.data])
  const trends = useMemo(() => ({ key: home, read: api.trends }), [home, api])

  const plant = { values: stream.data, alarms: marked }
  const onCommand = project.rights.commands && stream.connection === 'live' ? setCommand : undefined
  const { width, height } = canvasSize(open)
  const listsValues = isPhone && !enlarged

  return (
    <>
      <PageTitle hidden>{titleOf(open)}</PageTitle>
      <div className={classes.bar}>
        <DisplayTabs all={all} openId={id} />
        <LivenessBadges stream={stream} />
        <FlashMenu />
        <IconButton
          icon={enlarged ? IconArrowsMinimize : IconArrowsMaximize}
          label={enlarged ? fit : actualSize}
          onClick={() => setEnlarged(!enlarged)}
        />
      </div>
      <div className={classes.warning}>
        <LostConnection stream={stream} />
      </div>
      <Loaded query={display}>
        {(shown) => (
          <>
            <Box
              className={classes.picture}
              data-down={stream.connection === 'lost' || undefined}
              style={listsValues ? { flex: 'none', aspectRatio: width / height } : undefined}
            >
              <DisplayView
                display={shown}
                background={background}
                plant={plant}
                trends={project.rights.aet ? trends : undefined}
                enlarged={enlarged}
                // On a phone they would be too small to hit, and the list has them full size.
                onCommand={listsValues ? undefined : onCommand}
              />
            </Box>
            {listsValues && (
              <Readout elements={shown.elements} plant={plant} onCommand={onCommand} />
            )}
          </>
        )}
      </Loaded>
      {command && (
        <CommandDialog
          element={command}
          plant={plant}
          isCutOff={stream.connection !== 'live'}
          onClose={() => setCommand(undefined)}
        />
      )}
    </>
  )
}

/**
 * The display in the address, which is at first the user's first one. No other ever takes its place
 * by itself, since the next may be a twin machine with the same buttons.
 */
export function DisplayPage(): ReactNode {
  const t = useTexts()
  const { api, home } = useVisit()
  const { displayId } = useParams()
  const displays = useQuery({
    queryKey: [home, 'displays'],
    queryFn: ({ signal }) => api.displays({}, { signal }),
    refetchInterval: rereadInterval,
  })
  return (
    <Loaded query={displays}>
      {(all) => {
        const open = all.find(({ id }) => id === parseRouteId(displayId))
        if (open) return <LiveDisplay key={open.id} open={open} all={all} />
        if (displayId !== undefined) {
          return (
            <>
              <div className={classes.bar}>
                <DisplayTabs all={all} />
              </div>
              <Sheet title={t.displayGone}>
                <Text role="alert">{t.displayGoneHint}</Text>
              </Sheet>
            </>
          )
        }
        if (all[0]) return <Navigate replace to={`${home}/display/${all[0].id}`} />
        return (
          <Center flex={1} c="dimmed" ta="center">
            <PageTitle hidden>{t.displays}</PageTitle>
            {t.noDisplays}
          </Center>
        )
      }}
    </Loaded>
  )
}

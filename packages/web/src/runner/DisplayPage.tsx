import { Center, Text } from '@mantine/core'
import { IconArrowsMaximize, IconArrowsMinimize, IconMaximize } from '@tabler/icons-react'
import type { DisplaySummary } from '@velin/sdk'
import { parseRouteId } from '@velin/sdk/internal'
import { type ReactNode, useState } from 'react'
import { createPortal } from 'react-dom'
import { Navigate, useParams } from 'react-router-dom'
import { useLiveValues } from '../live/use-live-values.ts'
import { LivenessBadges, LostConnection } from '../renderer/Liveness.tsx'
import { useTexts as useRendererTexts } from '../renderer/texts.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { FlashMenu } from './commands/FlashMenu.tsx'
import { PageTitle, Sheet } from './Frame.tsx'
import { LiveDisplay } from './LiveDisplay.tsx'
import classes from './runner.module.css'
import { titleOf } from './switcher/entries.ts'
import { Switcher } from './switcher/Switcher.tsx'
import { useTexts } from './texts.ts'
import { useConfigured } from './use-configured.ts'
import { useRereadOnBreak, useVisit } from './visit.ts'
import { useTexts as useWallTexts } from './wall/texts.ts'

interface ChosenProps {
  all: DisplaySummary[]
  /** None when the address names a display that is not among them. */
  open: DisplaySummary | undefined
}

/** The bar outlasts a change of display, and keeps the focus. What can send a command does not. */
function Chosen({ all, open }: ChosenProps): ReactNode {
  const t = useTexts()
  const wallTexts = useWallTexts()
  const { actualSize, fit } = useRendererTexts()
  const { api, wall, headerSlot } = useVisit()
  const [enlargedId, setEnlargedId] = useState<number>()
  const enlarged = enlargedId === open?.id && !wall.isOn
  const stream = useLiveValues(open ? `${open.id} ${open.version}` : null, (signal) =>
    api.watchValues({ display: open?.id, heard: true, limits: true }, { signal }),
  )
  useRereadOnBreak(stream.connection)

  const bar = (
    <div className={classes.bar}>
      <Switcher all={all} open={open} />
      {open && <LivenessBadges stream={stream} />}
      {open && !wall.isOn && (
        <>
          <FlashMenu key={open.id} />
          <IconButton
            icon={enlarged ? IconArrowsMinimize : IconArrowsMaximize}
            label={enlarged ? fit : actualSize}
            onClick={() => setEnlargedId(enlarged ? undefined : open.id)}
          />
          <IconButton icon={IconMaximize} label={wallTexts.enter} onClick={wall.enter} />
        </>
      )}
    </div>
  )
  return (
    <>
      {open && <PageTitle hidden>{titleOf(open)}</PageTitle>}
      {headerSlot ? createPortal(bar, headerSlot) : bar}
      <div className={classes.warning}>
        <LostConnection stream={stream} />
      </div>
      {open ? (
        <LiveDisplay key={open.id} open={open} all={all} stream={stream} enlarged={enlarged} />
      ) : (
        <Sheet title={t.displayGone}>
          <Text role="alert">{t.displayGoneHint}</Text>
        </Sheet>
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
  const { api, routeTo } = useVisit()
  const { displayId } = useParams()
  const displays = useConfigured(['displays'], (request) => api.displays({}, request))
  return (
    <Loaded query={displays}>
      {(all) => {
        if (displayId !== undefined) {
          return <Chosen all={all} open={all.find(({ id }) => id === parseRouteId(displayId))} />
        }
        if (all[0]) return <Navigate replace to={routeTo(`/display/${all[0].id}`)} />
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

import { Box } from '@mantine/core'
import { useMediaQuery } from '@mantine/hooks'
import type { DisplayElement, DisplaySummary } from '@velin/sdk'
import { boxOf, type Item, itemsOf, linksOfDisplay } from '@velin/sdk/internal'
import { type ReactNode, useCallback, useMemo, useState } from 'react'
import type { ValueStream } from '../live/use-live-values.ts'
import { alarmsByVariable } from '../renderer/condition.ts'
import { DisplayView } from '../renderer/DisplayView.tsx'
import { canvasSize } from '../renderer/geometry.ts'
import { useDestinations } from '../renderer/links/use-destinations.ts'
import { useImage } from '../renderer/use-image.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { CommandDialog } from './commands/CommandDialog.tsx'
import { isWithdrawn } from './commands/offers.ts'
import { Panel } from './panel/Panel.tsx'
import { Readout } from './Readout.tsx'
import classes from './runner.module.css'
import { useConfigured } from './use-configured.ts'
import { useDisplayMap } from './use-display-map.ts'
import { useVisit } from './visit.ts'

interface LiveDisplayProps {
  open: DisplaySummary
  all: DisplaySummary[]
  stream: ValueStream
  enlarged: boolean
}

/** One display with its panel and its dialog. Key it by the display, so that neither outlives it. */
export function LiveDisplay({ open, all, stream, enlarged }: LiveDisplayProps): ReactNode {
  const { api, home, project, alarms, wall, routeTo } = useVisit()
  const { id } = open
  const isPhone = useMediaQuery('(max-width: 699px)', undefined, { getInitialValueInEffect: false })
  const [command, setCommand] = useState<DisplayElement>()
  const [inspected, setInspected] = useState<Item>()
  const display = useConfigured(
    ['display', id, open.version],
    (request) => api.display({ id }, request),
    // An admin's save must neither blank a wall nor take the focus from a dialog.
    { keepsPrevious: true },
  )
  const background = useImage([home, open.backgroundVersion], open.background, (request) =>
    api.background({ id }, request),
  )
  const elements = display.data?.elements
  const items = useMemo(() => elements && itemsOf(elements), [elements])
  const names = useMemo(() => linksOfDisplay(elements ?? {}), [elements])
  const destinations = useDestinations({
    from: id,
    names,
    displays: all,
    map: useDisplayMap(project.rights.aet && names.length > 0).data,
    alarms: project.rights.aet ? alarms : undefined,
    routeOf: useCallback((target) => routeTo(`/display/${target}`), [routeTo]),
  })
  const marked = useMemo(() => alarmsByVariable(alarms.data ?? []), [alarms.data])
  const trends = useMemo(() => ({ key: home, read: api.trends }), [home, api])
  const plant = useMemo(() => ({ values: stream.data, alarms: marked }), [stream.data, marked])

  const onCommand = project.rights.commands && stream.connection === 'live' ? setCommand : undefined
  const { width, height } = canvasSize(open)
  const listsValues = isPhone && !enlarged && !wall.isOn
  const box = inspected && boxOf(inspected)
  const offer = { plant, destinations, onInspect: setInspected }

  return (
    <>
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
                items={items}
                background={background}
                trends={project.rights.aet ? trends : undefined}
                enlarged={enlarged}
                // On a phone they would be too small to hit, and the list has them full size.
                onCommand={listsValues ? undefined : onCommand}
                {...offer}
              />
              {inspected && box && items && (
                <Panel
                  key={inspected.id}
                  item={inspected}
                  items={items}
                  side={box.x + box.width / 2 > width * 0.6 ? 'left' : 'right'}
                  plant={plant}
                  stream={stream}
                  destinations={destinations}
                  onCommand={onCommand}
                  onClose={() => setInspected(undefined)}
                />
              )}
            </Box>
            {listsValues && items && <Readout items={items} onCommand={onCommand} {...offer} />}
          </>
        )}
      </Loaded>
      {command && (
        <CommandDialog
          element={command}
          plant={plant}
          isCutOff={stream.connection !== 'live' || !items}
          isWithdrawn={items !== undefined && isWithdrawn(command, items, plant)}
          onClose={() => setCommand(undefined)}
        />
      )}
    </>
  )
}

import { ActionIcon, Select } from '@mantine/core'
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react'
import type { Device } from '@velin/sdk'
import { devicesFor, displayFor, placeholderFaults, textsWithBraces } from '@velin/sdk/internal'
import { type KeyboardEvent, type ReactNode, useContext, useEffect, useMemo, useRef } from 'react'
import { useTranslate } from '../../../../i18n/sentences.ts'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { Notice } from '../../../../ui/Notice.tsx'
import { filterOptions } from '../../../../ui/search.ts'
import { EditedPattern } from '../../../patterns/edited-pattern.ts'
import { contentOf, type DisplayContent, type Draft } from '../../model/draft.ts'
import { useDevices } from '../../queries.ts'
import type { View } from '../use-view.ts'
import { LiveDisplay } from './LiveDisplay.tsx'
import classes from './preview.module.css'
import { useTexts } from './texts.ts'

interface InstanceProps {
  pattern: DisplayContent
  forEach: string
  all: Device[]
  view: View
}

const devicesListed = 100
const faultsShown = 3

/** A pattern as one of its devices will get it, filled in by the code that the server uses. */
function Instance({ pattern, forEach, all, view }: InstanceProps): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const devices = useMemo(() => devicesFor({ forEach }, all), [forEach, all])
  const chosen = devices.findIndex(({ shortname }) => shortname === view.instance)
  const place = Math.max(chosen, 0)
  const device = devices[place]
  const filled = useMemo(() => {
    if (!device) return undefined
    const texts = [...textsWithBraces(pattern)]
    const faults = new Set(texts.flatMap(([text]) => placeholderFaults(text, device)))
    const record = { ...pattern, id: 0, file: '', forEach, except: [], order: 0, orders: {} }
    return { display: displayFor(record, device), faults }
  }, [pattern, forEach, device])
  if (!device || !filled) return <Notice tone="warning">{t.noDevices(forEach)}</Notice>

  const stepper = (by: 1 | -1, label: string, icon: ReactNode): ReactNode => (
    <ActionIcon
      size={30}
      variant="default"
      aria-label={label}
      title={label}
      onClick={() => view.setInstance(devices.at((place + by) % devices.length)?.shortname)}
    >
      {icon}
    </ActionIcon>
  )
  return (
    <LiveDisplay
      display={filled.display}
      device={device.shortname}
      faults={[...filled.faults].slice(0, faultsShown).map((fault) => translate(fault))}
    >
      <Select
        size="xs"
        className={classes.instance}
        label={t.instance}
        searchable
        allowDeselect={false}
        limit={devicesListed}
        filter={filterOptions}
        nothingFoundMessage={t.noSuchDevice}
        data={devices.map(({ shortname, longname }) => ({
          value: shortname,
          label: longname && longname !== shortname ? `${shortname} · ${longname}` : shortname,
        }))}
        value={device.shortname}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={(shortname) => view.setInstance(shortname ?? undefined)}
      />
      {stepper(-1, t.previous, <IconChevronLeft size={16} />)}
      {stepper(1, t.next, <IconChevronRight size={16} />)}
    </LiveDisplay>
  )
}

/** The draft as its users will see it, in the stage's place. */
export function Preview({ draft, view }: { draft: Draft; view: View }): ReactNode {
  const t = useTexts()
  const forEach = useContext(EditedPattern)?.forEach
  const devices = useDevices(forEach !== undefined)
  const content = useMemo(() => contentOf(draft), [draft])
  const section = useRef<HTMLElement>(null)
  useEffect(() => section.current?.focus({ preventScroll: true }), [])

  function leaveByKey(event: KeyboardEvent): void {
    const isLeaving = event.key === 'Escape' || event.key.toUpperCase() === 'E'
    if (isLeaving && !(event.target instanceof HTMLInputElement)) view.setPreviewing(false)
  }

  return (
    <section
      ref={section}
      className={classes.preview}
      aria-label={t.preview}
      tabIndex={-1}
      onKeyDown={leaveByKey}
    >
      {forEach === undefined ? (
        <LiveDisplay display={content} faults={[]}>
          <b>{t.preview}</b>
        </LiveDisplay>
      ) : (
        <Loaded query={devices}>
          {(all) => <Instance pattern={content} forEach={forEach} all={all} view={view} />}
        </Loaded>
      )}
    </section>
  )
}

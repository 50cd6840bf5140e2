import { useWindowEvent } from '@mantine/hooks'
import { IconChevronLeft, IconChevronRight, IconSearch } from '@tabler/icons-react'
import type { DisplaySummary } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import { StandingMark, useStandingText } from '../../renderer/links/StandingMark.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { useTexts as useRunnerTexts } from '../texts.ts'
import { useVisit } from '../visit.ts'
import { type Entry, titleOf } from './entries.ts'
import { FindDialog } from './FindDialog.tsx'
import classes from './switcher.module.css'
import { useTexts } from './texts.ts'
import { useEntries } from './use-entries.ts'

interface SwitcherProps {
  all: DisplaySummary[]
  open: DisplaySummary | undefined
}

/** So few are quicker to reach as tabs than by a search. */
const mostTabs = 6

/** Kept in view when it is drawn, as a row of tabs may be wider than a phone. */
const reveal = (tab: HTMLElement | null): void =>
  void tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' })

function Tab({ entry, isOpen }: { entry: Entry; isOpen: boolean }): ReactNode {
  const { routeTo } = useVisit()
  return (
    <Link
      className={classes.tab}
      to={routeTo(`/display/${entry.id}`)}
      aria-label={titleOf(entry)}
      aria-description={useStandingText()(entry.standing) || undefined}
      {...(isOpen && { 'aria-current': 'page', ref: reveal })}
    >
      {titleOf(entry)}
      {/* Its room is kept, so that an alarm moves no tab from under a finger. */}
      <i>
        <StandingMark standing={entry.standing} isCounted={false} />
      </i>
    </Link>
  )
}

const isBusy = ({ target }: KeyboardEvent): boolean =>
  document.querySelector('[aria-modal=true]') !== null ||
  (target instanceof Element && target.closest('input, textarea, [role=menu]') !== null)

/** Names the open display, and leads to the others. */
export function Switcher({ all, open }: SwitcherProps): ReactNode {
  const t = useTexts()
  const runnerTexts = useRunnerTexts()
  const { routeTo, wall, project } = useVisit()
  const navigate = useNavigate()
  const [isFinding, setFinding] = useState(false)
  const [labels, setLabels] = useState<string[]>([])
  const hasTabs = all.length <= mostTabs && !wall.isOn
  const { entries, isBare } = useEntries(all, isFinding ? 'list' : hasTabs ? 'tabs' : undefined)
  const at = all.findIndex(({ id }) => id === open?.id)

  function step(by: 1 | -1): void {
    const next = all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length)
    if (next && next.id !== open?.id) void navigate(routeTo(`/display/${next.id}`))
  }

  useWindowEvent('keydown', (event) => {
    const { key, shiftKey, altKey, repeat } = event
    const hasControl = event.ctrlKey || event.metaKey
    const finds = hasControl ? key === 'k' : key === '/'
    const by = shiftKey && !hasControl && !altKey && { ArrowLeft: -1, ArrowRight: 1 }[key]
    if ((!finds && !by) || isBusy(event)) return
    event.preventDefault()
    if (finds) setFinding(true)
    else if (!repeat) step(by === 1 ? 1 : -1)
  })

  return (
    <>
      <nav
        className={classes.switcher}
        aria-label={runnerTexts.displays}
        data-tabs={hasTabs || undefined}
        data-aet={project.rights.aet || undefined}
      >
        {hasTabs &&
          entries.map((entry) => (
            <Tab key={entry.id} entry={entry} isOpen={entry.id === open?.id} />
          ))}
        {!hasTabs && (
          <>
            <IconButton icon={IconChevronLeft} label={t.previous} onClick={() => step(-1)} />
            <IconButton icon={IconChevronRight} label={t.next} onClick={() => step(1)} />
            <button
              type="button"
              className={`mantine-focus-auto ${classes.title}`}
              title={t.findHint}
              aria-haspopup="dialog"
              onClick={() => setFinding(true)}
            >
              <b>{open ? titleOf(open) : t.find}</b>
              {open && <small>{t.place(at + 1, all.length)}</small>}
              <IconSearch size={16} aria-label={open && t.find} role={open && 'img'} />
            </button>
          </>
        )}
      </nav>
      {isFinding && (
        <FindDialog
          entries={entries}
          openId={open?.id}
          isBare={isBare}
          labels={labels}
          onLabels={setLabels}
          onClose={() => setFinding(false)}
        />
      )}
    </>
  )
}

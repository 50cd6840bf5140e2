import { Badge, Button, CloseButton } from '@mantine/core'
import { type DisplayElement, nameKey } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { type ReactNode, useEffect, useEffectEvent, useId, useMemo, useRef } from 'react'
import { Link } from 'react-router-dom'
import { useWords } from '../../i18n/words.ts'
import type { ValueStream } from '../../live/use-live-values.ts'
import { conditionOf, type Plant } from '../../renderer/condition.ts'
import { type Destinations, linkKeyOf, nameOf, subjectsOf } from '../../renderer/links/presses.ts'
import { StandingMark } from '../../renderer/links/StandingMark.tsx'
import { useTexts as useLinkTexts } from '../../renderer/links/texts.ts'
import { useTexts as useRendererTexts } from '../../renderer/texts.ts'
import { Notice } from '../../ui/Notice.tsx'
import { isOffered } from '../commands/offers.ts'
import { useTexts as useRunnerTexts } from '../texts.ts'
import { useVisit } from '../visit.ts'
import { commandsFor } from './equipment.ts'
import { PanelAlarms } from './PanelAlarms.tsx'
import { PanelTrend } from './PanelTrend.tsx'
import { PanelLimits, PanelValues } from './PanelValues.tsx'
import classes from './panel.module.css'
import { useTexts } from './texts.ts'
import { useStateWords } from './use-state-words.ts'

interface PartsProps {
  item: Item
  items: readonly Item[]
  plant: Plant
  stream: ValueStream
  destinations: Destinations | undefined
  /** None while commands are locked. */
  onCommand?(element: DisplayElement): void
}

const mostVariables = 6

function Commands({ item, items, plant, stream, onCommand }: PartsProps): ReactNode {
  const t = useRunnerTexts()
  const own = useMemo(() => commandsFor(item, items), [item, items])
  const offered = own.filter((command) => isOffered(command, plant))
  if (offered.length === 0) return null
  return (
    <section aria-label={t.commands}>
      <div className={classes.commands}>
        {offered.map((command) => (
          <div key={command.id}>
            <Button
              fullWidth
              variant="default"
              disabled={!onCommand}
              aria-description={command.element.variable}
              onClick={() => onCommand?.(command.element)}
            >
              {nameOf(command)}
            </Button>
            {/* A group may hold the Start of two pumps. */}
            <small>{command.element.variable}</small>
          </div>
        ))}
      </div>
      {stream.connection === 'lost' && <Notice tone="error">{t.locked.lost}</Notice>}
    </section>
  )
}

function Parts(props: PartsProps): ReactNode {
  const { item, plant, stream, destinations } = props
  const { open } = useLinkTexts()
  const { flaw: flaws } = useRendererTexts()
  const { rights } = useVisit().project
  const subjects = useMemo(() => subjectsOf(item), [item])
  const variables = subjects.slice(0, mostVariables)
  const destination = destinations?.get(linkKeyOf(item) ?? '')
  const { flaw } = conditionOf(item, plant)
  return (
    <>
      <PanelValues
        element={item.element}
        variables={variables}
        leftOut={subjects.length - variables.length}
        stream={stream}
      />
      {flaw && <Notice tone="warning">{flaws[flaw]}</Notice>}
      {rights.commands && <Commands {...props} />}
      {rights.aet && <PanelAlarms item={item} />}
      {rights.aet && <PanelTrend name={nameOf(item)} variables={variables} />}
      <PanelLimits live={stream.data?.get(nameKey(item.element.variable ?? ''))} />
      {destination && (
        <section>
          <Button
            component={Link}
            to={destination.to}
            variant="light"
            rightSection={<StandingMark standing={destination.standing} />}
          >
            {open(destination.title)}
          </Button>
        </section>
      )}
    </>
  )
}

interface PanelProps extends PartsProps {
  /** The one that leaves its element in sight. */
  side: 'left' | 'right'
  onClose(): void
}

/**
 * The details of a value or a symbol, as `item` was when it was pressed. It is not modal, so that
 * the alarm banner and the rest of the plant stay within reach.
 */
export function Panel({ item: pressed, side, onClose, ...parts }: PanelProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const titleId = useId()
  const panel = useRef<HTMLElement>(null)
  // One that has been bound to something else is other equipment, whatever its id.
  const item = useMemo(() => {
    const subjectsKey = (one: Item): string => nameKey(subjectsOf(one).join('\n'))
    const present = parts.items.find(({ id }) => id === pressed.id)
    return present && subjectsKey(present) === subjectsKey(pressed) ? present : undefined
  }, [parts.items, pressed])
  const condition = item ? conditionOf(item, parts.plant) : {}
  const isThere = item && !condition.hidden
  const { state, fault } = useStateWords(item ?? pressed, condition)

  const onKeyDown = useEffectEvent(({ key }: KeyboardEvent) => {
    const isCovered = document.querySelector('[aria-modal=true], [role=menu]')
    if (key === 'Escape' && !isCovered) onClose()
  })
  useEffect(() => {
    const opener = document.activeElement
    const listening = new AbortController()
    addEventListener('keydown', (event) => onKeyDown(event), {
      signal: listening.signal,
      capture: true,
    })
    panel.current?.focus({ preventScroll: true })
    return () => {
      listening.abort()
      const isDropped = document.activeElement === document.body
      if (isDropped && opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    }
  }, [])

  return (
    <section
      ref={panel}
      role="dialog"
      tabIndex={-1}
      className={classes.panel}
      data-side={side}
      aria-labelledby={titleId}
    >
      <header>
        <h2 id={titleId}>{nameOf(item ?? pressed)}</h2>
        {isThere && fault && <Badge color="red">{fault}</Badge>}
        {isThere && state && <Badge color="gray">{state}</Badge>}
        <CloseButton size="lg" aria-label={words.close} onClick={onClose} />
      </header>
      <div className={classes.parts}>
        {isThere ? (
          <Parts item={item} {...parts} />
        ) : (
          <section>
            <Notice tone="warning">{t.gone}</Notice>
          </section>
        )}
      </div>
    </section>
  )
}

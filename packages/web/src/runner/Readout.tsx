import { Badge, Button, Text } from '@mantine/core'
import { IconChevronRight } from '@tabler/icons-react'
import type { DisplayElement } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { type ReactNode, useMemo } from 'react'
import { Link } from 'react-router-dom'
import { useLanguage } from '../i18n/language.ts'
import { PriorityMark } from '../live/PriorityMark.tsx'
import { conditionOf, type Plant } from '../renderer/condition.ts'
import {
  type Destinations,
  hasDetails,
  isCommand,
  linkKeyOf,
  nameOf,
  subjectsOf,
} from '../renderer/links/presses.ts'
import { StandingMark } from '../renderer/links/StandingMark.tsx'
import { useTexts as useRendererTexts } from '../renderer/texts.ts'
import { captionOf, valueText } from '../renderer/value-text.ts'
import { ambiguousCaptions, isOffered } from './commands/offers.ts'
import { useStateWords } from './panel/use-state-words.ts'
import classes from './readout.module.css'
import { useTexts } from './texts.ts'

interface ReadoutProps {
  items: readonly Item[]
  plant: Plant
  destinations: Destinations | undefined
  onCommand?(element: DisplayElement): void
  onInspect(item: Item): void
}

/** Nobody scrolls further on a phone, and the picture has the rest. */
const mostRows = 200
/** An overview is there for its links, so it may have more of them. */
const mostLinks = 1000

/** A text that comes and goes by an expression is a message, which a phone must not miss. */
const isMessage = (item: Item): boolean =>
  !!item.element.visibleWhen && !!captionOf(item.element) && !isCommand(item)

type RowProps = Pick<ReadoutProps, 'plant' | 'onInspect'> & { item: Item }

function Row({ item, plant, onInspect }: RowProps): ReactNode {
  const t = useTexts()
  const marks = useRendererTexts()
  const locale = useLanguage()
  const condition = conditionOf(item, plant)
  const { live, doubt, alarm } = condition
  const { state, fault } = useStateWords(item, condition)
  const showsNumber = item.element.variable && !(state && live?.type === 'BOOL')
  const [variable] = subjectsOf(item)
  const name = nameOf(item)
  const cells = (
    <>
      <span>
        {name}
        {name !== variable && <small>{variable}</small>}
      </span>
      <PriorityMark priority={alarm?.priority} compact />
      {alarm && !fault && (
        <Badge color="red" variant="filled">
          {marks.alarm}
        </Badge>
      )}
      {fault && (
        <Badge color="red" variant={alarm && 'filled'}>
          {fault}
        </Badge>
      )}
      {doubt && <Badge color="violet">{t.doubt[doubt]}</Badge>}
      {state && <b>{state}</b>}
      {showsNumber && (
        <b data-stale={live?.quality === 'stale' || undefined}>
          {valueText(item.element, live, locale)}
        </b>
      )}
    </>
  )
  return (
    <li>
      {hasDetails(item) ? (
        <button type="button" aria-haspopup="dialog" onClick={() => onInspect(item)}>
          {cells}
        </button>
      ) : (
        <div>{cells}</div>
      )}
    </li>
  )
}

/** A display's commands, links and values as lists, for a screen too small for the picture. */
export function Readout(props: ReadoutProps): ReactNode {
  const { items, plant, destinations, onCommand, onInspect } = props
  const t = useTexts()
  const sorted = useMemo(
    () => ({
      commands: items.filter(isCommand),
      ambiguous: ambiguousCaptions(items.filter(isCommand)),
      links: items.filter(linkKeyOf),
      values: [
        ...items.filter((item) => isMessage(item) && !hasDetails(item)),
        ...items.filter(hasDetails),
      ],
    }),
    [items],
  )
  const isShown = (item: Item): boolean =>
    !item.element.visibleWhen || !conditionOf(item, plant).hidden
  const commands = onCommand ? sorted.commands.filter((item) => isOffered(item, plant)) : []
  const values = sorted.values.filter(isShown)
  const keys = new Set(sorted.links.filter(isShown).map(linkKeyOf))
  const links = [...keys].flatMap((key) => destinations?.get(key ?? '') ?? [])
  const leftOut =
    commands.slice(mostRows).length + values.slice(mostRows).length + links.slice(mostLinks).length
  return (
    <div className={classes.readout}>
      {commands.length > 0 && (
        <section aria-label={t.commands} className={classes.commands}>
          {commands.slice(0, mostRows).map((item) => (
            <Button key={item.id} variant="default" onClick={() => onCommand?.(item.element)}>
              <span>
                {captionOf(item.element) || item.element.variable}
                {sorted.ambiguous.has(captionOf(item.element)) && (
                  <small>{item.element.variable}</small>
                )}
              </span>
            </Button>
          ))}
        </section>
      )}
      {links.length > 0 && (
        <ul aria-label={t.links}>
          {links.slice(0, mostLinks).map(({ to, title, standing }) => (
            <li key={to}>
              <Link to={to}>
                <span>{title}</span>
                <StandingMark standing={standing} />
                <IconChevronRight size={18} />
              </Link>
            </li>
          ))}
        </ul>
      )}
      {values.length > 0 && (
        <ul aria-label={t.values}>
          {values.slice(0, mostRows).map((item) => (
            <Row key={item.id} item={item} plant={plant} onInspect={onInspect} />
          ))}
        </ul>
      )}
      {leftOut > 0 && <Text c="dimmed">{t.moreInPicture(leftOut)}</Text>}
    </div>
  )
}

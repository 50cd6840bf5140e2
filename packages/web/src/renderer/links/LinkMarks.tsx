import { IconChevronRight, IconInfoSmall } from '@tabler/icons-react'
import type { Item, Point, Size } from '@velin/sdk/internal'
import { memo, type ReactNode, useMemo } from 'react'
import { useHref } from 'react-router-dom'
import { conditionOf, type Plant } from '../condition.ts'
import classes from './links.module.css'
import {
  type Destination,
  type Destinations,
  hasDetails,
  isCommand,
  type Linked,
  markedLinks,
  nameOf,
} from './presses.ts'
import { StandingMark, useStandingText } from './StandingMark.tsx'
import { useTexts } from './texts.ts'

interface MarkProps extends Destination {
  linked: Linked
  size: Size
  onInspect?(item: Item): void
}

/** In the display's pixels. */
const markHeight = 20
const widestMark = 80
const inset = 6
/** An element that is at least this large has the mark inside its corner, and not astride it. */
const roomy = { width: 140, height: 72 }

/** Where a mark's right end is, at half its height. It keeps clear of the element's own marks. */
function anchorOf({ item, box }: Linked): Point {
  const half = markHeight / 2
  const [from, to] = item.route?.slice(Math.floor(item.route.length / 2) - 1) ?? []
  if (from && to) return { x: (from.x + to.x) / 2 + half, y: (from.y + to.y) / 2 + markHeight }
  const [right, bottom] = [box.x + box.width, box.y + box.height]
  // The sign of a fault has the bottom right.
  if (item.element.faultWhen) return { x: Math.max(box.x + half, widestMark), y: bottom }
  // It must not cover a reading, even when an alarm has widened it.
  if (hasDetails(item)) return { x: right + half, y: bottom + half - 2 }
  if (box.width >= roomy.width && box.height >= roomy.height) {
    return { x: right - inset, y: bottom - inset - half }
  }
  if (box.height > 2 * markHeight) return { x: right + half, y: bottom }
  const fitsInside = box.width >= roomy.width && !isCommand(item)
  return { x: fitsInside ? right - inset : right + half, y: bottom - box.height / 2 }
}

/** The top right corner of the mark, which stays on the canvas. */
function cornerOf(linked: Linked, canvas: Size): { right: number; top: number } {
  const { x, y } = anchorOf(linked)
  return {
    right: Math.max(canvas.width - x, 0),
    top: Math.max(Math.min(y - markHeight / 2, canvas.height - markHeight), 0),
  }
}

const Mark = memo(function Mark(props: MarkProps): ReactNode {
  const { linked, size, title, to, standing, onInspect } = props
  const { item } = linked
  const t = useTexts()
  const told = useStandingText()(standing)
  const details = t.details(nameOf(item))
  return (
    <div className={classes.corner} style={cornerOf(linked, size)}>
      {onInspect && hasDetails(item) && (
        <button type="button" aria-label={details} title={details} onClick={() => onInspect(item)}>
          <IconInfoSmall size={24} />
        </button>
      )}
      <a
        href={useHref(to)}
        aria-label={t.open(title)}
        aria-description={told || undefined}
        title={[t.open(title), told].join('\n').trim()}
      >
        <StandingMark standing={standing} />
        <IconChevronRight size={14} stroke={2.4} aria-hidden />
      </a>
    </div>
  )
})

interface LinkMarksProps {
  items: readonly Item[]
  destinations: Destinations
  plant: Plant
  size: Size
  scale: number
  onInspect?(item: Item): void
}

/**
 * A mark for each link. They lie over all elements, so that nothing can cover an alarm, and are
 * what the keyboard reaches.
 */
export function LinkMarks(props: LinkMarksProps): ReactNode {
  const { items, destinations, plant, size, scale, onInspect } = props
  const links = useMemo(() => markedLinks(items), [items])
  return (
    <div className={classes.marks} style={{ ...size, transform: `scale(${scale})` }}>
      {links.map((linked) => {
        const { item, key, box } = linked
        const destination = destinations.get(key)
        const isOff = box.x >= size.width || box.y >= size.height
        const isHidden = item.element.visibleWhen && conditionOf(item, plant).hidden
        if (!destination || isOff || isHidden) return null
        return (
          <Mark key={item.id} linked={linked} size={size} onInspect={onInspect} {...destination} />
        )
      })}
    </div>
  )
}

import type { WatchedValue } from '@velin/sdk'
import { type Item, type ItemKind, isLaterKind } from '@velin/sdk/internal'
import { type HTMLAttributes, memo, type ReactNode } from 'react'
import { type Condition, verdictIn } from './condition.ts'
import type { Draw, Drawing } from './drawing.ts'
import { elementStyle } from './element-style.ts'
import { bar } from './elements/bar.tsx'
import { command } from './elements/command.tsx'
import { dial } from './elements/dial.tsx'
import { graph } from './elements/graph.tsx'
import { label } from './elements/label.tsx'
import { line } from './elements/line.tsx'
import { pipe } from './elements/pipe.tsx'
import { rectangle } from './elements/rectangle.tsx'
import { sparkline } from './elements/sparkline.tsx'
import { symbol } from './elements/symbol.tsx'
import { textBox } from './elements/text-box.tsx'
import marks from './marks.module.css'
import classes from './renderer.module.css'
import { sampleText, valueText } from './value-text.ts'

const drawers: { [Kind in ItemKind]: Draw<Kind> } = {
  rectangle,
  line,
  pipe,
  symbol,
  label,
  dial,
  bar,
  sparkline,
  textBox,
  command,
  graph,
}

function draw<Kind extends ItemKind>(kind: Kind, drawing: Drawing<Kind>): ReactNode {
  return drawers[kind](drawing)
}

interface ElementViewProps extends Condition, Pick<Drawing, 'designing' | 'trends' | 'onCommand'> {
  item: Item
  locale: string
  /** The condition in words, for those who cannot see its marks. */
  spoken?: string
  attributesOf?(item: Item): HTMLAttributes<HTMLElement> | undefined
}

/** A pump must not look as if it ran on the strength of a stale value. */
const isActive = (live: WatchedValue | undefined): boolean =>
  live?.quality === 'good' && Number(live.value) !== 0

/** One element. It is drawn again only when its own value or condition changes. */
export const ElementView = memo(function ElementView(props: ElementViewProps): ReactNode {
  const { item, live, doubt, alarm, colour, locale, spoken, designing, trends, onCommand } = props
  const { id, kind, element, route } = item
  // The first kinds keep the looks that they were released with, and say it in their tooltip.
  const isQuiet = props.quiet && !alarm && isLaterKind(kind)
  return draw(kind, {
    element,
    route,
    frame: (className) => ({
      ...props.attributesOf?.(item),
      className: className ? `${classes.element} ${className}` : classes.element,
      style: elementStyle(item, isActive(live), colour),
      'data-key': id,
      'data-kind': kind,
      'data-pinned': (designing && element.locked) || undefined,
      'data-doubt': doubt,
      'data-alarm': alarm?.state,
      'data-priority': alarm?.priority,
    }),
    spoken: spoken && (
      <>
        {isQuiet && <span className={marks.quiet} data-quiet />}
        <span className={classes.spoken}> ({spoken})</span>
      </>
    ),
    designing,
    live,
    doubt,
    alarm,
    holds: (key) => verdictIn(props, key),
    colour,
    locale,
    valueText: () => (designing ? sampleText(element) : valueText(element, live, locale)),
    trends,
    onCommand,
  })
})

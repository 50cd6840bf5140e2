import { parseColour } from '@velin/sdk'
import { usualThickness } from '@velin/sdk/internal'
import type { Draw } from '../drawing.ts'
import { inkStyle, type Style } from '../element-style.ts'
import { type Flow, flowOf } from '../flow.ts'
import {
  anchorOf,
  frameAt,
  headsAlong,
  jointsOf,
  pathOf,
  thicknessOf,
  viewBoxAt,
  withArrow,
} from '../route-shapes.ts'
import { valuePlace } from '../value-text.ts'
import classes from './route.module.css'

const words: Record<'en' | 'cs', Partial<Record<Flow, string>>> = {
  en: { forward: 'Pipe: flowing', back: 'Pipe: flowing backwards', still: 'Pipe: no flow' },
  cs: { forward: 'Potrubí: proudí', back: 'Potrubí: proudí zpět', still: 'Potrubí: neproudí' },
}

export const pipe: Draw<'pipe'> = (drawing) => {
  const { element, route = [], frame, spoken, designing, colour, locale, valueText } = drawing
  const flow = flowOf(drawing)
  const thickness = thicknessOf(element.thickness, usualThickness.pipe)
  const headLength = 5 + 1.4 * thickness
  // An arrow that was drawn for good must not contradict a flow that has turned round.
  const hasArrow = element.arrow && flow !== 'back'
  const [course, arrow] = hasArrow ? withArrow(route, headLength + 2) : [route, '']
  const path = pathOf(course, 4 + thickness)
  const isFlowing = flow === 'forward' || flow === 'back'
  // In the editor nothing flows, so the heads show the way in which it would.
  const isBound = designing && (element.variable || element.flowWhen)
  const way = flow === 'back' ? route.toReversed() : route
  const heads = isFlowing || isBound ? headsAlong(way, headLength) : ''
  const joints = jointsOf(route, thickness / 2 + 2.5)
  const anchor = anchorOf(route)
  const attributes = frameAt(frame(classes.route), anchor)
  const style: Style = {
    ...attributes.style,
    // The caption lies on the canvas, and not on the pipe's fill.
    '--ink': undefined,
    ...inkStyle(parseColour(element.frontColor)),
    '--thickness': `${thickness}px`,
    '--medium-colour': colour ?? parseColour(element.backColor),
  }
  const label = words[locale === 'cs' ? 'cs' : 'en'][flow]
  return (
    <div {...attributes} style={style} data-flow={flow}>
      <svg viewBox={viewBoxAt(anchor)} role="img" aria-label={label} aria-hidden={!label}>
        <path className={classes.wall} d={path} />
        <path className={classes.bore} d={path} />
        {(isFlowing || flow === 'doubtful') && <path className={classes.stream} d={path} />}
        {(arrow || heads) && <path className={classes.heads} d={arrow + heads} />}
        {joints && <path className={classes.joints} d={joints} />}
        <path className={classes.reach} d={path} />
      </svg>
      {element.text && (
        <span
          className={classes.caption}
          data-upright={anchor.isUpright || undefined}
          data-value={element.text.includes(valuePlace) || undefined}
        >
          {element.text.replaceAll(valuePlace, () => valueText())}
        </span>
      )}
      {spoken}
    </div>
  )
}

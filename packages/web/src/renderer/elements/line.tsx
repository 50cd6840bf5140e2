import { usualThickness } from '@velin/sdk/internal'
import type { Draw } from '../drawing.ts'
import type { Style } from '../element-style.ts'
import {
  anchorOf,
  frameAt,
  jointsOf,
  pathOf,
  thicknessOf,
  viewBoxAt,
  withArrow,
} from '../route-shapes.ts'
import classes from './route.module.css'

export const line: Draw<'line'> = ({ element, route = [], frame, spoken, colour }) => {
  const thickness = thicknessOf(element.thickness, usualThickness.line)
  const [course, arrow] = element.arrow ? withArrow(route, 6 + 2 * thickness) : [route, '']
  const shapes = arrow + jointsOf(route, thickness / 2 + 2.5)
  const anchor = anchorOf(route)
  const attributes = frameAt(frame(classes.route), anchor)
  const style: Style = {
    ...attributes.style,
    '--thickness': `${thickness}px`,
    '--medium-colour': colour ?? (element.frontColor === undefined ? undefined : 'currentColor'),
  }
  return (
    <div {...attributes} style={style}>
      <svg viewBox={viewBoxAt(anchor)} aria-hidden>
        <path
          className={classes.line}
          d={pathOf(course)}
          data-dashed={element.dashed || undefined}
        />
        {shapes && <path className={classes.heads} d={shapes} />}
        <path className={classes.reach} d={pathOf(route)} />
      </svg>
      {element.text && (
        <span className={classes.caption} data-upright={anchor.isUpright || undefined}>
          {element.text}
        </span>
      )}
      {spoken}
    </div>
  )
}

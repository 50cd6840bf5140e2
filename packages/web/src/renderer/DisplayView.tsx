import { useElementSize } from '@mantine/hooks'
import type { DisplayElements, DisplayFields } from '@velin/sdk'
import { type Item, itemsOf } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useRef } from 'react'
import { Canvas, type CanvasProps } from './Canvas.tsx'
import type { Plant } from './condition.ts'
import { canvasSize, scaleToFit } from './geometry.ts'
import { LinkMarks } from './links/LinkMarks.tsx'
import linkClasses from './links/links.module.css'
import type { Destinations } from './links/presses.ts'
import { usePresses } from './links/use-presses.ts'
import classes from './renderer.module.css'
import { schemeOf } from './scheme.ts'
import { Tooltip } from './Tooltip.tsx'

interface DisplayViewProps extends Pick<CanvasProps, 'background' | 'trends' | 'onCommand'> {
  display: Pick<DisplayFields, 'name' | 'title' | 'width' | 'height'> & {
    elements: DisplayElements
  }
  /** Its elements, from a caller that has read them already. */
  items?: readonly Item[]
  plant: Plant
  /** Whether it keeps its own size at least, and scrolls. */
  enlarged?: boolean
  /** Where its links lead. One that is not among them is no link. */
  destinations?: Destinations
  /** Makes values and symbols buttons. Keep it the same function between renders. */
  onInspect?(item: Item): void
}

/** A display with its tooltips and links, scaled to its parent, which has to have a height. */
export function DisplayView(props: DisplayViewProps): ReactNode {
  const { display, items: given, plant, enlarged, destinations, onInspect, ...canvas } = props
  const { ref: measured, ...room } = useElementSize<HTMLDivElement>()
  const scroller = useRef<HTMLElement>(null)
  const items = useMemo(() => given ?? itemsOf(display.elements), [given, display.elements])
  const { listeners, attributesOf } = usePresses(items, destinations, onInspect)
  const { width, height } = display
  const size = useMemo(() => canvasSize({ width, height }), [width, height])
  const scale = Math.max(scaleToFit(size, room), enlarged ? 1 : 0)
  const drawn = { size, items, scale, plant }
  return (
    <div ref={measured} className={classes.view}>
      <section
        ref={scroller}
        className={`${classes.room} ${linkClasses.room}`}
        style={{ overflow: enlarged ? 'auto' : 'hidden' }}
        aria-label={display.title || display.name}
        tabIndex={enlarged ? 0 : undefined}
        {...listeners}
      >
        {scale > 0 && (
          <Canvas
            scheme={schemeOf(display.elements)}
            attributesOf={attributesOf}
            {...drawn}
            {...canvas}
          >
            {destinations && (
              <LinkMarks destinations={destinations} onInspect={onInspect} {...drawn} />
            )}
          </Canvas>
        )}
      </section>
      <Tooltip room={scroller} items={items} plant={plant} />
    </div>
  )
}

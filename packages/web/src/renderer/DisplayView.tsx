import { useElementSize } from '@mantine/hooks'
import type { DisplayElements, DisplayFields } from '@velin/sdk'
import { itemsOf } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useRef } from 'react'
import { Canvas, type CanvasProps } from './Canvas.tsx'
import type { Plant } from './condition.ts'
import { canvasSize, scaleToFit } from './geometry.ts'
import classes from './renderer.module.css'
import { schemeOf } from './scheme.ts'
import { Tooltip } from './Tooltip.tsx'

interface DisplayViewProps extends Pick<CanvasProps, 'background' | 'trends' | 'onCommand'> {
  display: Pick<DisplayFields, 'name' | 'title' | 'width' | 'height'> & {
    elements: DisplayElements
  }
  plant: Plant
  /** Whether it keeps its own size at least, and scrolls. */
  enlarged?: boolean
}

/** A display with its tooltips, scaled to its parent, which has to have a height. */
export function DisplayView(props: DisplayViewProps): ReactNode {
  const { display, plant, enlarged, ...canvas } = props
  const { ref: measured, ...room } = useElementSize<HTMLDivElement>()
  const scroller = useRef<HTMLElement>(null)
  const items = useMemo(() => itemsOf(display.elements), [display.elements])
  const size = canvasSize(display)
  const scale = Math.max(scaleToFit(size, room), enlarged ? 1 : 0)
  return (
    <div ref={measured} className={classes.view}>
      <section
        ref={scroller}
        className={classes.room}
        style={{ overflow: enlarged ? 'auto' : 'hidden' }}
        aria-label={display.title || display.name}
        tabIndex={enlarged ? 0 : undefined}
      >
        {scale > 0 && (
          <Canvas
            scheme={schemeOf(display.elements)}
            size={size}
            items={items}
            scale={scale}
            plant={plant}
            {...canvas}
          />
        )}
      </section>
      <Tooltip room={scroller} items={items} plant={plant} />
    </div>
  )
}

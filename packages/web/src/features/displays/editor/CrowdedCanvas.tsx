import { type Box, boxOf, type Item } from '@velin/sdk/internal'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { Canvas, type CanvasProps } from '../../../renderer/Canvas.tsx'
import { touches } from '../model/arrange.ts'
import { distanceBetween } from '../model/guides.ts'
import classes from './stage.module.css'

/** From this many elements on, a browser's own work for each frame makes a drag lag. */
export const crowdFrom = 1000
const drawnInFull = 200
/** Of the sketch's longer side, in pixels. */
const largestSketch = 2048

interface CrowdedCanvasProps extends CanvasProps {
  /** The part of the canvas that is in view, and the place of the drag. They are asked once. */
  focus(): { visible: Box; around: Box }
}

function sketchedOf(items: readonly Item[], { focus }: CrowdedCanvasProps): Set<Item> {
  const { visible, around } = focus()
  const sketched = new Set(items)
  const nearest = items
    .filter((item) => touches(item, visible))
    .map((item) => ({ item, distance: distanceBetween(boxOf(item), around) }))
    .sort((a, b) => a.distance - b.distance)
  for (const { item } of nearest.slice(0, drawnInFull)) sketched.delete(item)
  return sketched
}

function paint(pen: CanvasRenderingContext2D, items: Iterable<Item>, scale: number): void {
  pen.reset()
  pen.strokeStyle = 'rgb(125 136 148 / 45%)'
  for (const item of items) {
    if (item.route) {
      const [start, ...rest] = item.route
      if (start) pen.moveTo(start.x * scale, start.y * scale)
      for (const { x, y } of rest) pen.lineTo(x * scale, y * scale)
    } else {
      const { x, y, width, height } = boxOf(item)
      pen.strokeRect(x * scale, y * scale, width * scale, height * scale)
    }
  }
  pen.stroke()
}

/**
 * Stands in for a crowded canvas during a drag. A browser walks all that is painted whenever any
 * of it changes, so only what is near or has changed is drawn in full, and the rest is one sketch.
 */
export function CrowdedCanvas(props: CrowdedCanvasProps): ReactNode {
  const { focus: _focus, items, ...canvas } = props
  const [sketched] = useState(() => sketchedOf(items, props))
  const sketch = useRef<HTMLCanvasElement>(null)
  const { width, height } = canvas.size
  const scale = Math.min(canvas.scale, largestSketch / Math.max(width, height))
  useLayoutEffect(() => {
    const pen = sketch.current?.getContext('2d')
    if (pen) paint(pen, sketched, scale)
  }, [sketched, scale])
  return (
    <div className={classes.standIn} aria-hidden>
      <Canvas {...canvas} items={items.filter((item) => !sketched.has(item))}>
        <canvas ref={sketch} width={Math.ceil(width * scale)} height={Math.ceil(height * scale)} />
      </Canvas>
    </div>
  )
}

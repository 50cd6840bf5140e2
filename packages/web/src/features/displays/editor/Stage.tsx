import { type Box, boxOf } from '@velin/sdk/internal'
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react'
import { Canvas, idAt } from '../../../renderer/Canvas.tsx'
import { canvasSize } from '../../../renderer/geometry.ts'
import { boundsOf, type Handle } from '../model/arrange.ts'
import { useBackground } from '../queries.ts'
import classes from './editor.module.css'
import { elementTools } from './element-tools.ts'
import { useTexts } from './texts.ts'
import { useDrag } from './use-drag.ts'
import type { EditorHandle } from './use-editor.ts'
import { useGestures } from './use-gestures.ts'
import type { View } from './use-view.ts'

interface StageProps {
  editor: EditorHandle
  view: View
  missing: ReadonlySet<string>
  onKeyDown(event: KeyboardEvent): void
}

const sides = [-1, 0, 1] as const
const handles: Handle[] = sides
  .flatMap((y) => sides.map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0)

/** On a box smaller than this on the screen, the handles in the middle would crowd the corners. */
const roomForMiddleHandles = 36
/** Closer lines would merge into a tint. */
const closestGridLines = 6
/** A touchpad sends many small turns, which must add up before they count as a step. */
const wheelPerZoomStep = 40

function cursorOf({ x, y }: Handle): string {
  if (x === 0 || y === 0) return x === 0 ? 'ns-resize' : 'ew-resize'
  return x === y ? 'nwse-resize' : 'nesw-resize'
}

/** The canvas as it is edited: its grid, the selection and the handles. */
export function Stage({ editor, view, missing, onKeyDown }: StageProps): ReactNode {
  const t = useTexts()
  const { draft, chosen, selection } = editor
  const { scale, stage } = view
  const gestures = useGestures(editor, view)
  const drag = useDrag(editor, view, gestures)
  const [hoveredId, setHoveredId] = useState<string>()
  const hovered = draft.items.find(({ id }) => id === hoveredId)
  const plant = useMemo(() => ({ missing }), [missing])

  const zoomAt = useEffectEvent((step: 1 | -1, x: number, y: number) => view.zoom(step, { x, y }))
  useEffect(() => {
    const element = stage.current
    let turned = 0
    function zoomByWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return
      event.preventDefault()
      turned += event.deltaY
      if (Math.abs(turned) < wheelPerZoomStep) return
      zoomAt(turned < 0 ? 1 : -1, event.clientX, event.clientY)
      turned = 0
    }
    // React's wheel listeners are passive, so they could not stop the browser's own zoom.
    element?.addEventListener('wheel', zoomByWheel, { passive: false })
    return () => element?.removeEventListener('wheel', zoomByWheel)
  }, [stage])

  // An element that was picked by key or from the list may be out of sight.
  useEffect(() => {
    const isPressed = stage.current?.matches(':active')
    if (selection.size !== 1 || isPressed) return
    stage.current?.querySelector('[data-selection]')?.scrollIntoView({ block: 'nearest' })
  }, [selection, stage])

  const onScreen = ({ x, y, width, height }: Box) => ({
    left: x * scale,
    top: y * scale,
    width: width * scale,
    height: height * scale,
  })
  const outlines = chosen
    .map((item) => onScreen(boxOf(item)))
    .map(({ left, top, width, height }) => `M${left} ${top}h${width}v${height}h${-width}z`)
  const bounds = chosen.length > 0 ? onScreen(boundsOf(chosen)) : undefined
  const fits = ({ x, y }: Handle): boolean =>
    (x !== 0 || (bounds?.width ?? 0) >= roomForMiddleHandles) &&
    (y !== 0 || (bounds?.height ?? 0) >= roomForMiddleHandles / 2)
  const pitch = view.grid * scale * Math.ceil(closestGridLines / (view.grid * scale))

  return (
    <div
      ref={view.stageRef}
      className={classes.stage}
      role="application"
      aria-label={t.canvas}
      aria-description={t.canvasHint}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
      tabIndex={0}
      data-adding={view.adding || undefined}
      onKeyDown={(event) => (event.key === 'Escape' && gestures.cancel()) || onKeyDown(event)}
      onPointerMove={gestures.move}
      onPointerOver={({ target }) => setHoveredId(idAt(target) ?? hoveredId)}
      onPointerUp={gestures.release}
      onPointerCancel={gestures.cancel}
    >
      {/* The press is taken here, so that one on the stage's scroll bars selects nothing. */}
      <div className={classes.board} onPointerDown={drag.press}>
        <Canvas
          designing
          size={canvasSize(draft.fields)}
          items={draft.items}
          scale={scale}
          background={useBackground(draft.fields.background)}
          plant={plant}
        >
          {view.snapping && (
            <div className={classes.grid} style={{ backgroundSize: `${pitch}px ${pitch}px` }} />
          )}
          {draft.items.length === 0 && <p className={classes.blank}>{t.blankCanvas}</p>}
          <svg className={classes.outlines} aria-hidden>
            <path d={outlines.join('')} />
          </svg>
          {bounds && (
            <div className={classes.selection} style={bounds} data-selection>
              {handles.filter(fits).map((handle) => (
                <div
                  key={`${handle.x} ${handle.y}`}
                  className={classes.handle}
                  data-x={handle.x}
                  data-y={handle.y}
                  style={{ cursor: cursorOf(handle) }}
                  onPointerDown={(event) => drag.pressHandle(event, handle)}
                />
              ))}
            </div>
          )}
          {Object.entries(elementTools).map(
            ([kind, { Overlay }]) =>
              Overlay && <Overlay key={kind} {...{ editor, view, gestures, hovered }} />,
          )}
          {drag.area && <div className={classes.area} style={onScreen(drag.area)} />}
        </Canvas>
      </div>
    </div>
  )
}

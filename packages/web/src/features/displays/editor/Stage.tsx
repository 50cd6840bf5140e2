import { type Box, boxOf, type Item } from '@velin/sdk/internal'
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react'
import { Canvas, idAt } from '../../../renderer/Canvas.tsx'
import { canvasSize } from '../../../renderer/geometry.ts'
import { schemeOf } from '../../../renderer/scheme.ts'
import { boxBetween, grown, overlaps } from '../model/arrange.ts'
import { encloses } from '../model/stacking.ts'
import { useBackground } from '../queries.ts'
import { CrowdedCanvas, crowdFrom } from './CrowdedCanvas.tsx'
import { elementTools } from './element-tools.ts'
import { Handles, Marks } from './Marks.tsx'
import { useSettled } from './settled.ts'
import classes from './stage.module.css'
import { useTexts } from './texts.ts'
import { useDrag } from './use-drag.ts'
import type { EditorHandle } from './use-editor.ts'
import { type Gestures, screenPoint } from './use-gestures.ts'
import { useHasLaterKinds } from './use-later-kinds.ts'
import type { Landing } from './use-unloading.ts'
import type { View } from './use-view.ts'

interface StageProps {
  editor: EditorHandle
  view: View
  gestures: Gestures
  landing: Landing | undefined
  missing: ReadonlySet<string>
  onKeyDown(event: KeyboardEvent): void
  /** Goes to the text of the selected element. */
  onOpen(): void
}

/** Closer lines would merge into a tint. */
const closestGridLines = 6
/** A touchpad sends many small turns, which must add up before they count as a step. */
const wheelPerZoomStep = 40
/** An element's handles lie around it, so it counts as hovered for this many pixels beyond. */
const hoverReach = 28

function useWheelZoom({ stage, zoom }: View): void {
  const zoomAt = useEffectEvent((step: 1 | -1, x: number, y: number) => zoom(step, { x, y }))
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
}

function useHover(items: readonly Item[], view: View) {
  const [id, setId] = useState<string>()
  const hovered = id === undefined ? undefined : items.find((item) => item.id === id)
  function follow(event: PointerEvent): void {
    const under = idAt(event.target)
    const point: Box = { ...view.canvasPoint(screenPoint(event)), width: 0, height: 0 }
    const isNear = hovered && overlaps(grown(boxOf(hovered), hoverReach / view.scale), point)
    // The way to a handle leads over the panel that the element lies on.
    const isBeneath = (): boolean => {
      const box = items.find((item) => item.id === under)
      return !box || (hovered !== undefined && encloses(boxOf(box), boxOf(hovered)))
    }
    if (!isNear || hovered.route || !isBeneath()) setId(under)
  }
  return { hovered, follow, leave: () => setId(undefined) }
}

/** The canvas as it is edited: its grid, the selection and the handles. */
export function Stage(props: StageProps): ReactNode {
  const { editor, view, gestures, landing, missing, onKeyDown, onOpen } = props
  const t = useTexts()
  const { draft, chosen, selection } = editor
  const { scale, stage } = view
  const drag = useDrag(editor, view, gestures)
  const { hovered, follow, leave } = useHover(draft.items, view)
  const plant = useMemo(() => ({ missing }), [missing])
  const hasLaterKinds = useHasLaterKinds()
  useWheelZoom(view)

  // An element that was picked by key or from the list may be out of sight.
  useEffect(() => {
    const isPressed = stage.current?.matches(':active')
    if (selection.size !== 1 || isPressed) return
    stage.current?.querySelector('[data-selection]')?.scrollIntoView({ block: 'nearest' })
  }, [selection, stage])

  const target = landing && draft.items.find(({ id }) => id === landing.target)
  const isCrowded = gestures.isDragging && draft.items.length >= crowdFrom
  const settled = useSettled(draft.items, isCrowded)
  const canvas = {
    designing: true,
    size: canvasSize(draft.fields),
    scale,
    background: useBackground(draft.fields.background),
    scheme: schemeOf(draft.source),
    plant,
  }
  function focus(): { visible: Box; around: Box } {
    const {
      left = 0,
      top = 0,
      right = 0,
      bottom = 0,
    } = stage.current?.getBoundingClientRect() ?? {}
    const start = view.canvasPoint({ x: left, y: top })
    const visible = boxBetween(start, view.canvasPoint({ x: right, y: bottom }))
    return { visible, around: boxBetween(gestures.start, gestures.start) }
  }
  // In a group, a double click only goes into it.
  const isLone = chosen.length === 1 && !chosen[0]?.element.group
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
      inert={view.previewing}
      data-adding={view.adding || undefined}
      data-armed={view.armed}
      onKeyDown={(event) => (event.key === 'Escape' && gestures.cancel()) || onKeyDown(event)}
      onPointerMove={(event) => (event.buttons ? gestures.move(event) : follow(event))}
      onDoubleClick={() => isLone && onOpen()}
      onPointerLeave={leave}
      onPointerUp={gestures.release}
      onPointerCancel={gestures.cancel}
    >
      {/* The press is taken here, so that one on the stage's scroll bars selects nothing. */}
      <div
        className={classes.board}
        data-crowded={isCrowded || undefined}
        onPointerDown={drag.press}
      >
        <Canvas {...canvas} items={settled}>
          {isCrowded && <CrowdedCanvas {...canvas} items={draft.items} focus={focus} />}
          {view.snapping && (
            <div className={classes.grid} style={{ backgroundSize: `${pitch}px ${pitch}px` }} />
          )}
          {draft.items.length === 0 && <p className={classes.blank}>{t.blankCanvas}</p>}
          <Marks
            scale={scale}
            chosen={chosen}
            hovered={target ?? (gestures.isDragging || landing ? undefined : hovered)}
            guides={landing?.guides ?? drag.guides}
            area={target?.route ? undefined : (landing?.box ?? drag.area)}
          />
          <Handles scale={scale} chosen={chosen} onPress={drag.pressHandle} />
          {hasLaterKinds &&
            Object.entries(elementTools).map(
              ([kind, { Overlay }]) =>
                Overlay && <Overlay key={kind} {...{ editor, view, gestures, hovered }} />,
            )}
        </Canvas>
      </div>
    </div>
  )
}

import { useElementSize, useMergedRef, useWindowEvent } from '@mantine/hooks'
import type { ItemKind, Point, Size } from '@velin/sdk/internal'
import { type RefCallback, type RefObject, useLayoutEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { scaleToFit } from '../../../renderer/geometry.ts'
import { type EditorTexts, useTexts } from './texts.ts'

/** How the canvas is looked at. None of it is saved or undone. */
export interface View {
  /** What scrolls and takes the keys. */
  stage: RefObject<HTMLDivElement | null>
  stageRef: RefCallback<HTMLDivElement>
  scale: number
  /** Zooms a step in (1) or out (-1), around a point of the screen or the stage's middle. */
  zoom(step: 1 | -1, around?: Point): void
  fit(): void
  snapping: boolean
  setSnapping(snapping: boolean): void
  /** The grid that things snap to: 1 with snapping off. */
  grid: number
  /** Whether a press adds to the selection, for those who have no Shift key. */
  adding: boolean
  setAdding(adding: boolean): void
  /** The kind that the next press on the canvas draws. */
  armed: ItemKind | undefined
  arm(kind: ItemKind | undefined): void
  /** Whether the preview stands in the stage's place. */
  previewing: boolean
  setPreviewing(previewing: boolean): void
  /** The shortname of the device that a pattern is previewed for. */
  instance: string | undefined
  setInstance(shortname: string | undefined): void
  /** What the status bar tells of the last action, until the next press of a key or a pointer. */
  note: string | undefined
  say(note: (t: EditorTexts) => string): void
  /** The point of the canvas under a point of the screen, or under the stage's middle. */
  canvasPoint(screen?: Point): Point
}

const gridSize = 8
const zoomSteps = [0.1, 0.25, 0.33, 0.5, 0.67, 0.75, 1, 1.25, 1.5, 2, 3, 4]
/** Around the canvas, so that the handles at its edge can be reached. */
const margin = 20

export function useView(canvas: Size): View {
  const stage = useRef<HTMLDivElement>(null)
  const { ref: measured, width, height } = useElementSize<HTMLDivElement>()
  const [chosenScale, setChosenScale] = useState<number>()
  const [snapping, setSnapping] = useState(true)
  const [adding, setAdding] = useState(false)
  const [armed, arm] = useState<ItemKind>()
  const [previewing, setPreviewing] = useState(false)
  const [instance, setInstance] = useState<string>()
  const [note, setNote] = useState<string>()
  const t = useTexts()
  useWindowEvent('keydown', () => setNote(undefined), { capture: true })
  useWindowEvent('pointerdown', () => setNote(undefined), { capture: true })
  const anchor = useRef<{ screen: Point; point: Point }>(undefined)
  const room = { width: width - 2 * margin, height: height - 2 * margin }
  const scale = chosenScale ?? Math.min(Math.max(scaleToFit(canvas, room), 0.02), 1)

  function middle(): Point {
    const { x = 0, y = 0, width = 0, height = 0 } = stage.current?.getBoundingClientRect() ?? {}
    return { x: x + width / 2, y: y + height / 2 }
  }

  function canvasPoint(screen = middle()): Point {
    const drawn = stage.current?.querySelector('[data-canvas]')?.getBoundingClientRect()
    return { x: (screen.x - (drawn?.x ?? 0)) / scale, y: (screen.y - (drawn?.y ?? 0)) / scale }
  }

  // What was under the pointer before a zoom is scrolled back under it.
  useLayoutEffect(() => {
    if (!anchor.current) return
    const { screen, point } = anchor.current
    const now = canvasPoint(screen)
    stage.current?.scrollBy((point.x - now.x) * scale, (point.y - now.y) * scale)
    anchor.current = undefined
  })

  return {
    stage,
    stageRef: useMergedRef(stage, measured),
    scale,
    zoom(step, screen = middle()) {
      const next =
        step > 0 ? zoomSteps.find((to) => to > scale) : zoomSteps.findLast((to) => to < scale)
      if (!next) return
      anchor.current = { screen, point: canvasPoint(screen) }
      setChosenScale(next)
    },
    fit: () => setChosenScale(undefined),
    snapping,
    setSnapping,
    grid: snapping ? gridSize : 1,
    adding,
    setAdding,
    armed,
    arm,
    previewing,
    setPreviewing(next) {
      if (next === previewing) return
      flushSync(() => setPreviewing(next))
      if (!next) stage.current?.focus({ preventScroll: true })
    },
    instance,
    setInstance,
    note,
    say: (text) => setNote(text(t)),
    canvasPoint,
  }
}

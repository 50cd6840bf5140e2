import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import classes from './alarms.module.css'

/** About how long it takes to see that something has changed, and to stop one's finger. */
const settleTime = 600
/** In pixels: how far apart the taps of a double tap fall, and a shift that changes no aim. */
const tapDistance = 24
const smallShift = 8

let lastClick = { x: 0, y: 0, time: -Infinity }

/** Not every browser counts the taps of a double tap, so their place and time are compared too. */
function isRepeat({
  detail: clicks,
  clientX: x,
  clientY: y,
  timeStamp: time,
}: MouseEvent): boolean {
  const isByKeyboard = clicks === 0
  if (isByKeyboard) return false
  const isNear = Math.hypot(x - lastClick.x, y - lastClick.y) < tapDistance
  if (clicks > 1 || (isNear && time - lastClick.time < settleTime)) return true
  lastClick = { x, y, time }
  return false
}

function swallow(event: SyntheticEvent): void {
  event.preventDefault()
  event.stopPropagation()
}

/** Within an element with these props, a double click, a double tap and a held Enter press once. */
export const singlePresses = {
  onClickCapture(event: MouseEvent): void {
    const isOnField = event.target instanceof Element && event.target.closest('label, input')
    if (!isOnField && isRepeat(event)) swallow(event)
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') swallow(event)
  },
}

interface SteadyProps {
  /** What the buttons do, and to what. */
  meaning: string
  /** A press came too soon after a change, and was not taken. */
  onMiss(): void
  children: ReactNode
}

/**
 * Buttons that take only a press which was aimed at them: a single one, begun after they had stood
 * still for a moment with the same meaning. Until then they are dimmed.
 */
export function Steady({ meaning, onMiss, children }: SteadyProps): ReactNode {
  const group = useRef<HTMLDivElement>(null)
  const seen = useRef({ meaning, top: Number.NaN })
  /** What stood here when the pointer went down. Keys and screen readers press without one. */
  const aim = useRef<{ settled: number | undefined }>(undefined)
  const [changes, setChanges] = useState(0)
  const [settled, setSettled] = useState<number>()
  const isSteady = settled === changes
  const topNow = (): number => group.current?.getBoundingClientRect().top ?? 0

  useLayoutEffect(() => {
    const top = topNow()
    if (seen.current.meaning === meaning && Math.abs(top - seen.current.top) < smallShift) return
    seen.current = { meaning, top }
    setChanges(changes + 1)
  })

  useEffect(() => {
    const timer = setTimeout(() => setSettled(changes), settleTime)
    return () => clearTimeout(timer)
  }, [changes])

  // Whoever scrolls knows that things move.
  useEffect(() => {
    const follow = (): void => {
      seen.current.top = topNow()
    }
    document.addEventListener('scroll', follow, true)
    return () => document.removeEventListener('scroll', follow, true)
  }, [])

  function onClickCapture(event: MouseEvent): void {
    const hasOutlasted = event.detail > 0 && aim.current && aim.current.settled !== changes
    aim.current = undefined
    singlePresses.onClickCapture(event)
    if (event.defaultPrevented || (isSteady && !hasOutlasted)) return
    swallow(event)
    onMiss()
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a disabled fieldset would drop the focus
    <div
      ref={group}
      role="group"
      className={classes.steady}
      aria-disabled={!isSteady}
      onPointerDownCapture={() => {
        aim.current = { settled }
      }}
      onKeyDownCapture={singlePresses.onKeyDownCapture}
      onClickCapture={onClickCapture}
    >
      {children}
    </div>
  )
}

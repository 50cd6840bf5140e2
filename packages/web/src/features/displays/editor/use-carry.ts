import { useWindowEvent } from '@mantine/hooks'
import type { Point } from '@velin/sdk/internal'
import { useCallback, useLayoutEffect, useRef, useState } from 'react'
import type { Cargo, Carry } from './cargo.ts'
import { screenPoint, slackOf } from './use-gestures.ts'
import type { Landing, Unloading } from './use-unloading.ts'

interface Press {
  pointerId: number
  cargo: Cargo
  start: Point
  isDrag: boolean
}

/**
 * Brings things from the palette to the canvas. It follows the pointer itself, as the browser's own
 * drag and drop does not work with a finger everywhere.
 */
export function useCarry(unloading: Unloading): { carry: Carry; landing: Landing | undefined } {
  const press = useRef<Press>(undefined)
  const wasDragged = useRef(false)
  const [landing, setLanding] = useState<Landing>()
  const latest = useRef(unloading)
  useLayoutEffect(() => {
    latest.current = unloading
  })

  function end(): void {
    press.current = undefined
    setLanding(undefined)
  }

  useWindowEvent('pointermove', (event) => {
    const now = press.current
    if (now?.pointerId !== event.pointerId) return
    const { x, y } = screenPoint(event)
    now.isDrag ||= Math.hypot(x - now.start.x, y - now.start.y) > 2 * slackOf(event)
    if (!now.isDrag) return
    wasDragged.current = true
    setLanding(latest.current.landingAt(now.cargo, event))
  })
  useWindowEvent('pointerup', (event) => {
    const now = press.current
    if (now?.pointerId !== event.pointerId) return
    const place = now.isDrag && latest.current.landingAt(now.cargo, event)
    if (place) void latest.current.drop(now.cargo, place)
    end()
  })
  useWindowEvent('pointercancel', end)
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && end())

  const carry = useCallback<Carry>(
    (cargo) => ({
      onPointerDown(event) {
        if (event.button !== 0 || !event.isPrimary) return
        wasDragged.current = false
        const { pointerId } = event
        press.current = { pointerId, cargo, start: screenPoint(event), isDrag: false }
      },
      // A drag that ends where it began is a click to the browser. One by key has no count.
      onClick({ detail }) {
        if (detail === 0 || !wasDragged.current) void latest.current.add(cargo, detail > 0)
      },
    }),
    [],
  )
  return { carry, landing }
}

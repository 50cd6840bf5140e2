import type { Item } from '@velin/sdk/internal'
import { type HTMLAttributes, type MouseEvent, useCallback, useMemo, useRef } from 'react'
import { useNavigate } from 'react-router-dom'
import { idAt } from '../Canvas.tsx'
import { type Destinations, hasDetails, isCommand, linkKeyOf, pressOn } from './presses.ts'

type Attributes = HTMLAttributes<HTMLElement>

interface Presses {
  /** For what holds the canvas. One listener serves all of its elements. */
  listeners: Attributes
  attributesOf(item: Item): Attributes | undefined
}

const leads: Attributes & { 'data-press': string } = { 'data-press': 'link' }
const inspected: Attributes & { 'data-press': string } = {
  'data-press': 'details',
  role: 'button',
  tabIndex: 0,
  'aria-haspopup': 'dialog',
}

/** Makes a display's links lead on, and its values and symbols open their details. */
export function usePresses(
  items: readonly Item[],
  destinations: Destinations | undefined,
  onInspect: ((item: Item) => void) | undefined,
): Presses {
  const navigate = useNavigate()
  const lastPressed = useRef<readonly Item[]>(undefined)
  const byId = useMemo(() => new Map(items.map((item) => [item.id, item])), [items])
  const inspects = onInspect !== undefined
  // Destinations change with each alarm, which must not draw every element again.
  const keys = useMemo(() => JSON.stringify([...(destinations?.keys() ?? [])]), [destinations])
  const followed = useMemo(() => new Set<unknown>(JSON.parse(keys)), [keys])
  const attributesOf = useCallback(
    (item: Item) => {
      if (isCommand(item)) return undefined
      if (followed.has(linkKeyOf(item))) return leads
      return inspects && hasDetails(item) ? inspected : undefined
    },
    [followed, inspects],
  )

  function stackAt({ target, detail, type, clientX, clientY }: MouseEvent): Item[] {
    const hasPlace = detail > 0 || type === 'contextmenu'
    const under = hasPlace ? document.elementsFromPoint(clientX, clientY) : []
    return [target, ...under].flatMap((each) => byId.get(idAt(each) ?? '') ?? [])
  }

  const listeners: Attributes = {
    // The second half of a double click on a link would land on the next display.
    onClickCapture(event) {
      if (event.detail < 2) lastPressed.current = items
      if (lastPressed.current === items) return
      event.preventDefault()
      event.stopPropagation()
    },
    onClick(event) {
      const control = event.target instanceof Element && event.target.closest('a, button')
      if (control) return
      const press = pressOn(stackAt(event), { destinations, inspects })
      if (press && 'follow' in press) void navigate(press.follow.to)
      else if (press) onInspect?.(press.inspect)
    },
    onContextMenu(event) {
      const [item] = stackAt(event)
      if (!item || !onInspect || attributesOf(item) !== leads || !hasDetails(item)) return
      event.preventDefault()
      onInspect(item)
    },
    onKeyDown(event) {
      const item = byId.get(idAt(event.target) ?? '')
      const isPress = event.key === 'Enter' || event.key === ' '
      if (!item || !isPress || attributesOf(item) !== inspected) return
      event.preventDefault()
      onInspect?.(item)
    },
  }
  return { listeners, attributesOf }
}

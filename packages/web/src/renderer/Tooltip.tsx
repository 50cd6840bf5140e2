import type { Item } from '@velin/sdk/internal'
import { elementRules, variablesOf } from '@velin/sdk/internal'
import { type ReactNode, type RefObject, useEffect, useState } from 'react'
import { formatDateTime } from '../i18n/dates.ts'
import { PriorityMark } from '../live/PriorityMark.tsx'
import { idAt } from './Canvas.tsx'
import { conditionOf, type Plant } from './condition.ts'
import classes from './renderer.module.css'
import { useTexts } from './texts.ts'

interface TooltipProps {
  /** What holds the canvas. */
  room: RefObject<HTMLElement | null>
  items: readonly Item[]
  plant: Plant
}

/** One tooltip serves all of a display's elements: under the pointer, on a tap, or in focus. */
export function Tooltip({ room, items, plant }: TooltipProps): ReactNode {
  const t = useTexts()
  const [aim, setAim] = useState<{ id: string; box: DOMRect }>()

  useEffect(() => {
    const listening = new AbortController()
    const options = { signal: listening.signal, capture: true }
    const hide = (): void => setAim(undefined)
    function show({ target }: Event): void {
      const id = idAt(target)
      const box = target instanceof Element && target.closest('[data-key]')?.getBoundingClientRect()
      const isHere = target instanceof Node && room.current?.contains(target)
      setAim(id && box && isHere ? { id, box } : undefined)
    }
    addEventListener('pointerover', show, options)
    addEventListener('focusin', show, options)
    addEventListener('scroll', hide, options)
    addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), options)
    return () => listening.abort()
  }, [room])

  const item = aim && items.find(({ id }) => id === aim.id)
  if (!item) return null
  const { toolTipText } = item.element
  const { live, doubt, alarm } = conditionOf(item, plant)
  const variables = elementRules[item.kind].showsValue || doubt ? variablesOf(item) : []
  if (!toolTipText && variables.length === 0) return null

  // It opens towards the middle of the screen, where there is always room.
  const { left, right, top, bottom } = aim.box
  const { clientWidth, clientHeight } = document.documentElement
  const place = {
    ...(left + right < clientWidth
      ? { left: Math.max(left, 8) }
      : { right: Math.max(clientWidth - right, 8) }),
    ...(top + bottom < clientHeight ? { top: bottom + 8 } : { bottom: clientHeight - top + 8 }),
  }
  return (
    <div role="tooltip" className={classes.tooltip} style={place}>
      <div>{toolTipText}</div>
      {alarm && <b>{`${t.alarm}: ${alarm.description}\n`}</b>}
      {alarm?.priority && (
        <div>
          <PriorityMark priority={alarm.priority} />
        </div>
      )}
      {doubt && <b>{`${t.doubt[doubt]}\n`}</b>}
      <code>{variables.join('\n')}</code>
      {doubt && live?.time && <div>{t.heardAt(formatDateTime(live.time, { seconds: true }))}</div>}
    </div>
  )
}

import { nameKey, type WatchedValue } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { elementRules, variablesOf } from '@velin/sdk/internal'
import { type ReactNode, type RefObject, useEffect, useState } from 'react'
import { formatDateTime } from '../i18n/dates.ts'
import { PriorityMark } from '../live/PriorityMark.tsx'
import { idAt } from './Canvas.tsx'
import { conditionOf, type Plant } from './condition.ts'
import { ScaleFacts } from './gauges/ScaleFacts.tsx'
import classes from './renderer.module.css'
import { marksInWords, useTexts } from './texts.ts'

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
  const condition = conditionOf(item, plant)
  const { live, doubt, alarm, hidden } = condition
  const variables = elementRules[item.kind].showsValue || doubt ? variablesOf(item) : []
  const marks = marksInWords(condition, t)
  if (hidden || (!toolTipText && variables.length + marks.length === 0)) return null
  // The value that the doubt comes from may be an expression's input.
  const liveOf = (name: string): WatchedValue | undefined => plant.values?.get(nameKey(name))
  const doubted = plant.values ? variables.filter((name) => liveOf(name)?.quality !== 'good') : []
  const heardAt = doubted.map((name) => liveOf(name)?.time).find(Boolean)
  const listed = variables.map((name) =>
    variables.length > 1 && doubted.includes(name) ? `${name} (?)` : name,
  )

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
      {marks.length > 0 && <b>{`${marks.join('\n')}\n`}</b>}
      {live && <ScaleFacts item={item} live={live} />}
      <code>{listed.join('\n')}</code>
      {heardAt && <div>{t.heardAt(formatDateTime(heardAt, { seconds: true }))}</div>}
    </div>
  )
}

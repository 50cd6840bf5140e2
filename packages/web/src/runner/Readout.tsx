import { Badge, Button } from '@mantine/core'
import type { DisplayElement, DisplayElements } from '@velin/sdk'
import { elementRules, itemsOf } from '@velin/sdk/internal'
import { type ReactNode, useMemo } from 'react'
import { useLanguage } from '../i18n/language.ts'
import { PriorityMark } from '../live/PriorityMark.tsx'
import { conditionOf, type Plant } from '../renderer/condition.ts'
import { useTexts as useRendererTexts } from '../renderer/texts.ts'
import { captionOf, valueText } from '../renderer/value-text.ts'
import classes from './runner.module.css'
import { useTexts } from './texts.ts'

interface ReadoutProps {
  elements: DisplayElements
  plant: Plant
  onCommand?(element: DisplayElement): void
}

/** Nobody scrolls further on a phone, and the picture has the rest. */
const mostRows = 200

/** A display's commands and values as a list, for a screen too small to read them in the picture. */
export function Readout({ elements, plant, onCommand }: ReadoutProps): ReactNode {
  const t = useTexts()
  const marks = useRendererTexts()
  const locale = useLanguage()
  const bound = useMemo(
    () => itemsOf(elements).filter(({ element }) => element.variable),
    [elements],
  )
  const commands = bound.filter(({ kind }) => elementRules[kind].offers).slice(0, mostRows)
  const values = bound
    .filter(({ kind }) => elementRules[kind].showsValue && !elementRules[kind].offers)
    .slice(0, mostRows)
  return (
    <div className={classes.readout}>
      {onCommand && commands.length > 0 && (
        <section aria-label={t.commands} className={classes.commands}>
          {commands.map(({ id, element }) => (
            <Button key={id} variant="default" onClick={() => onCommand(element)}>
              {captionOf(element) || element.variable}
            </Button>
          ))}
        </section>
      )}
      {values.length > 0 && (
        <ul aria-label={t.values}>
          {values.map((item) => {
            const { element } = item
            const { live, doubt, alarm } = conditionOf(item, plant)
            const label = captionOf(element) || element.toolTipText
            return (
              <li key={item.id}>
                <span>
                  {label || element.variable}
                  {label && <small>{element.variable}</small>}
                </span>
                <PriorityMark priority={alarm?.priority} compact />
                {alarm && (
                  <Badge color="red" variant="filled">
                    {marks.alarm}
                  </Badge>
                )}
                {doubt && <Badge color="violet">{t.doubt[doubt]}</Badge>}
                <b data-stale={doubt === 'stale' || undefined}>
                  {valueText(element, live, locale)}
                </b>
              </li>
            )
          })}
        </ul>
      )}
    </div>
  )
}

import { Badge, Text } from '@mantine/core'
import { type DisplayElement, nameKey, type WatchedValue } from '@velin/sdk'
import { Fragment, type ReactNode } from 'react'
import { formatAgo } from '../../i18n/dates.ts'
import { useLanguage } from '../../i18n/language.ts'
import { usePriorityTexts } from '../../live/priority-texts.ts'
import type { ValueStream } from '../../live/use-live-values.ts'
import { valueText } from '../../renderer/value-text.ts'
import { useTexts as useRunnerTexts } from '../texts.ts'
import { useNow } from '../use-now.ts'
import classes from './panel.module.css'
import { useTexts } from './texts.ts'

interface PanelValuesProps {
  element: DisplayElement
  variables: string[]
  /** How many more it reads. */
  leftOut: number
  stream: ValueStream
}

/** The element's words, decimals and unit are meant for its own variable alone. */
const formatOf = (element: DisplayElement, variable: string): DisplayElement =>
  nameKey(element.variable ?? '') === nameKey(variable) ? element : {}

export function PanelValues({ element, variables, leftOut, stream }: PanelValuesProps): ReactNode {
  const t = useTexts()
  const runnerTexts = useRunnerTexts()
  const locale = useLanguage()
  const now = useNow()
  return (
    <section aria-label={runnerTexts.values}>
      {variables.map((variable) => {
        const live = stream.data?.get(nameKey(variable))
        const quality = live?.quality ?? (stream.data ? 'missing' : 'unknown')
        const arrival = live && stream.arrivalOf(live)
        return (
          <div key={variable} className={classes.value}>
            <p>
              {variable}
              <small>{arrival && t.received(formatAgo(arrival, locale, now))}</small>
            </p>
            {quality !== 'good' && (
              <Badge color="violet" flex="none">
                {runnerTexts.doubt[quality]}
              </Badge>
            )}
            <b data-stale={quality === 'stale' || undefined}>
              {valueText(formatOf(element, variable), live, locale)}
            </b>
          </div>
        )
      })}
      {leftOut > 0 && <Text c="dimmed">{t.moreVariables(leftOut)}</Text>}
    </section>
  )
}

const levels = ['highHigh', 'high', 'low', 'lowLow'] as const

/** A variable's limits and range, with every digit, whatever its element rounds to. */
export function PanelLimits({ live }: { live: WatchedValue | undefined }): ReactNode {
  const t = useTexts()
  const words = usePriorityTexts().levels
  const locale = useLanguage()
  const { limits, min, max, unit = '' } = live ?? {}
  const shown = (value: number): string =>
    `${value.toLocaleString(locale, { maximumSignificantDigits: 15 })} ${unit}`.trim()
  const rows = levels.flatMap((level) => {
    const limit = limits?.[level]
    return typeof limit === 'number' ? [[words[level], shown(limit)]] : []
  })
  const heading = rows.length > 0 && t.limits
  if (min !== undefined && max !== undefined) rows.push([t.range, `${shown(min)} – ${shown(max)}`])
  if (rows.length === 0) return null
  return (
    <section aria-label={heading || t.range}>
      {heading && <h3>{heading}</h3>}
      <dl className={classes.limits}>
        {rows.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  )
}

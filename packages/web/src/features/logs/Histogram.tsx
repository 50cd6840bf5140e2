import { Group, Stack, Text } from '@mantine/core'
import type { LogGroup } from '@velin/sdk'
import { formatCount } from '@velin/sdk/internal'
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react'
import type { TimeRange } from '../../charts/series.ts'
import { useLanguage } from '../../i18n/language.ts'
import { formatZoned } from '../../i18n/zoned-time.ts'
import classes from './Histogram.module.css'
import { useTexts } from './texts.ts'

/** From the top of a bar down. */
const kinds = ['error', 'warn', 'other'] as const
type Amounts = Record<(typeof kinds)[number], number>

/** The bar at which a choice began, and the one that it has reached. */
interface Choice {
  anchor: number
  head: number
}

interface HistogramProps {
  groups: LogGroup[]
  /** The bars are those of an earlier filter, and new ones are being counted. */
  isBusy: boolean
  onNarrow(range: TimeRange): void
}

function amountsOf(groups: LogGroup[]): Amounts {
  const amounts = { error: 0, warn: 0, other: 0 }
  for (const { count, levels } of groups) {
    amounts.error += levels.error
    amounts.warn += levels.warn
    amounts.other += count - levels.error - levels.warn
  }
  return amounts
}

function rangeOf(groups: LogGroup[]): TimeRange {
  return { from: groups[0]?.start?.getTime() ?? 0, to: groups.at(-1)?.end?.getTime() ?? 0 }
}

/** A log's lines over time. A click, a drag or the keyboard chooses a part of it. */
export function Histogram({ groups, isBusy, onNarrow }: HistogramProps): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const [choice, setChoice] = useState<Choice>()
  const [isDragging, setDragging] = useState(false)
  const last = groups.length - 1
  const within = (index: number): number => Math.max(0, Math.min(last, index))
  const barsOf = ({ anchor, head }: Choice): LogGroup[] =>
    groups.slice(within(Math.min(anchor, head)), within(Math.max(anchor, head)) + 1)
  const chosen = choice ? barsOf(choice) : groups
  const amounts = amountsOf(chosen)
  const most = Math.max(1, ...groups.map(({ count }) => count))
  const seconds = groups.some(({ start, end }) => start?.getSeconds() || end?.getSeconds())
  const textsOf = ({ from, to }: TimeRange): string[] =>
    from < to ? [from, to].map((time) => formatZoned(new Date(time), { seconds })) : []
  const chosenText = textsOf(rangeOf(chosen)).join(' – ')
  const amountTexts = kinds.map(
    (kind) => `${t.kinds[kind]} ${isBusy ? '…' : formatCount(amounts[kind], language)}`,
  )

  function narrow(to: Choice): void {
    setChoice(undefined)
    if (!isBusy) onNarrow(rangeOf(barsOf(to)))
  }

  function choiceAt({ currentTarget, clientX }: PointerEvent): Choice {
    const { left, width } = currentTarget.getBoundingClientRect()
    const head = within(Math.floor(((clientX - left) / width) * groups.length))
    return { anchor: isDragging && choice ? choice.anchor : head, head }
  }

  function leave(): void {
    setDragging(false)
    setChoice(undefined)
  }

  function press(event: KeyboardEvent): void {
    const head = choice?.head ?? last + 1
    const moves: Record<string, number> = {
      ArrowLeft: head - 1,
      ArrowRight: head + 1,
      Home: 0,
      End: last,
    }
    const next = moves[event.key]
    if (next !== undefined) {
      const anchor = event.shiftKey && choice ? choice.anchor : within(next)
      setChoice({ anchor, head: within(next) })
    } else if (event.key === 'Enter' && choice) narrow(choice)
    else if (event.key === 'Escape') leave()
    else return
    event.preventDefault()
  }

  return (
    <Stack gap={2}>
      <Group justify="space-between" gap={0} fz="xs" c="dimmed">
        <span>{choice ? chosenText : t.histogramHint}</span>
        <span>
          {kinds.map((kind, at) => (
            <span key={kind}>
              <span className={`${classes.swatch} ${classes[kind]}`} />
              {amountTexts[at]}
            </span>
          ))}
        </span>
      </Group>
      <div
        className={classes.bars}
        role="slider"
        tabIndex={0}
        aria-label={t.histogram}
        aria-description={t.histogramKeys}
        title={t.histogramKeys}
        aria-busy={isBusy}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={within(choice?.head ?? last)}
        aria-valuetext={[chosenText, ...amountTexts].join(', ')}
        onKeyDown={press}
        onBlur={leave}
        onPointerDown={(event) => {
          if (event.button !== 0) return
          event.currentTarget.setPointerCapture(event.pointerId)
          setChoice(choiceAt(event))
          setDragging(true)
        }}
        onPointerMove={(event) => setChoice(choiceAt(event))}
        onPointerUp={(event) => {
          setDragging(false)
          if (isDragging) narrow(choiceAt(event))
        }}
        onPointerLeave={leave}
        onPointerCancel={leave}
      >
        {groups.map((group) => {
          const parts = amountsOf([group])
          return (
            <div
              key={group.start?.getTime()}
              className={classes.bar}
              data-chosen={!!choice && chosen.includes(group)}
            >
              {kinds
                .filter((kind) => parts[kind] > 0)
                .map((kind) => (
                  <div
                    key={kind}
                    className={classes[kind]}
                    style={{ height: `${(parts[kind] / most) * 100}%` }}
                  />
                ))}
            </div>
          )
        })}
      </div>
      <Group justify="space-between" mih={17}>
        {textsOf(rangeOf(groups)).map((text) => (
          <Text key={text} size="xs" c="dimmed">
            {text}
          </Text>
        ))}
      </Group>
    </Stack>
  )
}

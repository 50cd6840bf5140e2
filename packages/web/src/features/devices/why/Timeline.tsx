import { Anchor, Text } from '@mantine/core'
import { IconAlertTriangle } from '@tabler/icons-react'
import type { Diagnosis, TimelineEntry } from '@velin/sdk'
import { aboutTimeline, entryText, isAbnormal } from '@velin/sdk/internal'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { Link } from 'react-router-dom'
import { useTranslate } from '../../../i18n/sentences.ts'
import { formatZoned } from '../../../i18n/zoned-time.ts'
import { entryPath } from './links.ts'
import classes from './Timeline.module.css'
import { useTexts } from './texts.ts'

function Entry({ entry, of }: { entry: TimelineEntry; of: Diagnosis }): ReactNode {
  const t = useTexts()
  const text = useTranslate()(entryText(entry, formatZoned))
  const path = entryPath(entry, of)
  return (
    <li>
      <time dateTime={entry.time.toISOString()}>{formatZoned(entry.time)}</time>
      {isAbnormal(entry) ? (
        <IconAlertTriangle size={14} role="img" aria-label={t.abnormal} />
      ) : (
        <span />
      )}
      <span>
        {path ? (
          <Anchor component={Link} to={path} inherit>
            {text}
          </Anchor>
        ) : (
          text
        )}
      </span>
    </li>
  )
}

/** What happened to a device, oldest first. It opens at the incident, or else at its end. */
export function Timeline({
  diagnosis,
  around,
}: {
  diagnosis: Diagnosis
  around?: Date
}): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const list = useRef<HTMLOListElement>(null)
  const isMoved = useRef(false)
  const { timeline, silence, from, to, isCut } = diagnosis
  const focus = silence?.from ?? around
  const focused = focus ? timeline.findIndex(({ time }) => time >= focus) : -1
  useLayoutEffect(() => {
    const box = list.current
    if (!box || isMoved.current) return
    const row = box.children[focused]
    box.scrollTop =
      row instanceof HTMLElement ? row.offsetTop - box.clientHeight / 3 : box.scrollHeight
  })
  const leaveInPlace = (): void => {
    isMoved.current = true
  }

  return (
    <>
      {timeline.length > 0 && (
        <ol
          ref={list}
          className={classes.list}
          aria-label={t.timeline}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          onFocus={leaveInPlace}
          onWheel={leaveInPlace}
          onPointerDown={leaveInPlace}
        >
          {timeline.map((entry) => (
            <Entry key={entry.key} entry={entry} of={diagnosis} />
          ))}
        </ol>
      )}
      <Text size="xs" c="dimmed">
        {t.span(formatZoned(from), formatZoned(to))}. {timeline.length === 0 && t.empty}
        {isCut && translate(aboutTimeline.isCut())}
      </Text>
    </>
  )
}

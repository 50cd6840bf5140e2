import { Box, Text, Transform } from 'ink'
import type { ReactElement } from 'react'
import { type Colors, paint } from '../output/colors.ts'
import { truncate, widthOf } from '../output/fit.ts'
import { visible } from '../output/text.ts'
import type { Notice } from './page.ts'

const graphemes = new Intl.Segmenter()

/**
 * One row of text that is already safe and fitted. Ink keeps every text that it has measured for
 * ever, so it is given a placeholder to measure, and the text itself only to paint.
 */
export function Line({ text }: { text: string }): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Transform transform={() => text}>
        <Text>-</Text>
      </Transform>
    </Box>
  )
}

export function Lines({ lines }: { lines: string[] }): ReactElement {
  return (
    <Box flexDirection="column">
      {lines.map((text, row) => (
        <Line key={row} text={text} />
      ))}
    </Box>
  )
}

/** The longest start of a text that fits a width. */
export function headOf(text: string, width: number): string {
  const likely = text.slice(0, Math.max(0, width) + 1)
  if (/^[ -~\u00c0-\u024f]*$/.test(likely)) return text.slice(0, Math.max(0, width))
  let room = width
  for (const { segment, index } of graphemes.segment(text)) {
    room -= widthOf(segment)
    if (room < 0) return text.slice(0, index)
  }
  return text
}

/** Safe text in rows of a width, broken at spaces where it can be. */
export function wrapText(text: string, width: number): string[] {
  const rows: string[] = []
  let rest = visible(text)
  do {
    const head = headOf(rest, width) || rest.slice(0, 2)
    const space = head.length < rest.length ? head.lastIndexOf(' ') + 1 : 0
    const row = space > head.length / 2 ? head.slice(0, space) : head
    rows.push(row)
    rest = rest.slice(row.length)
  } while (rest !== '')
  return rows
}

/** A notice in place of a page's content. */
export function Message(props: { notice: Notice; width: number; colors: Colors }): ReactElement {
  const { notice, width, colors } = props
  const rows = wrapText(notice.text, width - 4)
  return <Lines lines={['', ...rows.map((row) => `  ${paint(colors, notice.tone, row)}`)]} />
}

/** Notices side by side, cut to a width. */
export function paintNotices(notices: Notice[], width: number, colors: Colors): string {
  let room = width
  const painted = notices.flatMap(({ text, tone }) => {
    const kept = truncate(visible(text), room)
    room -= widthOf(kept) + 2
    return kept ? [paint(colors, tone, kept)] : []
  })
  return painted.join('  ')
}

/** Two texts at the two ends of a line. */
export function apart(left: string, right: string, width: number): string {
  return left + ' '.repeat(Math.max(0, width - widthOf(left) - widthOf(right))) + right
}

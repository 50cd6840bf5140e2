import { Box, Text, Transform } from 'ink'
import type { ReactElement } from 'react'
import { type Colors, paint } from '../output/colors.ts'
import { truncate, widthOf } from '../output/fit.ts'
import { visible } from '../output/text.ts'
import { wrapText } from '../output/wrap.ts'
import type { Notice } from './page.ts'

const shortestNotice = 8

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

/** Cuts the longest notices until all fit, so that a long one cannot hide a filter or a warning. */
export function allWithin(notices: Notice[], width: number): Notice[] {
  const widths = notices.map(({ text }) => widthOf(visible(text)))
  const takenAt = (most: number): number =>
    widths.reduce((sum, each) => sum + Math.min(each, most) + 2, -2)
  let most = width
  while (most > shortestNotice && takenAt(most) > width) most--
  return notices.map((notice) => ({ ...notice, text: truncate(visible(notice.text), most) }))
}

/** Two texts at the two ends of a line. */
export function apart(left: string, right: string, width: number): string {
  return left + ' '.repeat(Math.max(0, width - widthOf(left) - widthOf(right))) + right
}

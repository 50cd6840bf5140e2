import { Box } from 'ink'
import type { ReactElement } from 'react'
import { type Colors, paint } from '../output/colors.ts'
import { truncate, widthOf } from '../output/fit.ts'
import { visible } from '../output/text.ts'
import { formatClock } from '../output/time.ts'
import { wrapText } from '../output/wrap.ts'
import type { App } from './app.ts'
import { allWithin, apart, Line, Lines, Message, paintNotices } from './lines.tsx'
import type { Binding, Notice, Prompt } from './page.ts'
import { tabsLine } from './tabs-line.ts'
import type { Size } from './terminal/screen.ts'

/** The tabs and the breadcrumb above a page, and the hints below it. */
const frameRows = 3
const shortestAnswer = 8
const smallest: Size = { width: 30, height: 8 }

function cornerOf({ connection, admin, client }: App): Notice {
  if (connection.lostAt) return { text: 'OFFLINE', tone: 'bad' }
  return { text: `${admin.username}@${new URL(client.apiUrl).host}`, tone: 'muted' }
}

/**
 * The breadcrumb gives way to the status, and loses its first steps first. `spare` is shown only
 * where nothing has to give way to it.
 */
function titleLine(app: App, width: number, spare: string): string {
  const { page, navigation, colors } = app
  const most = Math.floor(width * 0.7)
  const status = paintNotices(allWithin(page.status(), most), most, colors)
  const room = width - widthOf(status) - 3
  const steps = navigation.trail
    .map((each) => each.title())
    // "History › History of Waterworks" says no more than its second step.
    .filter((step, at, all) => !all[at + 1]?.startsWith(`${step} of `))
  while (steps.length > 1 && widthOf(visible(steps.join(' › '))) > room) steps.shift()
  const title = truncate(visible(steps.join(' › ')), room)
  const hasRoom = spare !== '' && widthOf(title) + widthOf(spare) + 4 <= room
  const right = [hasRoom && colors.dim(spare), status].filter(Boolean).join('  ')
  return apart(` ${colors.bold(title)}`, right, width)
}

/** A notice in as many rows as it needs, up to a limit. */
function noticeRows({ text, tone }: Notice, { width, height }: Size, colors: Colors): string[] {
  const rows = wrapText(text, width)
  const kept = [...rows.slice(0, height - 1), truncate(rows.slice(height - 1).join(''), width)]
  return kept.slice(0, rows.length).map((row) => paint(colors, tone, row))
}

/** A question is never cut for its answer's sake. A long answer shows its end. */
function promptRows({ label, text, note }: Prompt, size: Size, colors: Colors): string[] {
  const { width } = size
  const above = note ? noticeRows(note, { width, height: note.tone === 'bad' ? 2 : 1 }, colors) : []
  const asked = wrapText(label, width)
  if (width - widthOf(asked.at(-1) ?? '') < shortestAnswer) asked.push('')
  const last = asked.pop() ?? ''
  const typed = [...visible(text)].slice(-width)
  while (typed.length > 0 && widthOf(last + typed.join('')) > width - 1) typed.shift()
  const rows = [...above, ...asked.map(colors.bold), `${colors.bold(last)}${typed.join('')}█`]
  return rows.slice(-size.height)
}

/** What stands under the page. It is one row, unless a question or a notice needs more. */
function footRows(app: App, size: Size): string[] {
  const { prompt, refusal, connection, colors } = app
  const notice: Notice | undefined = refusal ? { text: refusal, tone: 'warning' } : app.notice
  const room = { width: size.width - 2, height: size.height - frameRows - 2 }
  if (prompt && !refusal) return promptRows(prompt, room, colors)
  if (notice) return noticeRows(notice, { ...room, height: Math.min(room.height, 4) }, colors)
  const lost = connection.lostAt && {
    text: `Connection lost at ${formatClock(connection.lostAt)}. Trying again…`,
    tone: 'bad' as const,
  }
  const footnote = lost ?? app.page.footnote?.()
  return [footnote ? paintNotices([footnote], size.width - 1, colors) : '']
}

function promptHints({ complete }: Prompt): Partial<Binding>[] {
  return [
    { label: 'Enter', hint: 'done' },
    { label: 'Tab', hint: complete && 'complete' },
    { label: 'Esc', hint: 'cancel' },
    { label: 'Ctrl+U', hint: 'clear' },
  ]
}

function hinted(app: App): Partial<Binding>[] {
  if (app.refusal) return [{ label: 'Esc', hint: 'go on' }]
  return app.prompt ? promptHints(app.prompt) : app.bindings()
}

/** When the line is too short for all, the ways out stay longest. */
function hintsLine(app: App, width: number): string {
  const { colors, navigation } = app
  const hints = hinted(app)
    .filter(({ hint }) => hint)
    .map(({ keys, label, hint }) => `${colors.bold(label ?? keys?.[0])} ${colors.dim(hint)}`)
  const waysOut = navigation.canGoBack ? 4 : 3
  while (hints.length > 2 && widthOf(hints.join('  ')) >= width) {
    hints.splice(Math.max(0, hints.length - waysOut - 1), 1)
  }
  return ` ${hints.join('  ')}`
}

export function Frame({ app, width, height }: { app: App } & Size): ReactElement {
  if (width < smallest.width || height < smallest.height) {
    return (
      <Box width={width} height={height} overflowY="hidden">
        <Message notice={{ text: 'Too small.' }} width={width} colors={app.colors} />
      </Box>
    )
  }
  const { views, view: front } = app.navigation
  const corner = cornerOf(app)
  const tabs = tabsLine({ views, front, corner, colors: app.colors }, width)
  const displaced = tabs.includes(visible(corner.text)) ? '' : visible(corner.text)
  const bodyRows = height - frameRows - footRows(app, { width, height }).length
  // The page goes first: its status and its footnote tell of what it has drawn.
  const body = app.page.draw({ width, height: bodyRows })
  return (
    <Box flexDirection="column" width={width} height={height}>
      <Line text={tabs} />
      <Line text={titleLine(app, width, displaced)} />
      <Box flexDirection="column" height={bodyRows} flexShrink={0} overflowY="hidden">
        {body}
      </Box>
      <Lines lines={footRows(app, { width, height }).map((row) => ` ${row}`)} />
      <Line text={hintsLine(app, width)} />
    </Box>
  )
}

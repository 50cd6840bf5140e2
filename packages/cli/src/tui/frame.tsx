import { Box } from 'ink'
import type { ReactElement } from 'react'
import { paint } from '../output/colors.ts'
import { truncate, widthOf } from '../output/fit.ts'
import { visible } from '../output/text.ts'
import { formatClock } from '../output/time.ts'
import type { App } from './app.ts'
import { Line, Message, paintNotices } from './lines.tsx'
import type { Binding } from './page.ts'
import type { Size } from './terminal/screen.ts'

/** The tabs and the breadcrumb above a page, and the footnote and the hints below it. */
const frameRows = 4
const smallest: Size = { width: 30, height: 8 }

function apart(left: string, right: string, width: number): string {
  return left + ' '.repeat(Math.max(0, width - widthOf(left) - widthOf(right))) + right
}

function tabsLine(app: App, width: number): string {
  const { colors, admin, client } = app
  const tabs = app.views.map((view, index) => {
    const isFront = view === app.view
    const name = isFront || width >= 64 ? `${index + 1} ${view.name}` : String(index + 1)
    const badge = view.badge?.()
    const tab = isFront ? colors.bold(colors.inverse(`[${name}]`)) : ` ${name} `
    return tab + (badge ? `${paint(colors, badge.tone, badge.text)} ` : '')
  })
  const left = tabs.join('')
  const who = app.connection.lostAt
    ? ({ text: 'OFFLINE', tone: 'bad' } as const)
    : ({ text: `${admin.username}@${new URL(client.apiUrl).host}`, tone: 'muted' } as const)
  return apart(left, paintNotices([who], width - widthOf(left) - 1, colors), width)
}

/** The breadcrumb gives way to the status, and loses its first steps first. */
function titleLine(app: App, width: number): string {
  const { page, view, colors } = app
  const status = paintNotices(page.status(), Math.floor(width * 0.7), colors)
  const room = width - widthOf(status) - 3
  const steps = (view.pages.includes(page) ? view.pages : [page]).map((each) => each.title())
  while (steps.length > 1 && widthOf(visible(steps.join(' › '))) > room) steps.shift()
  return apart(` ${colors.bold(truncate(visible(steps.join(' › ')), room))}`, status, width)
}

function footLine(app: App, width: number): string {
  const { prompt, connection, colors } = app
  if (prompt) {
    const typed = [...visible(prompt.text)].slice(-width)
    while (typed.length > 0 && widthOf(prompt.label + typed.join('')) > width - 3) typed.shift()
    return ` ${colors.bold(prompt.label)}${typed.join('')}█`
  }
  const lost = connection.lostAt && {
    text: `Connection lost at ${formatClock(connection.lostAt)}. Trying again…`,
    tone: 'bad' as const,
  }
  const notice = lost ?? app.notice ?? app.page.footnote?.()
  return notice ? ` ${paintNotices([notice], width - 1, colors)}` : ''
}

const promptHints = [
  { label: 'Enter', hint: 'done' },
  { label: 'Esc', hint: 'cancel' },
  { label: 'Ctrl+U', hint: 'clear' },
]

/** Help and quit stay when the line is too short for all. */
function hintsLine(app: App, width: number): string {
  const { colors } = app
  const bindings: Partial<Binding>[] = app.prompt ? promptHints : app.bindings()
  const hints = bindings
    .filter(({ hint }) => hint)
    .map(({ keys, label, hint }) => `${colors.bold(label ?? keys?.[0])} ${colors.dim(hint)}`)
  while (hints.length > 2 && widthOf(hints.join('  ')) >= width) hints.splice(-3, 1)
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
  // The page goes first: its status tells of what it has drawn.
  const body = app.page.draw({ width, height: height - frameRows })
  return (
    <Box flexDirection="column" width={width} height={height}>
      <Line text={tabsLine(app, width)} />
      <Line text={titleLine(app, width)} />
      <Box flexDirection="column" height={height - frameRows} flexShrink={0} overflowY="hidden">
        {body}
      </Box>
      <Line text={footLine(app, width)} />
      <Line text={hintsLine(app, width)} />
    </Box>
  )
}

import type { Overview, ProjectOverview } from '@velin/sdk'
import { type Colors, paint } from '../output/colors.ts'
import { fitTable, gap, truncate, widthOf } from '../output/fit.ts'
import { visible } from '../output/text.ts'
import { formatClock } from '../output/time.ts'
import { statusColumns } from './columns.ts'
import { nextCommands } from './next.ts'
import { detailsOf, headlineOf, type StatusLine, serverLines } from './wording.ts'

export interface Screen {
  width: number
  /** The most lines to take. */
  height: number
  colors: Colors
}

const labelWidth = 12
/** However little room there is, so many projects are listed before any is told in detail. */
const fewestRows = 5

function draw({ text, tone }: StatusLine, { width, colors }: Screen): string {
  return paint(colors, tone, truncate(visible(text), width))
}

function heading(overview: Overview, screen: Screen): string {
  const headline = headlineOf(overview)
  const clock = formatClock(overview.time)
  const room = screen.width - widthOf(headline.text) - clock.length
  const left = screen.colors.bold(draw(headline, screen))
  return room < gap ? left : left + ' '.repeat(room) + screen.colors.dim(clock)
}

function details(project: ProjectOverview, now: Date, screen: Screen): string[] {
  const inset = { ...screen, width: screen.width - labelWidth }
  const lines = detailsOf(project, now).map(
    (line) => screen.colors.dim(`  ${line.label}`.padEnd(labelWidth)) + draw(line, inset),
  )
  return lines.length > 0
    ? [screen.colors.bold(draw({ text: project.name }, screen)), ...lines]
    : []
}

function table({ projects, omitted }: Overview, most: number, screen: Screen): string[] {
  if (projects.length === 0) return []
  const isCut = projects.length > most || omitted > 0
  const shown = projects.slice(0, isCut ? Math.max(1, most - 1) : most)
  const { headers, rows } = fitTable(shown, statusColumns(screen.width), screen)
  const lines = [headers, ...rows].map((cells) => cells.join(' '.repeat(gap)))
  if (!isCut) return lines
  const rest = projects.slice(shown.length)
  const needy = rest.filter(({ needs }) => needs.length > 0).length
  const verdict = needy === 1 ? '1 needs' : needy > 0 ? `${needy} need` : 'none needs'
  const more = `  and ${rest.length + omitted} more, of which ${verdict} a person.`
  const text = rest.length > 0 ? `${more} --full lists them.` : `  and ${omitted} more.`
  return [...lines, draw({ text, tone: needy > 0 ? 'bad' : 'muted' }, screen)]
}

/**
 * The status in no more lines than there is room for: the verdict, the server, a row for each
 * project, the worst in detail, and what to type next. `lost` stands in for a verdict that is old.
 */
export function drawStatus(overview: Overview, screen: Screen, lost?: string): string[] {
  const { projects, time } = overview
  const old = `What follows is of ${formatClock(time)}, and may no longer be true.`
  const top = lost
    ? [screen.colors.bold(draw({ text: lost, tone: 'bad' }, screen)), draw({ text: old }, screen)]
    : [heading(overview, screen), ...serverLines(overview).map((line) => draw(line, screen))]
  // A command that was cut could not be pasted, so one that is too long wraps.
  const next = nextCommands(overview).map((text, at) => `${at ? '     ' : 'Next:'} ${text}`)
  const nextHeight = next.reduce((sum, text) => sum + Math.ceil(widthOf(text) / screen.width), 0)
  const blocks = projects.map((one) => details(one, time, screen)).filter(({ length }) => length)
  const blanks = 1 + Number(blocks.length > 0) + Number(next.length > 0)
  const room = screen.height - top.length - nextHeight - blanks
  const forRows = room - 1 - (blocks[0]?.length ?? 0)
  const rows = table(overview, Math.max(forRows, Math.min(fewestRows, room - 1)), screen)
  const told: string[] = []
  for (const block of blocks) {
    if (rows.length + told.length + block.length > room) break
    told.push(...block)
  }
  const parts = [top, rows, told, next].filter(({ length }) => length > 0)
  return parts.flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines))
}

import type { Diagnosis, Finding, TimelineEntry } from '@velin/sdk'
import {
  diagnosisHeadline,
  entryText,
  findingText,
  isAbnormal,
  isTrouble,
  mendCommand,
  mendText,
  type TimeWording,
} from '@velin/sdk/internal'
import type { Colors } from '../output/colors.ts'
import { plural, visible } from '../output/text.ts'
import { formatBeside, formatClock, formatDay, formatTime } from '../output/time.ts'
import { wrapText } from '../output/wrap.ts'

/** An alarm of a variable, or a message, counts as if it lay so much further from the incident. */
const routineDistance = 10 * 60_000

/** The entries that lie nearest to a time, in their own order. */
function nearestEntries(timeline: TimelineEntry[], pivot: Date, most: number): TimelineEntry[] {
  const away = ({ time, kind, variable }: TimelineEntry): number => {
    const isRoutine = kind === 'message' || (kind === 'alarm' && variable !== undefined)
    return Math.abs(Number(time) - Number(pivot)) + (isRoutine ? routineDistance : 0)
  }
  const kept = new Set(timeline.toSorted((a, b) => away(a) - away(b)).slice(0, most))
  return timeline.filter((entry) => kept.has(entry))
}

function mendsOf(finding: Finding, diagnosis: Diagnosis): [text: string, command: string][] {
  return finding.mends.flatMap((mend) => {
    const [text, command] = [mendText(mend), mendCommand(mend, diagnosis)]
    return text && command ? [[text, command]] : []
  })
}

export interface Screen {
  width: number
  colors: Colors
  /** By the server's clock. */
  now: Date
  around: Date | undefined
  /** How many entries to show. */
  most: number
}

function findingLines(finding: Finding, diagnosis: Diagnosis, screen: Screen, at: TimeWording) {
  const { width, colors } = screen
  const mark = isTrouble(finding) ? colors.red('!') : colors.dim('·')
  const rows = wrapText(findingText(finding, at), width - 2)
  return [
    ...rows.map((row, index) => `${index === 0 ? mark : ' '} ${row}`),
    // A command stays on one line, so that it can be copied.
    ...mendsOf(finding, diagnosis).flatMap(([text, command]) => [
      ...wrapText(`${text}:`, width - 2).map((row) => `  ${colors.dim(row)}`),
      `    ${colors.cyan(visible(command))}`,
    ]),
  ]
}

function timelineLines(diagnosis: Diagnosis, screen: Screen): string[] {
  const { timeline, silence, from, to } = diagnosis
  const { width, colors, around, now, most } = screen
  const span = `from ${formatTime(from)} to ${formatTime(to)}`
  if (timeline.length === 0) return [colors.dim(`Nothing is recorded ${span}.`)]
  const shown = nearestEntries(timeline, around ?? silence?.from ?? now, most)
  const lines = shown.flatMap((entry, index) => {
    const [date, clock] = [formatDay(entry.time), formatClock(entry.time)]
    const at: TimeWording = (time) => formatBeside(time, entry.time)
    const rows = wrapText(entryText(entry, at), width - clock.length - 3)
    const isNewDay = index === 0 || formatDay(shown[index - 1]?.time ?? entry.time) !== date
    const lead = `${colors.dim(clock)} ${isAbnormal(entry) ? colors.yellow('!') : ' '} `
    const indent = ' '.repeat(clock.length + 3)
    return [
      ...(isNewDay ? [colors.bold(date)] : []),
      ...rows.map((row, line) => (line === 0 ? lead : indent) + row),
    ]
  })
  const left = timeline.length - shown.length
  const more = `… and ${plural(left, 'more entry', 'more entries')}: add --full`
  return left > 0 ? [...lines, colors.dim(more)] : lines
}

/** A diagnosis for a terminal: what was found, with its mends, above the timeline. */
export function screenText(diagnosis: Diagnosis, screen: Screen): string {
  const { width, colors, now } = screen
  const at: TimeWording = (time) => formatBeside(time, now)
  const headline = `${diagnosis.project}: ${diagnosisHeadline(diagnosis, at)}`
  const lines = [
    ...wrapText(headline, width).map((row) => colors.bold(row)),
    '',
    ...diagnosis.findings.flatMap((finding) => findingLines(finding, diagnosis, screen, at)),
    '',
    ...timelineLines(diagnosis, screen),
  ]
  return lines.map((line) => `${line.trimEnd()}\n`).join('')
}

/** The same for a pipe: a line for each thing, and a time, a kind and a text for each entry. */
export function pipeText(diagnosis: Diagnosis): string {
  const at: TimeWording = (time) => time.toISOString()
  const lines = [
    [`${diagnosis.project}: ${diagnosisHeadline(diagnosis, at)}`],
    ...diagnosis.findings.flatMap((finding) => [
      [findingText(finding, at)],
      ...mendsOf(finding, diagnosis).map(([text, command]) => [`${text}: ${command}`]),
    ]),
    [],
    ...diagnosis.timeline.map((entry) => [at(entry.time), entry.kind ?? '', entryText(entry, at)]),
  ]
  return lines.map((cells) => `${cells.map(visible).join('\t')}\n`).join('')
}

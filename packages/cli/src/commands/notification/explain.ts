import type { Explanation } from '@velin/sdk'
import { formatDelay } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { type Colors, paint, type Tone } from '../../output/colors.ts'
import { formatProjectTime } from '../../output/project-time.ts'
import { plural, visible } from '../../output/text.ts'
import { momentAt, projectTime } from '../group/times.ts'

type Alarm = Explanation['alarms'][number]
type Level = Alarm['levels'][number]
type LastRaise = NonNullable<Alarm['lastRaise']>
type Message = LastRaise['messages'][number]

interface Row {
  cells: string[]
  tone?: Tone
}

/** Lays an explanation out as indented lines. Its times are those of the project's clock. */
class Report {
  readonly lines: string[] = []
  readonly #colors: Colors
  readonly #timeZone: string

  constructor(colors: Colors, timeZone: string) {
    this.#colors = colors
    this.#timeZone = timeZone
  }

  clock(time: Date): string {
    return formatProjectTime(time, this.#timeZone)
  }

  heading(text: string): void {
    if (this.lines.length > 0) this.lines.push('')
    this.lines.push(this.#colors.bold(visible(text)))
  }

  /** The cells of each column line up. A row's last one may be as long as it likes. */
  rows(rows: Row[]): void {
    const shown = rows.map(({ cells }) => cells.map(visible))
    const widthOf = (column: number): number =>
      shown.reduce((most, cells) => Math.max(most, cells.slice(0, -1)[column]?.length ?? 0), 0)
    const widths = Array.from({ length: 4 }, (_, column) => widthOf(column))
    for (const [index, cells] of shown.entries()) {
      const text = cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')
      this.lines.push(`  ${paint(this.#colors, rows[index]?.tone, text.trimEnd())}`)
    }
  }

  say(texts: string[], tone?: Tone): void {
    this.rows(texts.map((text) => ({ cells: [text], tone })))
  }
}

const levelWords: Record<string, string> = {
  highHigh: 'above the high-high limit of',
  high: 'above',
  low: 'below',
  lowLow: 'below the low-low limit of',
}

function conditionOf({ level, limit, priority }: Level, unit: string): string {
  const past = limit === null ? 'on' : `${levelWords[level] ?? level} ${limit} ${unit}`.trim()
  return `${past} (${priority})`
}

function recipientRows({
  after,
  recipient,
  policy,
  reason,
  obstacle,
}: Level['recipients'][number]) {
  const when = after === 0 ? 'at once' : `after ${formatDelay(after)}`
  const why = policy === null ? reason : `${reason}, by "${policy}"`
  const row: Row = {
    cells: [when, recipient ?? 'nobody', why],
    tone: obstacle ? 'warning' : undefined,
  }
  return obstacle ? [row, { ...row, cells: ['', '', obstacle] }] : [row]
}

/** Levels of one priority tell the same people, and so are told of together. */
function addLevels(report: Report, { levels, unit }: Alarm): void {
  for (const [priority, level] of new Map(levels.map((one) => [one.priority, one]))) {
    const alike = levels.filter((one) => one.priority === priority)
    report.heading(`When ${alike.map((one) => conditionOf(one, unit)).join(' or ')}`)
    if (!level.reachesSomebody) report.say(['Nobody would be told.'], 'bad')
    report.rows(level.recipients.flatMap(recipientRows))
    const policies = level.policies.map(({ name, reason }) => `Policy "${name}": ${reason}`)
    report.say(policies.length > 0 ? policies : ['The project has no policy.'], 'muted')
  }
}

function messageRow(report: Report, message: Message): Row {
  const { time, about = '', recipient, exactState, detail, attempts, carrier } = message
  const { state } = carrier ?? message
  const fate = [
    carrier ? `${exactState}, in message ${carrier.id}: ${carrier.state}` : state,
    attempts > 1 && `(${plural(attempts, 'try', 'tries')})`,
    ...(message.routes ?? []).map(({ policy, group }) => `[${policy}: ${group}]`),
    detail,
    carrier?.detail,
  ]
  return {
    cells: [report.clock(time), about, recipient || 'nobody', fate.filter(Boolean).join(' ')],
    tone: state === 'failed' ? 'bad' : state === 'notSent' ? 'warning' : undefined,
  }
}

function addLastRaise(report: Report, raise: LastRaise | null): void {
  report.heading(
    raise
      ? `Last raise ${report.clock(raise.time)}${raise.priority ? ` (${raise.priority})` : ''}`
      : 'Last raise',
  )
  if (!raise) {
    report.say(['The history has no raise of it.'], 'muted')
    return
  }
  const { silence, messages, moreMessages, ended, upcoming } = raise
  if (silence) report.say([silence], 'warning')
  report.rows([
    ...messages.map((message) => messageRow(report, message)),
    ...(moreMessages > 0 ? [{ cells: [`and ${plural(moreMessages, 'more message')}`] }] : []),
    ...(ended ? [{ cells: [report.clock(ended.time), ended.reason] }] : []),
    ...upcoming.map(({ time, policy, group }) => ({
      cells: [report.clock(time), 'to come', `"${group}", by "${policy}"`],
    })),
  ])
}

export default defineCommand({
  summary: 'Say who would be told of an alarm and why, and what became of its last raise',
  json: true,
  arguments: {
    name: { description: "A variable's full name, or a device for its silence" },
  },
  options: {
    at: {
      value: 'TIME',
      parse: projectTime,
      description: "If raised at this time of the project's clock, or this long from now",
    },
  },
  examples: [
    'velin notification explain BOILERS.K2.FAULT',
    'velin notification explain BOILERS --at 2027-01-09T03:00',
  ],
  async run(context, { name, at }) {
    const { output } = context
    const { client } = await context.project()
    await context.require('explanations.get', 'explain who is told')
    const moment =
      at === undefined
        ? undefined
        : new Date(momentAt(client, at, (await client.locale.get()).timeZone))
    const explanation = await client.explanations.get({ name, at: moment })
    if (output.isJson) return output.json(explanation)
    const { device, timeZone } = explanation
    const report = new Report(output.colors, timeZone)
    for (const alarm of explanation.alarms) {
      report.heading([alarm.variable ?? device, alarm.description].filter(Boolean).join(': '))
      report.say(
        [`If raised at ${report.clock(explanation.at)}. Times are in ${timeZone}.`],
        'muted',
      )
      report.say(alarm.hindrances, 'warning')
      report.say(alarm.notes)
      addLevels(report, alarm)
      addLastRaise(report, alarm.lastRaise)
    }
    await output.write(`${report.lines.join('\n')}\n`)
  },
})

import type { AlarmReport, ReportedAlarm } from '@velin/sdk'
import type { Tone } from '../../output/colors.ts'
import type { Cell, Column } from '../../output/columns.ts'
import type { Output } from '../../output/output.ts'
import { formatProjectMinute } from '../../output/project-time.ts'
import { formatDuration, plural, visible } from '../../output/text.ts'

const tones: Record<string, Tone> = { missed: 'bad', tolerable: 'warning', unjudged: 'muted' }
const blocks = '▁▂▃▄▅▆▇█'
const widestChart = 72

/** A line of blocks, and what its tallest stands for. A stretch with no record stays blank. */
export function sparkline({ step, steps }: Pick<AlarmReport, 'step' | 'steps'>): string[] {
  const joined = Math.ceil(steps.length / widestChart)
  const sums = Array.from({ length: Math.ceil(steps.length / joined) }, (_, index) => {
    const some = steps.slice(index * joined, (index + 1) * joined)
    const raises = some.reduce((sum, { raises }) => sum + raises, 0)
    return raises > 0 || some.some(({ recordedSeconds }) => recordedSeconds > 0) ? raises : null
  })
  const most = Math.max(...sums.map((sum) => sum ?? 0))
  const blockOf = (sum: number | null): string | undefined =>
    sum === null ? ' ' : blocks[Math.ceil((sum / most) * (blocks.length - 1))]
  const length = step.replace(/\d+/, (digits) => String(Number(digits) * joined))
  return [sums.map(blockOf).join(''), `A block is ${length}, and the tallest is ${most}.`]
}

/** Commands to paste. They name Codes and ids, which need no quoting and survive a renaming. */
export function nextSteps(report: AlarmReport, projectId: number): string[] {
  const { chattering, commonest, standing } = report
  const existing = [...chattering, ...commonest, ...standing].filter(({ exists }) => exists)
  const codes = new Set(existing.flatMap(({ code }) => code ?? []))
  const deviceIds = new Set(existing.flatMap(({ code, deviceId }) => (code ? [] : deviceId)))
  const worst = chattering.find(({ code, exists }) => code && exists)
  const commands = [
    ...(codes.size > 0 ? [`alarm list ${[...codes].join(' ')}`] : []),
    ...[...deviceIds].map((id) => `device show id:${id}`),
    ...(worst ? [`alarm set ${worst.code} --delay 30s --dry-run`] : []),
  ]
  return commands.map((command) => `velin ${command} -p ${projectId}`)
}

const right = <Row>(header: string, value: (row: Row) => Cell): Column<Row> => ({
  header,
  value,
  align: 'right',
})

function alarmColumns(...measures: Column<ReportedAlarm>[]): Column<ReportedAlarm>[] {
  return [
    ...measures,
    right('Code', ({ code }) => code),
    { header: 'Alarm', value: ({ variable, device }) => variable ?? device },
    { header: 'Priority', value: ({ priority }) => priority },
    { header: 'Description', value: ({ description }) => description },
  ]
}

async function printHeading(output: Output, report: AlarmReport): Promise<void> {
  const { timeZone, raises, shelved, suppressed } = report
  const [from, to] = [report.from, report.to].map((time) => formatProjectMinute(time, timeZone))
  const recorded = formatDuration(report.recordedSeconds * 1000)
  await output.write(`${output.colors.bold(visible(`${from} to ${to} (${timeZone})`))}\n`)
  await output.line(`${plural(raises, 'raise')} reached an operator in ${recorded} of history.`)
  if (shelved + suppressed > 0) {
    await output.line(`Not counted: ${shelved} while shelved, ${suppressed} while suppressed.`)
  }
  if (raises === 0 || report.steps.length < 2) return
  const [chart = '', key = ''] = sparkline(report)
  await output.write(`\n${chart}\n${output.colors.dim(visible(key))}\n`)
}

/** A terminal gets titled tables. A pipe gets their rows, with seconds, each led by its list's name. */
export async function printReport(
  output: Output,
  report: AlarmReport,
  projectId: number,
): Promise<void> {
  if (output.isJson) return output.json(report)
  const { isTerminal } = output
  const title = (text: string): Promise<void> => output.write(`\n${output.colors.bold(text)}\n`)
  const length = (seconds: number | null): Cell =>
    isTerminal && seconds !== null ? formatDuration(seconds * 1000) : seconds
  const moment = (time: Date): Cell =>
    isTerminal ? formatProjectMinute(time, report.timeZone) : time
  const raises = right<{ raises: number }>('Raises', (row) => row.raises)
  const share = right<{ raises: number }>('Share', (row) => {
    const percent = (100 * row.raises) / report.raises
    const text = percent > 0 && percent < 0.1 ? percent.toPrecision(1) : percent.toFixed(1)
    return isTerminal ? `${text}%` : text
  })

  async function table<Row>(
    name: string,
    heading: string,
    rows: Row[],
    columns: Column<NoInfer<Row>>[],
  ): Promise<void> {
    if (rows.length === 0) return
    if (isTerminal) await title(heading)
    await output.list(rows, isTerminal ? columns : [{ header: '', value: () => name }, ...columns])
  }

  if (isTerminal) await printHeading(output, report)
  await table('figure', 'Against ISA-18.2', report.figures, [
    { header: 'Figure', value: (figure) => (isTerminal ? figure.title : figure.name) },
    { header: 'Verdict', value: ({ verdict }) => verdict, tone: ({ verdict }) => tones[verdict] },
    { header: 'Found', value: (figure) => (isTerminal ? figure.found : figure.value) },
    { header: 'Target', value: ({ target }) => target },
  ])
  for (const { title, needs } of isTerminal ? report.figures : []) {
    if (needs) await output.line(`${title}: not judged. ${needs}`)
  }
  await table('commonest', 'The commonest', report.commonest, alarmColumns(raises, share))
  const inChatter = right<ReportedAlarm>('In chatter', (alarm) => alarm.chatterRaises)
  await table('chattering', 'Chattering', report.chattering, alarmColumns(raises, inChatter))
  const onFor = right<ReportedAlarm>('On for', (alarm) => length(alarm.standingSeconds))
  await table('standing', 'Standing', report.standing, alarmColumns(onFor))
  await table('flood', 'The worst floods', report.floods, [
    raises,
    { header: 'From', value: (flood) => moment(flood.from) },
    { header: 'To', value: (flood) => moment(flood.to) },
  ])
  const priorities = report.raises > 0 ? report.priorities : []
  await table('priority', 'Priorities, and the time to acknowledge', priorities, [
    { header: 'Priority', value: ({ priority }) => priority ?? 'none' },
    raises,
    right('Acknowledged', (row) => row.acknowledged),
    right('Median', (row) => length(row.medianSeconds)),
    right('Longest', (row) => length(row.longestSeconds)),
    right('Unacknowledged', (row) => row.unacknowledged),
    right('Waited', (row) => length(row.longestUnacknowledgedSeconds)),
  ])

  const commands = isTerminal ? nextSteps(report, projectId) : []
  if (commands.length > 0) await title('Commands for their settings')
  for (const command of commands) await output.line(command)
}

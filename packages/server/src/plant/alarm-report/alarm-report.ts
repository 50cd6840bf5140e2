import {
  type AlarmReport,
  type AlarmReportQuery,
  chooseDevices,
  type Priority,
  parseSelector,
  priorities,
} from '@velin/sdk'
import {
  aboutAlarmReport,
  alarmTargets,
  dayAndTime,
  errorOf,
  formatDelay,
  localeOf,
  type Sentence,
  unknownInSelector,
  wallTimeAt,
} from '@velin/sdk/internal'
import { day, hour, minute, second } from '../../platform/time.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { BadActors, worstBy } from './bad-actors.ts'
import { gapsIn, historyBegins } from './coverage.ts'
import { fewestAlarms, figuresOf } from './figures.ts'
import { changesIn, idsOf, lastChangesBefore, onSinceBefore, type Source } from './replay.ts'
import { OfPriority, Tally } from './tally.ts'
import { overlapOf, type Span, Timeline } from './timeline.ts'

const usualPeriod = 30 * day
/** Three years, at 12 bytes a minute. */
const longestDays = 1100
/** How many chattering alarms, standing alarms and floods are named. */
const listed = 20

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((a, b) => a + b, 0)

/** Some durations together: to the minute, or to the second when they are short. */
function lengthOf(durations: Iterable<number>): string {
  const total = sum(durations)
  const unit = total < hour ? second : minute
  return formatDelay((Math.ceil(total / unit) * unit) / second).replace(/\D(?=\d)/g, '$& ')
}

/** The period that was asked for, as far as it is past. */
function askedPeriod(query: AlarmReportQuery, now: number): Span {
  const to = Math.min(query.to?.getTime() ?? now, now)
  const from = query.from?.getTime() ?? to - usualPeriod
  if (from >= to) throw errorOf('invalid', aboutAlarmReport.notBefore())
  return { from, to }
}

interface Choice {
  has(row: { device_id: number }): boolean
  warnings: Sentence[]
}

/** Unless some devices are chosen, those that were deleted since count too. */
async function choiceOf({ project }: Scope, query: AlarmReportQuery): Promise<Choice> {
  const { devices: names = [], exclude = [] } = query
  const selector = parseSelector(query.selector ?? '')
  if (selector.length + names.length + exclude.length === 0)
    return { has: () => true, warnings: [] }
  const devices = await project.list('device')
  const ids = new Set(chooseDevices(devices, { names, selector, exclude }).map(({ id }) => id))
  return { has: (row) => ids.has(row.device_id), warnings: unknownInSelector(selector, devices) }
}

/** The chosen devices' alarms, as far as their number matters. */
async function countAlarms({ project }: Scope, choice: Choice): Promise<number> {
  let count = 0
  for (const { id } of await project.list('device')) {
    if (count >= fewestAlarms) break
    const device = choice.has({ device_id: id }) ? await project.find('device', id) : undefined
    count += device?.variables.filter(({ alarm }) => alarm).length ?? 0
  }
  return count
}

async function replay(source: Source, period: Span, choice: Choice, tally: Tally): Promise<void> {
  if (period.from === period.to) return
  const ids = await idsOf(source, period)
  for await (const rows of lastChangesBefore(source, ids.from))
    for (const row of rows) if (choice.has(row)) tally.add(row)
  for (const alarm of await onSinceBefore(source, period.from))
    if (choice.has(alarm)) tally.addOnNow(alarm)
  for await (const rows of changesIn(source, ids))
    for (const row of rows) if (choice.has(row)) tally.add(row)
}

function prioritiesOf({ byPriority }: Tally): AlarmReport['priorities'] {
  return [...priorities, ...(byPriority.has(null) ? [null] : [])].map((priority) => {
    const { raises, acknowledged, unacknowledged } = byPriority.get(priority) ?? new OfPriority()
    return {
      priority,
      raises,
      acknowledged: acknowledged.count,
      medianSeconds: acknowledged.median,
      longestSeconds: acknowledged.longest,
      unacknowledged: unacknowledged.count,
      longestUnacknowledgedSeconds: unacknowledged.longest,
    }
  })
}

interface Coverage {
  asked: Span
  period: Span
  gaps: Span[]
  timeZone: string
}

/** All that could make the figures look better than the plant is. */
function warningsOf({ asked, period, gaps, timeZone }: Coverage, tally: Tally): Sentence[] {
  if (period.from === period.to) return [aboutAlarmReport.noHistory()]
  const time = dayAndTime(wallTimeAt(period.from, timeZone))
  const missing = lengthOf(gaps.map((gap) => overlapOf(gap, period)))
  const { silences } = tally
  const unranked = tally.byPriority.get(null)?.raises ?? 0
  return [
    period.from > asked.from && aboutAlarmReport.beginsLater({ time }),
    gaps.length > 0 && aboutAlarmReport.gaps({ count: gaps.length, length: missing }),
    silences.size > 0 &&
      aboutAlarmReport.silent({ count: silences.size, length: lengthOf(silences.values()) }),
    unranked > 0 && aboutAlarmReport.beforePriorities({ count: unranked }),
  ].filter((warning) => warning !== false)
}

/** Holds a period of a project's alarms against ISA-18.2's figures. It reads in short steps. */
export async function reportAlarms(
  scope: Scope & { signal?: AbortSignal },
  query: AlarmReportQuery,
  now = Date.now(),
): Promise<AlarmReport> {
  const { project, signal } = scope
  const asked = askedPeriod(query, now)
  const choice = await choiceOf(scope, query)
  const { timeZone } = localeOf(await project.fields())
  const source = { db: await openLive(scope), projectId: project.id, signal }
  const begins = await historyBegins(scope, source, now)
  const period = { from: Math.min(Math.max(asked.from, begins), asked.to), to: asked.to }
  if (period.to - period.from > longestDays * day) {
    throw errorOf('invalid', aboutAlarmReport.tooLong({ days: longestDays }))
  }

  const gaps = await gapsIn(source, period)
  const timeline = new Timeline(period, gaps)
  const tally = new Tally(timeline, begins)
  await replay(source, period, choice, tally)
  const tracks = tally.finish()

  const floods = timeline.floods()
  const raised = worstBy(tracks, (track) => track.raises)
  const commonest = raised.slice(0, alarmTargets.commonest.count)
  const chattering = worstBy(tracks, (track) => track.chatterRaises)
  const standing = worstBy(tracks, (track) => track.longestStanding)
  const raisesAt = (priority: Priority): number => tally.byPriority.get(priority)?.raises ?? 0
  const { raises, shelved, suppressed } = tally
  const { recorded } = timeline
  const badActors = new BadActors(project, source)
  return {
    from: new Date(period.from),
    to: new Date(period.to),
    timeZone,
    recordedSeconds: Math.floor(recorded / second),
    raises,
    shelved,
    suppressed,
    figures: figuresOf({
      raises,
      recorded,
      known: period.to - begins,
      floods: { count: floods.length, length: sum(floods.map(({ from, to }) => to - from)) },
      ofCommonest: sum(commonest.map((track) => track.raises)),
      alarms: Math.max(raised.length, await countAlarms(scope, choice)),
      chattering: chattering.length,
      standing: { count: standing.length, atOnce: timeline.mostStanding },
      raisesAt,
    }),
    ...timeline.steps(floods, timeZone),
    floods: floods
      .toSorted((a, b) => b.raises - a.raises)
      .slice(0, listed)
      .map((flood) => ({ ...flood, from: new Date(flood.from), to: new Date(flood.to) })),
    commonest: await badActors.list(commonest),
    chattering: await badActors.list(chattering.slice(0, listed)),
    standing: await badActors.list(standing.slice(0, listed)),
    priorities: prioritiesOf(tally),
    warnings: [...choice.warnings, ...warningsOf({ asked, period, gaps, timeZone }, tally)],
  }
}

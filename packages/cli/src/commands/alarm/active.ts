import { setTimeout as sleep } from 'node:timers/promises'
import { type ActiveAlarm, inPriorityOrder } from '@velin/sdk'
import { listNamed } from '../../definitions/names.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { exitCodes } from '../../framework/exit.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'
import {
  allProjectsOption,
  assertAllRead,
  partlyEmpty,
  projectColumn,
  unreadText,
} from '../../status/all-projects.ts'
import { valueNow } from '../value/columns.ts'
import {
  type AlarmListing,
  type AlarmSource,
  type ListedAlarm,
  ofAllProjects,
  ofOneProject,
  type ShownAlarm,
} from './alarm-source.ts'
import { alarmColumns, limitColumn, pipedValue, priorityColumn } from './columns.ts'
import { narrowingOptions } from './narrowing.ts'
import type { AlarmNow } from './present-values.ts'

const { code, state, name, description, value, raised, by, note } = alarmColumns

/** In a pipe, programs count on the fields' places and on the words for a state. */
const columns: Column<ActiveAlarm>[] = [
  code,
  { header: 'State', value: (alarm) => alarm.state },
  name,
  description,
  { ...value, value: pipedValue },
  raised,
  by,
]

const gradeColumns: Column<ActiveAlarm>[] = [
  { header: 'Priority', value: (alarm) => alarm.priority },
  { header: 'Level', value: (alarm) => alarm.level },
]

const now: Column<AlarmNow> = {
  header: 'Value now',
  value: ({ present, unit }) => present && valueNow(present, unit),
  tone: ({ present }) => (present?.quality === 'good' ? undefined : 'warning'),
}

/** Each column, and the width that a terminal needs for it. Fewer are better than all cut short. */
const screenColumns: [Column<AlarmNow>, number][] = [
  [code, 100],
  [priorityColumn, 0],
  [state, 0],
  [name, 0],
  [description, 0],
  [now, 0],
  [value, 100],
  [limitColumn, 0],
  [raised, 120],
  [by, 140],
  [note, 140],
]

/** Where there is no room for a description, a device's own alarm says here what it is. */
const nowOrFault: Column<AlarmNow> = {
  ...now,
  value(alarm) {
    if (alarm.variable !== null || !alarm.on) return now.value(alarm)
    return alarm.alarmId.startsWith('partial') ? 'partly read' : 'silent'
  },
}

/** A project's name takes about so many cells, which the other columns then lack. */
const projectWidth = 20

function terminalColumns({ io }: Context, { isAll }: AlarmSource): Column<ShownAlarm>[] {
  const width = (io.stdout.columns || 80) - (isAll ? projectWidth : 0)
  const fitting = screenColumns
    .filter(([, least]) => least === 0 || width >= least)
    .map(([column]) => column)
  if (!isAll) return fitting
  return width < 80
    ? [projectColumn, priorityColumn, state, name, nowOrFault]
    : [projectColumn, ...fitting]
}

/** Picks and orders the alarms to show. */
type Arrange = (alarms: ListedAlarm[]) => ListedAlarm[]

const redrawInterval = 1000

/** Prints the list whenever an alarm changes. */
async function watchAsData(
  { output, signal }: Context,
  source: AlarmSource,
  arrange: Arrange,
  fields: Column<ListedAlarm>[],
): Promise<void> {
  const view = await output.live(fields)
  let said: string[] = []
  for await (const { rows, unread } of source.follow(signal)) {
    const faults = unread.map(unreadText)
    for (const fault of faults) if (!said.includes(fault)) output.warn(fault)
    said = faults
    await view.show(arrange(rows))
  }
}

/** Draws the list each second, with the present values of the rows that fit the screen. */
async function watchOnTerminal(
  context: Context,
  source: AlarmSource,
  arrange: Arrange,
): Promise<void> {
  const view = await context.output.live(terminalColumns(context, source))
  const ending = new AbortController()
  const signal = AbortSignal.any([context.signal, ending.signal])
  let latest: AlarmListing | undefined

  async function follow(): Promise<void> {
    for await (const listing of source.follow(signal)) latest = listing
  }

  async function keepDrawing(): Promise<never> {
    for (; ; await sleep(latest ? redrawInterval : 20, undefined, { signal })) {
      if (!latest) continue
      const alarms = arrange(latest.rows)
      const fitting = context.io.stdout.rows || 24
      const shown = await source.withValues(alarms.slice(0, fitting), signal)
      const rest = alarms.slice(fitting).map((alarm) => ({ ...alarm, present: null }))
      const unread = latest.unread.map(({ projectName }) => projectName).join(', ')
      await view.show(
        [...shown, ...rest],
        `${unread && `NOT READ: ${unread}. `}${plural(alarms.length, 'active alarm')}. Ctrl+C stops.`,
      )
    }
  }

  try {
    await Promise.race([follow(), keepDrawing()])
  } finally {
    ending.abort()
    view.stop()
  }
}

export default defineCommand({
  summary: 'List the alarms that are on, shelved or waiting to be acknowledged',
  description:
    'Each has the value that raised it and the value now. In JSON these are "value" and ' +
    '"present", and in a pipe the value now is the last field. Only a terminal has it with --watch. ' +
    'A terminal lists the gravest first, and has more columns the wider it is. Pipes and JSON ' +
    'list the newest first.',
  json: true,
  arguments: {
    alarm: {
      description:
        "Only these: a Code, or a shortname or a variable's full name in which * and ? match",
      many: true,
      optional: true,
    },
  },
  options: {
    watch: { short: 'w', description: 'Keep the list up to date' },
    check: { description: 'Exit with 3 when an alarm is on and neither shelved nor suppressed' },
    ...narrowingOptions,
    ...allProjectsOption,
    byPriority: {
      description:
        'List the gravest first in JSON and pipes, whose lines then begin with priority and level',
    },
  },
  examples: [
    'velin alarm active --watch',
    'velin alarm active --all-projects',
    'velin alarm active --check --json',
    'velin alarm active -l district=East --priority critical,high',
  ],
  async run(context, input) {
    const { watch, check, byPriority } = input
    const { output } = context
    const narrowing = { ...input, matching: input.alarm }
    const source = await (input.allProjects ? ofAllProjects : ofOneProject)(context, narrowing)
    const { passes } = source
    const { signal } = context
    const isOnScreen = output.isTerminal && !output.isJson
    const arrange: Arrange = (all) => {
      const some = passes ? all.filter(passes) : all
      return isOnScreen || byPriority ? some.toSorted(inPriorityOrder) : some
    }
    const fields: Column<ListedAlarm>[] = [
      ...(source.isAll ? [projectColumn] : []),
      ...(byPriority ? gradeColumns : []),
      ...columns,
    ]
    if (watch) {
      const following = isOnScreen
        ? watchOnTerminal(context, source, arrange)
        : watchAsData(context, source, arrange, fields)
      return following.catch((error) => {
        if (!signal.aborted) throw error
      })
    }
    const { rows, unread } = await source.read(signal)
    const alarms = await source.withValues(arrange(rows), signal)
    const shown = isOnScreen ? terminalColumns(context, source) : [...fields, now]
    const none = passes ? 'No such alarm is active.' : 'No alarm is active.'
    const empty = unread.length > 0 ? partlyEmpty : none
    const isNamed = input.alarm.length + input.device.length > 0 || input.selector !== undefined
    await listNamed(output, alarms, shown, { empty, isNamed })
    const isFound = check && alarms.some(({ on, state }) => on && state !== 'shelved')
    if (!isFound) return assertAllRead(unread)
    for (const one of unread) output.warn(unreadText(one))
    return exitCodes.found
  },
})

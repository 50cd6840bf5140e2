import { setTimeout as sleep } from 'node:timers/promises'
import { type ActiveAlarm, followAlarms, inPriorityOrder, type VelinClient } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { exitCodes } from '../../framework/exit.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'
import { alarmColumns, limitColumn, pipedValue, priorityColumn } from './columns.ts'
import { narrowedBy, narrowingOptions } from './narrowing.ts'
import { type AlarmNow, withPresentValues } from './present-values.ts'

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

function presentText({ present, unit }: AlarmNow): string {
  if (!present) return ''
  const value = present.value === null ? '' : `${present.value} ${unit}`.trim()
  return present.quality === 'good' ? value : `${value} (${present.quality})`.trim()
}

const now: Column<AlarmNow> = {
  header: 'Value now',
  value: presentText,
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

function terminalColumns({ io }: Context): Column<AlarmNow>[] {
  const width = io.stdout.columns || 80
  return screenColumns.filter(([, least]) => width >= least).map(([column]) => column)
}

/** Picks and orders the alarms to show. */
type Arrange = (alarms: ActiveAlarm[]) => ActiveAlarm[]

const redrawInterval = 1000

/** Prints the list whenever an alarm changes. */
async function watchAsData(
  { output, signal }: Context,
  client: VelinClient,
  arrange: Arrange,
  fields: Column<ActiveAlarm>[],
): Promise<void> {
  const view = await output.live(fields)
  for await (const alarms of followAlarms(client.alarms, { signal }))
    await view.show(arrange(alarms))
}

/** Draws the list each second, with the present values of the rows that fit the screen. */
async function watchOnTerminal(
  context: Context,
  client: VelinClient,
  arrange: Arrange,
): Promise<void> {
  const view = await context.output.live(terminalColumns(context))
  const ending = new AbortController()
  const signal = AbortSignal.any([context.signal, ending.signal])
  let latest: ActiveAlarm[] | undefined

  async function follow(): Promise<void> {
    for await (const alarms of followAlarms(client.alarms, { signal })) latest = alarms
  }

  async function keepDrawing(): Promise<never> {
    for (; ; await sleep(latest ? redrawInterval : 20, undefined, { signal })) {
      if (!latest) continue
      const alarms = arrange(latest)
      const fitting = context.io.stdout.rows || 24
      const shown = await withPresentValues(client, alarms.slice(0, fitting), signal)
      const rest = alarms.slice(fitting).map((alarm) => ({ ...alarm, present: null }))
      await view.show(
        [...shown, ...rest],
        `${plural(alarms.length, 'active alarm')}. Ctrl+C stops.`,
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
    byPriority: {
      description:
        'List the gravest first in JSON and pipes, whose lines then begin with priority and level',
    },
  },
  examples: [
    'velin alarm active --watch',
    'velin alarm active --check --json',
    'velin alarm active -l district=East --priority critical,high',
  ],
  async run(context, input) {
    const { watch, check, byPriority } = input
    const { output } = context
    const { client } = await context.project()
    await context.require('alarms.list', 'show active alarms')
    const { signal } = context
    const isOnScreen = output.isTerminal && !output.isJson
    const passes = await narrowedBy(context, client, { ...input, matching: input.alarm })
    const arrange: Arrange = (all) => {
      const some = passes ? all.filter(passes) : all
      return isOnScreen || byPriority ? some.toSorted(inPriorityOrder) : some
    }
    const fields = byPriority ? [...gradeColumns, ...columns] : columns
    if (watch) {
      const following = isOnScreen
        ? watchOnTerminal(context, client, arrange)
        : watchAsData(context, client, arrange, fields)
      return following.catch((error) => {
        if (!signal.aborted) throw error
      })
    }
    const alarms = await withPresentValues(client, arrange(await client.alarms.list()), signal)
    const shown = isOnScreen ? terminalColumns(context) : [...fields, now]
    await output.list(alarms, shown, passes ? 'No such alarm is active.' : 'No alarm is active.')
    const isFound = check && alarms.some(({ on, state }) => on && state !== 'shelved')
    return isFound ? exitCodes.found : exitCodes.done
  },
})

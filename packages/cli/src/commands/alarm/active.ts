import { setTimeout as sleep } from 'node:timers/promises'
import { type ActiveAlarm, followAlarms, type VelinClient } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { exitCodes } from '../../framework/exit.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'
import { type AlarmNow, withPresentValues } from './present-values.ts'

const tones = {
  unacknowledged: 'bad',
  acknowledged: 'warning',
  returned: undefined,
  shelved: 'muted',
} as const

const columns: Column<ActiveAlarm>[] = [
  { header: 'Code', value: (alarm) => alarm.code, align: 'right' },
  { header: 'State', value: (alarm) => alarm.state, tone: (alarm) => tones[alarm.state] },
  { header: 'Alarm', value: (alarm) => alarm.variable ?? alarm.device },
  { header: 'Description', value: (alarm) => alarm.description },
  { header: 'When raised', value: (alarm) => `${alarm.value ?? ''} ${alarm.unit}`.trim() },
  { header: 'Raised', value: (alarm) => alarm.raisedAt },
  { header: 'By', value: (alarm) => alarm.shelvedBy ?? alarm.acknowledgedBy },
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

/** A terminal has the two values side by side. In a pipe, programs count on the fields' places. */
const terminalColumns = [...columns.slice(0, 4), now, ...columns.slice(4)]
const pipeColumns = [...columns, now]

const redrawInterval = 1000

/** Prints the list whenever an alarm changes. */
async function watchAsData({ output, signal }: Context, client: VelinClient): Promise<void> {
  const view = await output.live(columns)
  for await (const alarms of followAlarms(client.alarms, { signal })) await view.show(alarms)
}

/** Draws the list each second, with the present values of the rows that fit the screen. */
async function watchOnTerminal(context: Context, client: VelinClient): Promise<void> {
  const view = await context.output.live(terminalColumns)
  const ending = new AbortController()
  const signal = AbortSignal.any([context.signal, ending.signal])
  let latest: ActiveAlarm[] | undefined

  async function follow(): Promise<void> {
    for await (const alarms of followAlarms(client.alarms, { signal })) latest = alarms
  }

  async function keepDrawing(): Promise<never> {
    for (; ; await sleep(latest ? redrawInterval : 20, undefined, { signal })) {
      const alarms = latest
      if (!alarms) continue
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
    '"present", and in a pipe the value now is the last field. Only a terminal has it with --watch.',
  json: true,
  options: {
    watch: { short: 'w', description: 'Keep the list up to date' },
    check: { description: 'Exit with 3 when an alarm is on and not shelved' },
  },
  examples: ['velin alarm active --watch', 'velin alarm active --check --json'],
  async run(context, { watch, check }) {
    const { output } = context
    const { client } = await context.project()
    await context.require('alarms.list', 'show active alarms')
    const { signal } = context
    if (watch) {
      const follow = output.isTerminal && !output.isJson ? watchOnTerminal : watchAsData
      return follow(context, client).catch((error) => {
        if (!signal.aborted) throw error
      })
    }
    const alarms = await withPresentValues(client, await client.alarms.list(), signal)
    const shown = output.isTerminal ? terminalColumns : pipeColumns
    await output.list(alarms, shown, 'No alarm is active.')
    const isFound = check && alarms.some(({ on, state }) => on && state !== 'shelved')
    return isFound ? exitCodes.found : exitCodes.done
  },
})

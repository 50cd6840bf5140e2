import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Admin,
  isVelinError,
  rankWatchdog,
  readProjectWatchdog,
  readWatchdog,
  type WatchdogEntry,
  type WatchdogRow,
} from '@velin/sdk'
import { chooseFrom } from '@velin/sdk/internal'
import { matching } from '../../framework/choose.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { exitCodes } from '../../framework/exit.ts'
import { duration } from '../../framework/parsers.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { formatTime } from '../../output/time.ts'
import { type DevicesInput, devicesArgument, listedDevices } from '../device/choose.ts'
import { mutedWarnings, refreshInterval, summariseWatchdog, watchdogColumns } from './columns.ts'

type Read = () => Promise<WatchdogRow[]>

const columns = Object.values(watchdogColumns)

function staleLimit(text: string): { staleAfter?: number } {
  return text === 'timeout' ? {} : { staleAfter: duration(text) / 1000 }
}

/** Only a flag narrows it: a project that was chosen for other work must not hide an outage. */
async function readerFor(
  context: Context,
  input: DevicesInput,
): Promise<() => Promise<WatchdogEntry[]>> {
  const { client, signal } = context
  const { device: names, selector, exclude = [] } = input
  const isNamed = names.length + exclude.length > 0
  if (context.flags.project || selector) {
    const scope = await context.project()
    const chosen =
      selector || isNamed ? await listedDevices(context, scope.client, input) : undefined
    const ids = chosen && new Set<number | null>(chosen.map(({ id }) => id))
    return async () => {
      const project = await scope.client.projects.info({}, { signal })
      const entries = await readProjectWatchdog(client, project, { signal })
      return entries.filter(({ deviceId }) => ids?.has(deviceId) ?? true)
    }
  }
  let ordinaryAdmin: Admin | undefined
  async function readAll(): Promise<WatchdogEntry[]> {
    try {
      if (!ordinaryAdmin) return await client.watchdog.list({}, { signal })
    } catch (error) {
      if (!isVelinError(error, 'forbidden')) throw error
      ordinaryAdmin = await context.me()
    }
    return readWatchdog(client, ordinaryAdmin, { signal })
  }
  if (!isNamed) return readAll
  const all = await readAll()
  const kind = {
    noun: 'device',
    nameOf: ({ shortname }: WatchdogEntry) => shortname,
    listedBy: 'velin watchdog',
  }
  const chosen = chooseFrom(all, { names, exclude }, (name) => matching(all, name, kind))
  const identificators = new Set(chosen.map(({ identificator }) => identificator))
  return async () => (await readAll()).filter((entry) => identificators.has(entry.identificator))
}

async function watch(context: Context, read: Read, first: WatchdogRow[]): Promise<void> {
  const { client, output, signal } = context
  const view = await output.live(columns)
  let rows = first
  let lostAt: Date | undefined
  try {
    while (!signal.aborted) {
      const status = lostAt
        ? `No connection since ${formatTime(lostAt)}. Trying again.`
        : `${summariseWatchdog(rows)}. Ctrl+C ends.`
      await view.show(rows, status)
      try {
        await sleep(refreshInterval, undefined, { signal })
        rows = await read()
        lostAt = undefined
      } catch (error) {
        if (signal.aborted) return
        if (!isVelinError(error, 'network', 'timeout', 'unavailable')) throw error
        if (!lostAt && !output.isTerminal) output.warn(`${error.message} Trying again.`)
        lostAt ??= new Date(client.clock.now())
      }
    }
  } finally {
    view.stop()
  }
}

export default defineCommand({
  summary: 'Show when each device was last heard, the silent ones first',
  description:
    'A super admin sees every device, and any other admin those of their own projects. --project narrows it to one, and --selector to some devices of the chosen one. A device is stale when it has been silent for longer than its timeout, or was never heard. One that is out of service is not, and neither is one that is partly read: it is heard, but some of its variables have no value.',
  section: 'Watch',
  json: true,
  arguments: {
    device: {
      ...devicesArgument.device,
      description: 'Only these, by shortnames in which * and ? match',
    },
  },
  options: {
    watch: { short: 'w', description: 'Keep it live' },
    ...narrowOptions,
    stale: {
      value: 'AGE',
      preset: 'timeout',
      parse: staleLimit,
      description: "Exit 3 if a device is stale. An age, such as 5m, replaces each one's timeout",
    },
  },
  examples: [
    'velin watchdog --watch',
    '# As a monitoring check',
    'velin watchdog --stale 5m',
    "velin watchdog 'PS*' --exclude PS07 --stale",
    "velin watchdog --json | jq '.[] | select(.stale or .unread) | .shortname'",
  ],
  async run(context, input) {
    const { client, output } = context
    const entries = await readerFor(context, input)
    const read: Read = async () =>
      rankWatchdog(await entries(), { ...input.stale, now: new Date(client.clock.now()) })
    const rows = await read()
    for (const warning of mutedWarnings(rows)) output.warn(warning)
    if (input.watch) return watch(context, read, rows)

    await output.list(rows, columns, 'There are no devices. Add some: velin device upload FOLDER')
    if (input.stale || (output.isTerminal && rows.length > 0)) {
      output.note(`${summariseWatchdog(rows)}.`)
    }
    return input.stale && rows.some(({ stale }) => stale) ? exitCodes.found : exitCodes.done
  },
})

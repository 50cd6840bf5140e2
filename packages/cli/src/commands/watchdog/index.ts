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
import { exitCodes, UsageError } from '../../framework/exit.ts'
import { keepReading } from '../../framework/keep-reading.ts'
import { duration } from '../../framework/parsers.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { type DevicesInput, devicesArgument, listedDevices } from '../device/choose.ts'
import { mutedWarnings, refreshInterval, summariseWatchdog, watchdogColumns } from './columns.ts'

type Read = () => Promise<WatchdogRow[]>

const columns = Object.values(watchdogColumns)

function silenceLimit(text: string): { staleAfter?: number } {
  return text === 'timeout' ? {} : { staleAfter: duration(text) / 1000 }
}

const limitOption = { value: 'AGE', preset: 'timeout', parse: silenceLimit } as const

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
  const view = await context.output.live(columns)
  try {
    for await (const { value: rows, lost } of keepReading(context, read, first, refreshInterval)) {
      await view.show(rows, lost ?? `${summariseWatchdog(rows)}. Ctrl+C ends.`)
    }
  } finally {
    view.stop()
  }
}

export default defineCommand({
  summary: 'Show when each device was last heard, the silent ones first',
  description:
    'A super admin sees every device, and any other admin those of their own projects. --project narrows it to one, and --selector to some devices of the chosen one. A device is silent when it has not been heard for longer than its timeout, or never was. One that is out of service is not, and neither is one that is partly read: it is heard, but some of its variables have no value. JSON calls a silent device "stale".',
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
    silent: {
      ...limitOption,
      description: "Exit 3 if a device is silent. An age, such as 5m, replaces each one's timeout",
    },
    stale: { ...limitOption, description: 'The same as --silent' },
  },
  examples: [
    'velin watchdog --watch',
    '# As a monitoring check',
    'velin watchdog --silent 5m',
    "velin watchdog 'PS*' --exclude PS07 --silent",
    "velin watchdog --json | jq '.[] | select(.stale or .unread) | .shortname'",
  ],
  async run(context, input) {
    const { client, output } = context
    if (input.silent && input.stale) throw new UsageError('Give either --silent or --stale.')
    const check = input.silent ?? input.stale
    const entries = await readerFor(context, input)
    const read: Read = async () =>
      rankWatchdog(await entries(), { ...check, now: new Date(client.clock.now()) })
    const rows = await read()
    for (const warning of mutedWarnings(rows)) output.warn(warning)
    if (input.watch) return watch(context, read, rows)

    await output.list(rows, columns, 'There are no devices. Add some: velin device upload FOLDER')
    if (check || (output.isTerminal && rows.length > 0)) {
      output.note(`${summariseWatchdog(rows)}.`)
    }
    return check && rows.some(({ stale }) => stale) ? exitCodes.found : exitCodes.done
  },
})

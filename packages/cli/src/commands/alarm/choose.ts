import { type ActiveAlarm, nameKey, type VelinClient } from '@velin/sdk'
import { deviceAlarmPriority, isPattern, nameMatcher, usualPriority } from '@velin/sdk/internal'
import { dryRunOption } from '../../definitions/change.ts'
import type { Context } from '../../framework/context.ts'
import { CommandError, UsageError } from '../../framework/exit.ts'
import { UnknownName } from '../../framework/unknown-name.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'
import { type Narrowing, narrowedBy, narrowingOptions } from './narrowing.ts'

/** How `ack`, `shelve` and `unshelve` are told their alarms. */
export const alarmArguments = {
  alarm: {
    description:
      "A Code, a variable's full name in which * and ? match, or the shortname of a silent or " +
      'partly read device',
    many: true,
    optional: true,
  },
} as const

export const choosingOptions = {
  all: { description: 'Every active alarm' },
  ...narrowingOptions,
  ...dryRunOption,
} as const

/** An alarm that a command can act on, be it active or not. */
export type Chosen = Pick<ActiveAlarm, 'alarmId' | 'device' | 'variable' | 'priority'> & {
  state: ActiveAlarm['state'] | 'normal'
} & Partial<Pick<ActiveAlarm, 'on' | 'shelvedUntil' | 'suppressed'>>

interface Choice extends Narrowing {
  alarm: string[]
  all: boolean
}

/** The alarms that are switched on but not active, those of the devices themselves included. */
async function normalAlarms(client: VelinClient, active: Chosen[]): Promise<Chosen[]> {
  const [rows, devices] = await Promise.all([
    client.definitions.listAlarms(),
    client.devices.list(),
  ])
  const ofVariables = rows
    .filter((row) => row.active)
    .map(({ id, fullVariable: variable, priority = usualPriority }) => {
      const device = variable.slice(0, variable.indexOf('.'))
      return { alarmId: String(id), device, variable, priority }
    })
  const ofDevices = devices.flatMap(({ id, shortname: device }) =>
    [`device-${id}`, `partial-${id}`].map((alarmId) => ({
      alarmId,
      device,
      variable: null,
      priority: deviceAlarmPriority,
    })),
  )
  const activeIds = new Set(active.map(({ alarmId }) => alarmId))
  return [...ofVariables, ...ofDevices]
    .filter(({ alarmId }) => !activeIds.has(alarmId))
    .map((alarm) => ({ ...alarm, state: 'normal' }))
}

/** The alarms of devices themselves whose shortname a pattern fits. */
function ownAlarms(pattern: string, alarms: Chosen[]): Chosen[] {
  const matches = nameMatcher(pattern)
  return alarms.filter(({ variable, device }) => variable === null && matches(device))
}

/**
 * A name means what has exactly that name, active alarms before normal ones. Else it is a pattern of
 * variables, or of devices if it fits none of those.
 */
function named(name: string, active: Chosen[], normal: Chosen[]): Chosen[] {
  const key = nameKey(name)
  const isExact = ({ alarmId, variable, device }: Chosen): boolean =>
    alarmId === name || nameKey(variable ?? device) === key
  for (const alarms of [active, normal]) {
    const found = alarms.filter(isExact)
    if (found.length > 0) return found
  }
  const matches = nameMatcher(name)
  const all = [...active, ...normal]
  const found = all.filter(({ variable }) => variable !== null && matches(variable))
  return found.length > 0 ? found : ownAlarms(name, all)
}

/**
 * The named alarms, or every active one, less those that the options leave out. If one name fits
 * none, the command changes nothing.
 */
export async function chooseAlarms(
  context: Context,
  client: VelinClient,
  choice: Choice,
  { alsoNormal = false } = {},
): Promise<Chosen[]> {
  const { alarm: names, all, selector, priority, device = [], exclude = [] } = choice
  const isNamed = names.length > 0
  if (isNamed ? all : !(all || selector || priority || device.length > 0)) {
    throw new UsageError('Either name alarms, or give --all.')
  }
  const passes = (await narrowedBy(context, client, choice)) ?? (() => true)
  const active = await client.alarms.list()
  if (!isNamed) return active.filter(passes)

  const takesNormal = alsoNormal && (await client.supports('alarmLevels'))
  const normal = takesNormal ? await normalAlarms(client, active) : []
  const chosen = names.flatMap((name) => {
    const found = named(name, active, normal)
    if (found.length === 0) {
      const [kind, hint] = takesNormal
        ? ['alarm', 'velin alarm list --active']
        : ['active alarm', 'velin alarm active']
      throw new UnknownName(`There is no ${kind} "${name}".`, { kind: 'variable', name }, { hint })
    }
    if (found.some(passes)) return found.filter(passes)
    const cause =
      device.length + exclude.length > 0
        ? 'is among those that the options choose'
        : 'has those labels and that priority'
    throw new CommandError(`No alarm "${name}" ${cause}.`)
  })
  const taken = new Set(chosen)
  const others = (alarms: Chosen[]): Chosen[] =>
    alarms.filter((one) => passes(one) && !taken.has(one))
  for (const pattern of names.filter(isPattern)) {
    // `PS*` and `PS0?` look alike, but one fits variables and the other only devices.
    const matches = nameMatcher(pattern)
    const left = [...others(active), ...others(normal).filter(({ variable }) => variable !== null)]
    const count = left.filter(({ device }) => matches(device)).length
    if (count === 0) continue
    const all = `--device '${pattern}' takes all that are active, and '${pattern}.*' those of variables`
    context.output.warn(
      `"${pattern}" leaves out ${plural(count, 'alarm')} of the devices that it fits. ${all}.`,
    )
  }
  return [...taken]
}

export const idsOf = (alarms: Chosen[]): string[] => alarms.map(({ alarmId }) => alarmId)

const chosenColumns: Column<Chosen>[] = [
  { header: 'Id', value: (alarm) => alarm.alarmId },
  { header: 'Alarm', value: (alarm) => alarm.variable ?? alarm.device },
  { header: 'Priority', value: (alarm) => alarm.priority },
  { header: 'State', value: (alarm) => alarm.state },
]

/** What `--dry-run` prints. */
export async function listChosen({ output }: Context, alarms: Chosen[]): Promise<void> {
  const rows = alarms.map(({ alarmId, device, variable, priority, state }) => {
    return { alarmId, device, variable, priority, state }
  })
  await output.list(rows, chosenColumns, 'No alarm is chosen.')
  output.note(`This chooses ${plural(alarms.length, 'alarm')}. Nothing was changed.`)
}

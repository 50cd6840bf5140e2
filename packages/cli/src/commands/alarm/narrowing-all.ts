import {
  type ActiveAlarm,
  type Device,
  listDefinitions,
  nameKey,
  type OfProject,
  type Project,
  readAcrossProjects,
  type VelinClient,
} from '@velin/sdk'
import {
  aboutOverview,
  aboutSelectors,
  choiceMatcher,
  matchesAnything,
  matchName,
  meantAmong,
  meantInPlant,
  type Sentence,
  withNearest,
} from '@velin/sdk/internal'
import type { Context } from '../../framework/context.ts'
import { CommandError } from '../../framework/exit.ts'
import { deviceKind, pick } from '../../framework/find.ts'
import { withLabelsOf } from '../../framework/selector.ts'
import { type Unread, unreadText } from '../../status/all-projects.ts'
import { type Narrowing, testOf } from './narrowing.ts'

type Test = (alarm: ActiveAlarm & { projectId?: number }) => boolean

/** One project's devices, and its alarms' names by their Codes. */
interface Plant {
  client: VelinClient
  devices: Device[]
  codes: Map<string, string>
}

async function readPlant(client: VelinClient, words: string[]): Promise<Plant[]> {
  const hasCode = words.some((word) => /^\d+$/.test(word))
  const rows = hasCode ? await listDefinitions(client, 'alarm') : []
  const codes = new Map(rows.map(({ id, fullVariable }) => [String(id), fullVariable]))
  return [{ client, devices: await client.devices.list(), codes }]
}

async function isAnywhere(plants: Plant[], word: string): Promise<boolean> {
  for (const { client, devices, codes } of plants) {
    if (codes.has(word) || (await matchesAnything(client, devices, word))) return true
  }
  return false
}

async function variablesOf(plants: Plant[], shortname: string): Promise<string[]> {
  const names: string[] = []
  for (const { client, devices } of plants) {
    const device = devices.find((one) => one.shortname === shortname)
    if (!device) continue
    const variables = await client.definitions.listVariables({ deviceId: device.id })
    names.push(...variables.map(({ variable }) => variable.slice(shortname.length + 1)))
  }
  return names
}

/**
 * As `narrowedBy`, for several projects. Each name has to match in one of them. Those in
 * `unread` gave no names or labels, so their alarms may be missed.
 */
export async function narrowedAcross(
  context: Context,
  projects: Project[],
  { selector, priority, ...named }: Narrowing,
): Promise<{ passes: Test | undefined; unread: Unread }> {
  const hasPriority = await testOf(context, undefined, priority)
  const words = [named.device, named.matching, named.exclude].map((some) => some ?? [])
  if (!selector && words.flat().length === 0) return { passes: hasPriority, unread: [] }
  const { rows: plants, unread } = await readAcrossProjects(context.client, projects, (client) =>
    readPlant(client, words.flat()),
  )
  const all = plants.flatMap(({ devices, projectId, projectName }) =>
    devices.map((one): OfProject<Device> => ({ ...one, projectId, projectName })),
  )
  const shortnames = [...new Set(all.map(deviceKind.nameOf))]
  const [device = [], matching = [], exclude = []] = words.map((some) =>
    some.map((word) => word.replace(/^name:/, '')),
  )

  function refuse(fault: Sentence, nearest: string | undefined): never {
    // It may be in a project that gave no answer.
    const lines = [withNearest(fault, nearest), ...unread.map(unreadText)]
    throw new CommandError(lines.join('\n'), { code: 'not-found' })
  }

  /** A device's id is the server's, so it stands for a name in one project only. */
  const ofId = (word: string): OfProject<Device> | undefined =>
    word.startsWith('id:')
      ? pick<OfProject<Device>>(all, word, deviceKind)
      : all.find(({ id }) => device.includes(word) && String(id) === word)

  for (const word of device) {
    if (matchName(all, word, deviceKind.nameOf).length > 0 || ofId(word)) continue
    refuse(aboutSelectors.noName({ pattern: word }), meantAmong(word, shortnames))
  }
  for (const word of [...matching, ...exclude]) {
    if (ofId(word) || (await isAnywhere(plants, word))) continue
    const nearest = await meantInPlant(word, shortnames, (name) => variablesOf(plants, name))
    refuse(aboutOverview.nothingInProjects({ pattern: word }), nearest)
  }
  const keyOf = (projectId: number | undefined, shortname: string): string =>
    `${projectId} ${nameKey(shortname)}`
  const chosen = new Set<Device>(await withLabelsOf(context, all, selector))
  const labelled = new Set(
    all.filter((one) => chosen.has(one)).map((one) => keyOf(one.projectId, one.shortname)),
  )

  function matcherIn(plant: OfProject<Plant> | undefined): (name: string) => boolean {
    const resolve = (word: string): string => {
      const byId = ofId(word)
      return byId && byId.projectId === plant?.projectId ? byId.shortname : word
    }
    const withCodes = (word: string): string => plant?.codes.get(word) ?? resolve(word)
    return choiceMatcher(plant?.devices ?? [], {
      devices: device.map(resolve),
      matching: matching.map(withCodes),
      exclude: exclude.map(withCodes),
    })
  }

  const matchers = new Map(plants.map((plant) => [plant.projectId, matcherIn(plant)]))
  // For a project that is added, or mended, during a watch.
  const elsewhere = matcherIn(undefined)
  const passes: Test = (alarm) =>
    (hasPriority?.(alarm) ?? true) &&
    (!selector || labelled.has(keyOf(alarm.projectId, alarm.device))) &&
    (matchers.get(alarm.projectId ?? 0) ?? elsewhere)(alarm.variable ?? alarm.device)
  return { passes, unread }
}

import { setImmediate as nextTurn } from 'node:timers/promises'
import { type MappedDisplay, nameKey, type Visibility } from '@velin/sdk'
import { byNameKey, compareDisplays, levelsOf, partsOf } from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import type { Head } from '../record-rows.ts'
import { allowedDisplays, type View } from './runner-view.ts'

type Device = Pick<Head<'device'>, 'id' | 'shortname' | 'labels'>

/** A display as an admin sees it, with its devices in a form that can be narrowed for a user. */
interface Entry extends Pick<MappedDisplay, 'id' | 'name' | 'opens' | 'level' | 'alarmed'> {
  broken: string[]
  devices: Device[]
  own: Device | undefined
}

/** Gives the full name of a variable that has an alarm. Each device is read once. */
function alarmFinder(project: Project) {
  const known = new Map<number, Map<string, string>>()
  return async ({ id, shortname }: Device, name: string): Promise<string | undefined> => {
    if (!known.has(id)) {
      await nextTurn()
      const [device] = await project.digests('device', id)
      const names = device?.digest.variables.flatMap((one) => (one.alarm ? one.name : [])) ?? []
      known.set(
        id,
        byNameKey(names, (one) => one),
      )
    }
    const found = known.get(id)?.get(nameKey(name))
    return found && `${shortname}.${found}`
  }
}

async function readEntries(project: Project): Promise<Entry[]> {
  const heads = (await project.list('device')).map(({ id, shortname, labels }) => ({
    id,
    shortname,
    labels,
  }))
  const byName = byNameKey(heads, ({ shortname }) => shortname)
  const byId = new Map(heads.map((device) => [device.id, device]))
  const displays = (await project.list('display')).sort(compareDisplays)
  const named = byNameKey(displays, ({ name }) => name)
  const alarmOf = alarmFinder(project)
  const entries = []
  for (const { id, name, active, links, instance } of displays) {
    // One at a time, since this runs beside other requests and the digests may be many megabytes.
    await nextTurn()
    const [{ digest = [] } = {}] = await project.digests('display', id)
    const own = instance && byId.get(instance.device)
    const devices = new Set(own ? [own] : [])
    const alarmed = new Set<string>()
    for (const [module, variable] of digest.map(partsOf)) {
      const device = byName.get(nameKey(module))
      if (!device || device === own) continue
      devices.add(device)
      const found = await alarmOf(device, variable)
      if (found) alarmed.add(found)
    }
    entries.push({
      ...{ id, name, active, own, isInstance: instance !== undefined },
      opens: links.flatMap((link) => named.get(nameKey(link))?.id ?? []),
      broken: links.filter((link) => !named.has(nameKey(link))),
      devices: [...devices],
      alarmed: [...alarmed],
    })
  }
  const levels = levelsOf(entries)
  return entries.map((entry) => ({ ...entry, level: levels.get(entry.id) ?? 0 }))
}

/** Every open runner asks after a change, and all of them wait for the one reading. */
const known = new Map<number, { state: string; entries: Promise<Entry[]> }>()
const mostKnown = 16

async function entriesOf(project: Project): Promise<Entry[]> {
  const state = await project.state()
  const last = known.get(project.id)
  const next = last?.state === state ? last : { state, entries: readEntries(project) }
  known.delete(project.id)
  known.set(project.id, next)
  for (const id of [...known.keys()].slice(0, -mostKnown)) known.delete(id)
  return next.entries.catch((error: unknown) => {
    known.delete(project.id)
    throw error
  })
}

function labelsOf(devices: readonly Device[]): MappedDisplay['labels'] {
  const found = new Map<string, { key: string; values: Map<string, string> }>()
  for (const [key, value] of devices.flatMap(({ labels }) => Object.entries(labels ?? {}))) {
    const label = found.get(nameKey(key)) ?? { key, values: new Map() }
    label.values.set(nameKey(value), value)
    found.set(nameKey(key), label)
  }
  return Object.fromEntries(
    [...found.values()].map(({ key, values }) => [key, [...values.values()]]),
  )
}

function mapped(entry: Entry, visibility?: Visibility): MappedDisplay {
  const { id, name, opens, level, own } = entry
  const devices = entry.devices.filter(({ shortname }) => visibility?.station(shortname) ?? true)
  return {
    ...{ id, name, opens, level },
    devices: devices.map(({ shortname }) => shortname),
    ...(own && { wholeDevice: own.shortname }),
    alarmed: entry.alarmed.filter((variable) => visibility?.variable(variable) ?? true),
    labels: labelsOf(own ? [own] : devices),
  }
}

/** All displays of a project in their order, with where they lead and what they stand for. */
export async function displayMap(project: Project): Promise<MappedDisplay[]> {
  return (await entriesOf(project)).map((entry) => ({ ...mapped(entry), broken: entry.broken }))
}

/** The same for a user, with only the displays, devices and alarms that they may see. */
export async function shownMap(view: View, hasAet: boolean): Promise<MappedDisplay[]> {
  const entries = await entriesOf(view.project)
  const allowed = new Set((await allowedDisplays(view)).map(({ id }) => id))
  return entries
    .filter(({ id }) => allowed.has(id))
    .map((entry) => {
      const opens = entry.opens.filter((id) => allowed.has(id))
      return mapped({ ...entry, opens, alarmed: hasAet ? entry.alarmed : [] }, view.visibility)
    })
}

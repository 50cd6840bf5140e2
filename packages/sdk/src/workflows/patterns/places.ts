import { compareNames, nameKey } from '../../domain/names.ts'
import type { Instance } from '../../domain/records/instance.ts'
import type { PatternFields } from '../../domain/records/patterns.ts'
import { instanceName } from '../../domain/templates/each.ts'
import type { Naming } from '../../domain/templates/placeholders.ts'

/** What a pattern needs to know of a device. */
export interface PatternDevice extends Naming {
  id: number
  template?: string
}

/** A stored display or preset. */
export interface Holder {
  id: number
  name: string
  instance?: Instance
  /** Of a display. */
  active?: boolean
}

/** One pattern and one device of its template. */
export interface InstancePlace {
  pattern: PatternFields
  device: PatternDevice
  /** The name that the pattern gives the instance. */
  name: string
  /** The record that stands here, if one does yet. */
  holder?: Holder
}

/** The tie of a record that stands in a place. */
export function tieOf({ pattern, device }: InstancePlace, isOwn: boolean): Instance {
  return { pattern: pattern.id, device: device.id, ...(isOwn && { own: true }) }
}

/** The devices of a pattern's template, in order, also those that it leaves out. */
export function devicesFor<Device extends PatternDevice>(
  { forEach }: Pick<PatternFields, 'forEach'>,
  devices: readonly Device[],
): Device[] {
  const key = nameKey(forEach)
  return devices
    .filter(({ template }) => template && nameKey(template) === key)
    .sort((a, b) => compareNames(a.shortname, b.shortname))
}

/**
 * The places that some patterns make, each with the record that stands in it: the one that is tied
 * to it, or else one that has its name. So an id outlives renames and a change of the template.
 */
export function placesOf(
  patterns: readonly PatternFields[],
  devices: readonly PatternDevice[],
  records: readonly Holder[],
): InstancePlace[] {
  // Where an edited one has been put in the place of one that follows, the edited one stays.
  const editedLast = records.toSorted(
    (a, b) => Number(!!a.instance?.own) - Number(!!b.instance?.own),
  )
  const tied = new Map(
    editedLast.map((one) => [`${one.instance?.pattern} ${one.instance?.device}`, one]),
  )
  const places = patterns.flatMap((pattern) => {
    const except = new Set(pattern.except.map(nameKey))
    return devicesFor(pattern, devices)
      .filter(({ shortname }) => !except.has(nameKey(shortname)))
      .map((device): InstancePlace => {
        const holder = tied.get(`${pattern.id} ${device.id}`)
        return { pattern, device, name: instanceName(pattern, device), holder }
      })
  })
  const held = new Set(places.map(({ holder }) => holder))
  const free = new Map(records.filter((one) => !held.has(one)).map((r) => [nameKey(r.name), r]))
  for (const place of places.filter(({ holder }) => !holder)) {
    const namesake = free.get(nameKey(place.name))
    const { instance } = namesake ?? {}
    // Whoever was given another device's display by its id was not given this one.
    if (instance && !instance.own && instance.device !== place.device.id) continue
    place.holder = namesake
    free.delete(nameKey(place.name))
  }
  return places
}

/** The instance that each edited one stands instead of, where its own name does not tell. */
export function insteadOfById(places: readonly InstancePlace[]): Map<number, string> {
  return new Map(
    places.flatMap(({ holder, name }) =>
      holder && nameKey(holder.name) !== nameKey(name) ? [[holder.id, name] as const] : [],
    ),
  )
}

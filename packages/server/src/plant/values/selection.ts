import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  type DeviceRecord,
  etalonOf,
  fullVariableName,
  nameKey,
  shownValue,
  splitVariableName,
  type ValueQuery,
  VelinError,
  variablesOfDisplay,
  type WatchedValue,
} from '@velin/sdk'
import { inBatches } from '../../platform/storage/queries.ts'
import { isFresh } from '../../platform/time.ts'
import { noSuchName, noSuchRecord } from '../../projects/project.ts'
import { Image } from '../protocols/udp/image.ts'
import { type Layout, type Place, placesIn, unpackLayout } from '../protocols/udp/layout.ts'
import type { Scope } from '../scope.ts'
import type { LiveDb } from '../store/tables.ts'

/** More than this in one answer would cost the server more memory than all else together. */
const maxValues = 200_000

type Chosen = Layout[number] & { variable: string; divider?: number; unit: string }

/** Some variables of one device, with the last image that was read for them. */
export class DeviceSelection {
  readonly id: number
  readonly shortname: string
  readonly #timeout: number
  readonly #chosen: Chosen[]
  #etalon: number
  #places: (Place | undefined)[]
  #image: Image | undefined

  constructor(device: DeviceRecord, isWanted: (fullName: string) => boolean) {
    const places = placesIn(device.variables, device.variables)
    this.id = device.id
    this.shortname = device.shortname
    this.#timeout = device.timeout * 1000
    this.#etalon = etalonOf(device.variables)
    this.#chosen = []
    this.#places = []
    for (const [index, { name, type, divider, phUnit = '' }] of device.variables.entries()) {
      const variable = fullVariableName(device.shortname, name)
      if (!isWanted(variable)) continue
      this.#chosen.push({ name, type, variable, divider, unit: phUnit })
      this.#places.push(places[index])
    }
  }

  get size(): number {
    return this.#chosen.length
  }

  /** The image may still have the layout from before an upload, which is then looked up. */
  async take(
    packed: Uint8Array,
    etalon: number,
    layoutOf: () => Promise<Layout | undefined>,
  ): Promise<void> {
    if (etalon !== this.#etalon) {
      const layout = await layoutOf()
      if (!layout) return
      this.#places = placesIn(layout, this.#chosen)
      this.#etalon = etalon
    }
    this.#image = Image.unpack(packed)
  }

  /** A number that changes when a value goes stale. */
  staleness(now: number): number {
    return this.#image?.countOlderThan(now - this.#timeout) ?? 0
  }

  values(now: number): WatchedValue[] {
    const image = this.#image
    return this.#chosen.map(({ variable, type, unit, divider }, index) => {
      const place = this.#places[index]
      const arrival = place && image?.arrivalAt(place.offset)
      if (!image || !arrival)
        return { variable, value: null, time: null, quality: 'unknown', type, unit }
      const value = shownValue(image.read(place.offset, place.type, arrival), place.type, divider)
      const fresh = isFresh(arrival.time, this.#timeout, now) ? 'good' : 'stale'
      const quality = value === null ? 'bad' : fresh
      return { variable, value, time: new Date(arrival.time), quality, type, unit }
    })
  }
}

async function namesOf({ project }: Scope, query: ValueQuery): Promise<string[] | undefined> {
  const named = query.variables ?? []
  if (query.display === undefined) return named.length > 0 ? named : undefined
  return [...named, ...variablesOfDisplay((await project.get('display', query.display)).elements)]
}

/** Refuses a device or a display that the user may not see, just as one that does not exist. */
export function assertVisible({ visibility }: Scope, { device, display }: ValueQuery): void {
  if (device && visibility?.station(device) === false) throw noSuchName('device', device)
  if (display !== undefined && visibility?.display(display) === false)
    throw noSuchRecord('display', display)
}

async function* devicesOf(
  { project }: Scope,
  shortname: string | undefined,
  names: string[] | undefined,
): AsyncGenerator<DeviceRecord> {
  if (shortname) {
    yield await project.named('device', shortname)
    return
  }
  const modules = names?.map((name) => nameKey(splitVariableName(name).module))
  const wanted = modules ?? (await project.list('device')).map((head) => head.shortname)
  for (const [index, name] of [...new Set(wanted)].entries()) {
    if (index > 0) await nextTurn()
    const device = await project.byName('device', name)
    if (device) yield device
  }
}

/** The variables that a query chooses, device by device. */
export async function select(scope: Scope, query: ValueQuery): Promise<DeviceSelection[]> {
  const names = await namesOf(scope, query)
  const keys = names && new Set(names.map(nameKey))
  const isWanted = (name: string): boolean =>
    (keys?.has(nameKey(name)) ?? true) && (scope.visibility?.variable(name) ?? true)
  const selections: DeviceSelection[] = []
  let count = 0
  for await (const device of devicesOf(scope, query.device, names)) {
    const selection = new DeviceSelection(device, isWanted)
    if (selection.size > 0) selections.push(selection)
    count += selection.size
    if (count > maxValues && selections.length > 1) {
      throw new VelinError(
        'too-large',
        `That is over ${maxValues} values. Name a device or a display.`,
      )
    }
  }
  return selections
}

/** Reads the stored images of some selections. */
export async function readImages(
  db: LiveDb,
  projectId: number,
  selections: DeviceSelection[],
): Promise<void> {
  for (const some of inBatches(selections)) {
    const byId = new Map(some.map((selection) => [selection.id, selection]))
    const rows = await db
      .selectFrom('contacts')
      .select(['device_id', 'etalon', 'image'])
      .where('project_id', '=', projectId)
      .where('device_id', 'in', [...byId.keys()])
      .where('last_message', 'is not', null)
      .execute()
    for (const { device_id, etalon, image } of rows) {
      await byId.get(device_id)?.take(image, etalon, async () => {
        const row = await db
          .selectFrom('layouts')
          .select('layout')
          .where((eb) => eb.and({ project_id: projectId, device_id, etalon }))
          .executeTakeFirst()
        return row && unpackLayout(row.layout)
      })
    }
  }
}

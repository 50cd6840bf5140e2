import { fullVariableName, isComputed, type WatchedValue } from '@velin/sdk'
import { type DeviceRecord, Scale, shownRangeOf } from '@velin/sdk/internal'
import { inBatches } from '../../platform/storage/queries.ts'
import { isFresh, second } from '../../platform/time.ts'
import { readPackedValues, readWholeContacts } from '../devices/contact-table.ts'
import type { LiveDb } from '../store/live-db.ts'
import { LastValues, type RawTest } from './last-values.ts'
import { limitsOf } from './limits.ts'
import { type Declaring, testAt } from './not-available.ts'
import { type Parts, unpackParts } from './packed-values.ts'
import { partList } from './stored-values.ts'
import { listIdOf, type Place, placesIn } from './variable-list.ts'

interface Chosen extends Declaring {
  /** Its full name. */
  variable: string
  scale: Scale
  unit: string
  range: Pick<WatchedValue, 'min' | 'max' | 'limits'>
  isComputed: boolean
}

/** Some variables of one device, with the values that were last read for them. */
export class DeviceSelection {
  readonly id: number
  readonly shortname: string
  readonly #timeout: number
  readonly #chosen: Chosen[] = []
  /** The stored list that the places count in, each in the part of its kind. */
  #listId: number | undefined
  #places: (Place | undefined)[] = []
  /** One for each chosen variable, as the values are. */
  #tests: (RawTest | undefined)[] = []
  #values = new LastValues(0)

  constructor(device: DeviceRecord, isWanted: (fullName: string) => boolean, withLimits = false) {
    this.id = device.id
    this.shortname = device.shortname
    this.#timeout = device.timeout * second
    if (!device.variables.some(isComputed)) this.#listId = listIdOf(device.variables)
    const places: Place[] = []
    for (const [index, stored] of device.variables.entries()) {
      const { name, type, sentAs, notAvailable, phUnit: unit = '' } = stored
      const variable = fullVariableName(device.shortname, name)
      if (!isWanted(variable)) continue
      const limits = withLimits && limitsOf(stored)
      const range = limits ? { ...shownRangeOf(stored), limits } : shownRangeOf(stored)
      const shownAs = { variable, scale: new Scale(stored), unit, range }
      this.#chosen.push({
        name,
        type,
        sentAs,
        notAvailable,
        ...shownAs,
        isComputed: isComputed(stored),
      })
      places.push({ index, type })
    }
    this.#place(places)
  }

  #place(places: (Place | undefined)[]): void {
    this.#places = places
    this.#tests = this.#chosen.map((variable, at) => testAt(variable, places[at]))
  }

  get size(): number {
    return this.#chosen.length
  }

  /** Reads the stored values of some selections. */
  static async read(db: LiveDb, projectId: number, selections: DeviceSelection[]): Promise<void> {
    for (const some of inBatches(selections)) {
      const byId = new Map(some.map((selection) => [selection.id, selection]))
      const others: number[] = []
      for (const row of await readPackedValues(db, projectId, [...byId.keys()])) {
        const selection = byId.get(row.device_id)
        if (selection && selection.#listId === row.list_id)
          selection.#take(unpackParts(row.last_values))
        else others.push(row.device_id)
      }
      // These have computed variables, or report others than their record has, or did when last read.
      for (const row of await readWholeContacts(db, projectId, others)) {
        const selection = byId.get(row.device_id)
        if (!selection || !row.list) continue
        const parts = unpackParts(row.last_values)
        selection.#placeIn(row.list, parts.reported.size)
        selection.#listId = row.list_id
        selection.#take(parts)
      }
    }
  }

  #placeIn(packedList: Uint8Array, reportedCount: number): void {
    const lists = partList(packedList, reportedCount)
    const reported = placesIn(lists.reported, this.#chosen)
    const computed = placesIn(lists.computed, this.#chosen)
    this.#place(this.#chosen.map(({ isComputed }, at) => (isComputed ? computed : reported)[at]))
  }

  #take({ reported, computed }: Parts): void {
    this.#values = new LastValues(this.size)
    for (const [at, place] of this.#places.entries()) {
      const part = this.#chosen[at]?.isComputed ? computed : reported
      const value = place && part?.asReported(place.index)
      if (value) this.#values.put(at, value, value.heardAt, value.timeout)
    }
    this.#values.notAvailable = this.#tests
  }

  /** A number that changes when a value goes stale. */
  staleness(now: number): number {
    return this.#values.countStale(now, this.#timeout)
  }

  values(now: number): WatchedValue[] {
    return this.#chosen.map(({ variable, type, unit, scale, range }, index) => {
      const [place, last] = [this.#places[index], this.#values.at(index)]
      if (!place || !last)
        return { variable, value: null, time: null, quality: 'unknown', type, unit, ...range }
      const value = last.quality === 'good' ? scale.shown(last.raw, place.type) : null
      const fresh = isFresh(last.heardAt, last.timeout ?? this.#timeout, now) ? 'good' : 'stale'
      const quality = value === null ? 'bad' : fresh
      // A computed value that is stale is as old as the input that makes it so.
      const time = quality === 'stale' && last.timeout ? last.heardAt : last.time
      return { variable, value, time: new Date(time), quality, type, unit, ...range }
    })
  }

  /** No arrival of the device speaks for such a value. */
  isComputedAt(index: number): boolean {
    return this.#chosen[index]?.isComputed ?? false
  }

  /** A device may send its values in parts, and then the oldest that is not stale speaks for all. */
  lastArrival(rows: WatchedValue[]): Date | undefined {
    let oldest = Infinity
    for (const [index, { quality }] of rows.entries()) {
      if (quality === 'stale' || this.isComputedAt(index)) continue
      oldest = Math.min(oldest, this.#values.at(index)?.heardAt ?? oldest)
    }
    return oldest === Infinity ? undefined : new Date(oldest)
  }
}

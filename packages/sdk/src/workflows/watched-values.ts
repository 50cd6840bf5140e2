import { nameKey } from '../domain/names.ts'
import { splitVariableName } from '../domain/variable.ts'
import type { ValueBatch, WatchedValue } from '../wire/plant/values.ts'

/** What a stream of values has told so far. */
export class WatchedValues {
  /** By the `nameKey` of their full name, in the order of the device's files. */
  readonly rows = new Map<string, WatchedValue>()
  /** By shortname. Undefined for a stream that tells only of changes. */
  #heard: Map<string, Date> | undefined

  add({ reset, values, heard }: ValueBatch): void {
    if (reset) {
      this.rows.clear()
      this.#heard = heard && new Map()
    }
    for (const value of values) this.rows.set(nameKey(value.variable), value)
    for (const { device, time } of heard ?? []) this.#heard?.set(device, time)
  }

  /**
   * When a value last arrived. Its own `time` is that of its last change until it goes stale, so
   * this is null unless the stream was opened with `heard`, on a server that knows it.
   */
  arrivalOf({ variable, time, quality }: WatchedValue): Date | null {
    if (!time || quality === 'stale') return time
    if (!this.#heard) return null
    const heard = this.#heard.get(splitVariableName(variable).module)
    return heard && heard > time ? heard : time
  }
}

import { sentName } from '@velin/sdk/internal'
import type { LastValue, LastValues } from '../values/last-values.ts'
import type { Reading } from '../values/reading.ts'
import { placesIn, type VariableList } from '../values/variable-list.ts'
import { ageOf } from './age.ts'
import { type Cell, states } from './cells.ts'
import type { Graph } from './graph.ts'

/** Those of a device's cells that expressions bring together, and what a pass has read of them. */
interface Batch {
  size: number
  held: Map<Cell, { reading: Reading; heardAt: number }>
}

/** Passes one device's readings to the cells that expressions read. */
export class Feed {
  readonly #graph: Graph
  readonly #cells: readonly Cell[]
  readonly #timeout: number
  #values: LastValues | undefined
  /** By their place in the list that the device reports. */
  #placed: (Cell | undefined)[] = []
  /** By the same places. Only a device that is read in parts has them. */
  #batches: (Batch | undefined)[] | undefined
  readonly #waiting = new Set<Batch>()
  #age = ageOf(0, 0, 0)

  constructor(graph: Graph, cells: readonly Cell[], timeout: number) {
    this.#graph = graph
    this.#cells = cells
    this.#timeout = timeout
  }

  /** Finds its cells among the reported variables. What follows from it waits for a message. */
  place(list: VariableList, values: LastValues): void {
    const wanted = this.#cells.map(({ variable, type }) => ({
      name: variable ? sentName(variable) : '',
      type,
    }))
    const places = placesIn(list, wanted)
    this.#values = values
    this.#placed = list.map(() => undefined)
    this.#batches = undefined
    this.#waiting.clear()
    for (const [at, cell] of this.#cells.entries()) {
      const place = places[at]
      if (place) {
        this.#placed[place.index] = cell
        cell.type = place.type
      }
      this.#recall(cell, place && values.at(place.index))
    }
  }

  #recall(cell: Cell, value: LastValue | undefined): void {
    cell.isBehind = false
    cell.state = value ? states[value.quality] : states.unknown
    cell.raw = value?.raw ?? 0
    cell.age = value && ageOf(value.time, value.heardAt, this.#timeout)
    cell.show()
    this.#graph.pass(cell, true)
  }

  take(readings: readonly Reading[], now: number): void {
    for (const reading of readings) {
      const cell = this.#placed[reading.variable]
      if (cell) this.#put(cell, reading, now)
    }
    this.#graph.settle(now)
  }

  /**
   * Takes one answer of a pass. A reading waits for those that it is computed with, or else each
   * pass would first give this pass's `A` less the last one's `B`.
   */
  takePart(readings: readonly Reading[], now: number): void {
    this.#batches ??= this.#findBatches()
    for (const reading of readings) {
      const cell = this.#placed[reading.variable]
      const batch = this.#batches[reading.variable]
      if (!cell || !batch) continue
      cell.isBehind = true
      batch.held.set(cell, { reading, heardAt: now })
      if (batch.held.size < batch.size) this.#waiting.add(batch)
      else this.#release(batch)
    }
    this.#graph.settle(now)
  }

  /** What the pass has not brought is waited for no longer. */
  endPass(now: number): void {
    for (const batch of this.#waiting) this.#release(batch)
    this.#graph.settle(now)
  }

  #findBatches(): (Batch | undefined)[] {
    const byCluster = new Map<Cell, Batch>()
    return this.#placed.map((cell) => {
      if (!cell) return undefined
      const cluster = this.#graph.clusterOf(cell)
      const batch = byCluster.get(cluster) ?? { size: 0, held: new Map() }
      byCluster.set(cluster, batch)
      batch.size++
      return batch
    })
  }

  #release(batch: Batch): void {
    for (const [cell, { reading, heardAt }] of batch.held) this.#put(cell, reading, heardAt)
    batch.held.clear()
    this.#waiting.delete(batch)
  }

  #put(cell: Cell, { variable, raw, time, quality }: Reading, heardAt: number): void {
    const isBad = quality === 'bad' || this.#values?.isNotAvailable(variable, raw)
    const state = isBad ? states.bad : states.good
    const hasChanged = raw !== cell.raw || state !== cell.state
    cell.isBehind = false
    cell.state = state
    cell.raw = raw
    if (time !== this.#age.time || heardAt !== this.#age.heardAt)
      this.#age = ageOf(time, heardAt, this.#timeout)
    cell.age = this.#age
    if (hasChanged) cell.show()
    this.#graph.pass(cell, hasChanged)
  }
}

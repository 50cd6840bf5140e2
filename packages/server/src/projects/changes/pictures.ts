import type { Difference } from '@velin/sdk'
import {
  countElements,
  exactThing,
  followsPattern,
  nameOf,
  type RecordChange,
  type Records,
} from '@velin/sdk/internal'

const most = { pictures: 20, elements: 40_000 }

type Picture = NonNullable<Difference['picture']>

function sideOf(drawn: Records['display' | 'displayPattern'] | undefined): Picture['before'] {
  if (!drawn) return null
  const { width, height, background, elements } = drawn
  return { width, height, background, elements }
}

/** Keeps both versions of the first displays of a change, for those who ask to see them drawn. */
export class Pictures {
  readonly #byName = new Map<string, Picture>()
  #elements = 0

  note({ kind, before, after }: RecordChange): void {
    if (kind !== 'display' && kind !== 'displayPattern') return
    const record = after ?? before
    // Its pattern's picture stands for it.
    if (!record || (followsPattern(record) && followsPattern(before ?? record))) return
    const elements = countElements(before?.elements ?? {}) + countElements(after?.elements ?? {})
    if (this.#byName.size >= most.pictures || this.#elements + elements > most.elements) return
    this.#elements += elements
    const key = `${kind} ${nameOf(kind, record)}`
    // One whose links follow a rename is written a second time.
    const first = (before && this.#byName.get(key)) ?? { before: sideOf(before) }
    this.#byName.set(key, { before: first.before, after: sideOf(after) })
  }

  /** The same differences, each with its picture where one was kept. */
  addTo(differences: Difference[]): Difference[] {
    return differences.map((difference) => {
      const { kind, name } = exactThing(difference)
      const picture = this.#byName.get(`${kind} ${name}`)
      return picture ? { ...difference, picture } : difference
    })
  }
}

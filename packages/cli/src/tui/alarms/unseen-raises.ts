import { reactionTime } from '../page.ts'
import type { ListModel } from '../pages/list-model.ts'
import { type AlarmRow, keyOf } from './alarm-row.ts'

/**
 * Tells the rows whose alarm was raised anew after they were marked, or just now. A row holds by its
 * alarm and not by the raise, or one that chatters could never be caught to be shelved.
 */
export class UnseenRaises {
  readonly #marked = new Set<string>()
  readonly #shownAt = new Map<string, number>()

  /** Call it before the model gets the rows. */
  note(model: ListModel<AlarmRow>, rows: readonly AlarmRow[]): void {
    const raises = new Map(model.all.map((row) => [keyOf(row), row.raisedAt.getTime()]))
    const now = performance.now()
    for (const [key, time] of this.#shownAt)
      if (now - time > reactionTime) this.#shownAt.delete(key)
    if (model.markCount === 0) this.#marked.clear()
    for (const row of rows) {
      const key = keyOf(row)
      const before = raises.get(key)
      if (before === undefined || before === row.raisedAt.getTime()) continue
      this.#shownAt.set(key, now)
      if (model.isMarked(row)) this.#marked.add(key)
    }
  }

  /** Those among some rows. Once that has been told, they count as seen. */
  take(model: ListModel<AlarmRow>, rows: readonly AlarmRow[]): Set<AlarmRow> {
    const now = performance.now()
    const unseen = rows.filter((row) => {
      const key = keyOf(row)
      const isFresh = now - (this.#shownAt.get(key) ?? -Infinity) < reactionTime
      this.#shownAt.delete(key)
      return (this.#marked.delete(key) && model.isMarked(row)) || isFresh
    })
    return new Set(unseen)
  }
}

import { type EditSides, mergeEdits } from '@velin/sdk'
import { changedFields } from '../../ui/changed-fields.ts'

/** A row's unconfirmed change, with the row as it was when the change was begun. */
export interface Draft<Row> {
  base: Row
  change: Partial<Row>
  /** The row as it was sent by the saves that got no answer. */
  unanswered?: Row[]
}

/** The unconfirmed changes of a list, one for each changed row. */
export type Drafts<Row> = ReadonlyMap<string, Draft<Row>>

/** A change that is the same for every row, or one worked out from each. */
export type Change<Row> = Partial<Row> | ((row: Row) => Partial<Row>)

/** The drafts moved onto the rows as they are saved now. */
export interface Rebased<Row> {
  preferringMine: Drafts<Row>
  preferringTheirs: Drafts<Row>
  /** The rows in which someone else has given a changed field another value. */
  clashes: EditSides<Row>[]
  /** The changed rows that no longer exist. */
  gone: Draft<Row>[]
}

type KeyOf<Row> = (row: Row) => string

function put<Row extends object>(
  drafts: Map<string, Draft<Row>>,
  key: string,
  { base, change: values, unanswered }: Draft<Row>,
): void {
  // Going back to the base is a change too, if a save without an answer may have left it.
  const change = changedFields(values, base, ...(unanswered ?? []))
  if (Object.keys(change).length > 0) drafts.set(key, { base, change, unanswered })
  else drafts.delete(key)
}

/** A row with its unconfirmed change, if it has one. */
export function withDraft<Row>(row: Row, draft: Draft<Row> | undefined): Row {
  return draft ? { ...row, ...draft.change } : row
}

/** Changes saved rows. A row that is changed back to what is saved no longer counts. */
export function changeRows<Row extends object>(
  drafts: Drafts<Row>,
  rows: readonly Row[],
  change: Change<Row>,
  keyOf: KeyOf<Row>,
): Drafts<Row> {
  const next = new Map(drafts)
  for (const row of rows) {
    const draft = drafts.get(keyOf(row))
    const values = typeof change === 'function' ? change(withDraft(row, draft)) : change
    const base = { ...(draft?.base ?? row) }
    // The list may have been read again since, and a field's edit begins from what was on screen.
    for (const field in values) if (!(field in (draft?.change ?? {}))) base[field] = row[field]
    put(next, keyOf(row), { ...draft, base, change: { ...draft?.change, ...values } })
  }
  return next
}

/** The drafts after a save of them that may or may not have been stored. */
export function markUnanswered<Row>(drafts: Drafts<Row>): Drafts<Row> {
  return new Map(
    [...drafts].map(([key, draft]) => {
      const unanswered = [...(draft.unanswered ?? []), withDraft(draft.base, draft)]
      return [key, { ...draft, unanswered }]
    }),
  )
}

/** All drafts as one edit of rows by their keys. Each row is whole, with its own version. */
export function editOf<Row>(drafts: Drafts<Row>): Omit<EditSides<Record<string, Row>>, 'theirs'> {
  const byKey = (rowOf: (draft: Draft<Row>) => Row): Record<string, Row> =>
    Object.fromEntries([...drafts].map(([key, draft]) => [key, rowOf(draft)]))
  let saves = 0
  for (const { unanswered = [] } of drafts.values()) saves = Math.max(saves, unanswered.length)
  return {
    base: byKey(({ base }) => base),
    mine: byKey((draft) => withDraft(draft.base, draft)),
    unanswered: Array.from({ length: saves }, (_, index) =>
      byKey(({ base, unanswered }) => unanswered?.[index] ?? base),
    ),
  }
}

/** Moves drafts onto newer rows, once for each way of settling the clashes. */
export function rebase<Row extends object>(
  drafts: Drafts<Row>,
  saved: readonly Row[],
  keyOf: KeyOf<Row>,
): Rebased<Row> {
  const current = new Map(saved.map((row) => [keyOf(row), row]))
  const preferringMine = new Map<string, Draft<Row>>()
  const preferringTheirs = new Map<string, Draft<Row>>()
  const clashes: EditSides<Row>[] = []
  const gone: Draft<Row>[] = []
  for (const [key, draft] of drafts) {
    const { base, unanswered } = draft
    const theirs = current.get(key)
    if (!theirs) {
      gone.push(draft)
      continue
    }
    const sides = { base, mine: withDraft(base, draft), theirs, unanswered }
    const merge = mergeEdits(sides)
    put(preferringMine, key, { base: theirs, change: merge.preferringMine })
    put(preferringTheirs, key, { base: theirs, change: merge.preferringTheirs })
    if (merge.clashes.length > 0) clashes.push(sides)
  }
  return { preferringMine, preferringTheirs, clashes, gone }
}

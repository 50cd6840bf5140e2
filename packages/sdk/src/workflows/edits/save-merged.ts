import { isVelinError } from '../../domain/errors.ts'
import { type Clash, isSameValue, mergeEdits } from './merge.ts'

/** Some values as the server has them. A server that keeps no versions gives none. */
export interface Saved<Values> {
  values: Values
  version?: string
}

/** An edit, and the way to the thing that it is about. */
export interface EditToSave<Values, Result> {
  /** What the edit began from. */
  base: Saved<Values>
  mine: Values
  /** What `mine` was at earlier saves that failed in a way that `mayHaveBeenDone`. */
  unanswered?: readonly Values[]
  read(): Promise<Saved<Values>>
  /** Writes the values, or fails as `stale` when the server no longer has that version. */
  save(values: Values, version: string | undefined): Promise<Result>
}

/** What was written, or the clashes for which nothing was. */
export type MergedSave<Values, Result> =
  | { isSaved: true; values: Values; result: Result }
  | { isSaved: false; theirs: Saved<Values>; clashes: Clash[] }

const mostTries = 5

/** Saves an edit together with whatever others have saved since it began, unless the two clash. */
export async function saveMerged<Values extends object, Result>(
  edit: EditToSave<Values, Result>,
): Promise<MergedSave<Values, Result>> {
  const { base, mine, unanswered = [], read, save } = edit
  // Without a version nothing would be refused, so only a fresh look can protect others' work.
  let theirs = base.version === undefined ? await read() : base
  for (let tries = 1; ; tries++) {
    const merge = mergeEdits({ base: base.values, mine, theirs: theirs.values, unanswered })
    const { clashes, preferringMine: values } = merge
    if (clashes.length > 0) return { isSaved: false, theirs, clashes }
    try {
      return { isSaved: true, values, result: await save(values, theirs.version) }
    } catch (error) {
      if (!isVelinError(error, 'stale', 'not-found') || tries === mostTries) throw error
      const present = await read()
      if (isSameValue(present, theirs)) throw error
      theirs = present
    }
  }
}

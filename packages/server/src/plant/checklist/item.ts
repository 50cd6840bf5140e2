import type { ChecklistItem } from '@velin/sdk'

const mostNames = 5

/** Things that are wrong in one way: how many, and the first few. */
export class Tally {
  names: string[] = []
  count = 0

  add(names: readonly string[], count = names.length): void {
    this.names = [...this.names, ...names.slice(0, mostNames - this.names.length)]
    this.count += count
  }
}

/** A fault with no cause and no names, unless they are given. */
export function itemOf(
  given: Pick<ChecklistItem, 'kind' | 'text' | 'mend'> & Partial<ChecklistItem>,
): ChecklistItem {
  const { kind, isFault = true, text, cause = null, names = [], count = 1, mend } = given
  return { kind, isFault, text, cause, names: names.slice(0, mostNames), count, mend }
}

import { compareNames, type DisplaySummary, nameKey } from '@velin/sdk'
import { searchKey } from '@velin/sdk/internal'
import type { Standing } from '../../renderer/links/standing.ts'
import { matcherOf } from '../../ui/search.ts'

export const titleOf = ({ title, name }: Pick<DisplaySummary, 'title' | 'name'>): string =>
  title || name

/** A display as the switcher lists it. */
export interface Entry extends Pick<DisplaySummary, 'id' | 'name' | 'title'> {
  /** Each as `key=value`, or a bare key. */
  labels: readonly string[]
  standing: Standing
}

export interface Wanted {
  words: string
  labels: readonly string[]
  withAlarms: boolean
}

const keyOfLabel = (label: string): string => nameKey(label.split('=')[0] ?? '')

/** Of the chosen labels of one key it takes any, so that two regions give the displays of both. */
function labelTest(chosen: readonly string[]): (labels: readonly string[]) => boolean {
  const keys = [...new Set(chosen.map(keyOfLabel))]
  const wanted = new Set(chosen.map(nameKey))
  return (labels) =>
    keys.every((key) => labels.some((one) => keyOfLabel(one) === key && wanted.has(nameKey(one))))
}

/** The entries that are wanted. Those that the words name come first, for Enter to take. */
export function findEntries(entries: readonly Entry[], wanted: Wanted): Entry[] {
  const matches = matcherOf(wanted.words)
  const hasLabels = labelTest(wanted.labels)
  const words = searchKey(wanted.words).split(/\s+/).filter(Boolean)
  function rankOf({ title, name }: Entry): number {
    const names = searchKey(`${title} ${name}`)
    const own = names.split(/[\s,.:;()]+/)
    if (words.every((word) => own.includes(word))) return 0
    return matches(names) ? 1 : 2
  }
  return entries
    .filter(
      ({ title, name, labels, standing }) =>
        (!wanted.withAlarms || standing !== undefined) &&
        hasLabels(labels) &&
        matches(searchKey([title, name, ...labels].join(' '))),
    )
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}

/** Every label of some entries, once in whatever case it is spelt. */
export function labelsOf(entries: readonly Entry[]): string[] {
  const all = entries.flatMap(({ labels }) => labels)
  return [...new Map(all.map((label) => [nameKey(label), label])).values()].sort(compareNames)
}

import type { Search } from '@velin/sdk'
import { searchKey } from '@velin/sdk/internal'
import { useAddress } from './address.ts'

/**
 * What is typed in a table's filter, for the server to search. `shownAs` has the words that the
 * table shows in place of stored ones, so that a reader finds what they see.
 */
export function useSearch(shownAs: Record<string, string> = {}): Search {
  const search = useAddress()[0].get('q')?.trim()
  if (!search) return {}
  const words = searchKey(search).split(/\s+/)
  const labels = Object.entries(shownAs)
    .filter(([, shown]) => words.some((word) => searchKey(shown).includes(word)))
    .map(([stored, shown]) => `${stored}=${shown}`)
  return { search, labels }
}

import type { ComboboxParsedItem, OptionsFilter } from '@mantine/core'
import { searchKey } from '@velin/sdk/internal'

/** Gives the test of whether a `searchKey` holds all of the typed words, in any order. */
export function matcherOf(typed: string): (key: string) => boolean {
  const words = searchKey(typed).split(/\s+/)
  return (key) => words.every((word) => key.includes(word))
}

/** Makes a list of choices search as every other filter does. The limit holds for each group. */
export const filterOptions: OptionsFilter = ({ options, search, limit }) => {
  const matches = matcherOf(search)
  const isWanted = (option: ComboboxParsedItem): boolean =>
    'group' in option || matches(searchKey(option.label))
  return options
    .filter(isWanted)
    .slice(0, limit)
    .map((option) =>
      'group' in option
        ? { ...option, items: option.items.filter(isWanted).slice(0, limit) }
        : option,
    )
}

import { MultiSelect } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { useQuery } from '@tanstack/react-query'
import { messageOf } from '@velin/sdk'
import { searchKey } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useState } from 'react'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { RemovablePill } from '../../ui/RemovablePill.tsx'
import { matcherOf } from '../../ui/search.ts'
import type { TrendSource } from './source.ts'
import { useTexts } from './texts.ts'

export const mostTrends = 40

/** Values of options that are no trends. A variable's name never begins with a space. */
const [allFound, moreFound] = [' all', ' more']

interface TrendPickerProps {
  source: TrendSource
  chosen: string[]
  onChange(variables: string[]): void
}

/** The chosen trends, and a search among all of them, which are read once it is first used. */
export function TrendPicker({ source, chosen, onChange }: TrendPickerProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const translate = useTranslate()
  const [search, setSearch] = useState('')
  const [isUsed, setUsed] = useState(false)
  const all = useQuery({
    queryKey: ['trend-names', source.scope],
    queryFn: ({ signal }) => source.list({ signal }),
    enabled: isUsed,
    staleTime: 30_000,
  })
  const options = useMemo(
    () =>
      (all.data ?? []).map(({ variable, description }) => {
        const label = [variable, description].filter(Boolean).join(' · ')
        return { value: variable, label, key: searchKey(label) }
      }),
    [all.data],
  )
  const [matches, taken] = [matcherOf(search), new Set(chosen)]
  const found = options.filter(({ value, key }) => matches(key) && !taken.has(value))
  const room = mostTrends - chosen.length
  const fitsWhole = search.trim() !== '' && found.length > 1 && found.length <= room
  const offered = [
    ...(fitsWhole ? [{ value: allFound, label: t.addAll(found.length) }] : []),
    ...found.slice(0, mostTrends),
    ...(found.length > mostTrends
      ? [{ value: moreFound, label: t.moreFound(found.length - mostTrends), disabled: true }]
      : []),
  ]

  function emptyText(): string {
    if (room <= 0) return t.tooMany(mostTrends)
    if (all.data) return t.noneFound
    return all.error ? translate(messageOf(all.error)) : words.loading
  }

  return (
    <MultiSelect
      searchable
      selectFirstOptionOnChange
      flex="1 1 320px"
      miw={0}
      aria-label={t.trends}
      placeholder={t.find}
      nothingFoundMessage={emptyText()}
      leftSection={<IconSearch size={16} />}
      // The search comes first, or forty names would scroll it out of sight.
      // Half a row shows that there are more.
      styles={{
        pillsList: { maxHeight: 100, overflowY: 'auto' },
        inputField: { order: -1, flex: '0 1 200px' },
      }}
      data={room > 0 ? offered : []}
      filter={(given) => given.options}
      value={chosen}
      renderPill={({ value = '', onRemove }) => (
        <RemovablePill name={value} onRemove={() => onRemove?.()} />
      )}
      searchValue={search}
      onSearchChange={setSearch}
      onFocus={() => setUsed(true)}
      onChange={(values) =>
        onChange(
          values.flatMap((one) => (one === allFound ? found.map(({ value }) => value) : one)),
        )
      }
    />
  )
}

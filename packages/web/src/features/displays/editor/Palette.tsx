import { Tabs, Text, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import type { ItemKind } from '@velin/sdk/internal'
import { type KeyboardEvent, memo, type ReactNode, useContext, useMemo, useState } from 'react'
import { useLanguage } from '../../../i18n/language.ts'
import { groupedBy } from '../model/groups.ts'
import { Carrier } from './cargo.ts'
import classes from './palette.module.css'
import { findEntries, paletteEntries } from './palette-entries.ts'
import { useTexts } from './texts.ts'
import { useHasLaterKinds } from './use-later-kinds.ts'
import { VariableList } from './VariableList.tsx'

export type PaletteTab = 'palette' | 'variables'

interface PaletteProps {
  tab: PaletteTab
  onTab(tab: PaletteTab): void
  armed: ItemKind | undefined
  /** The devices that the display is bound to already. */
  devices: string[]
}

const tabs: PaletteTab[] = ['palette', 'variables']
const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

/** Arrows go from button to button as they lie, so the whole palette is one stop for Tab. */
function followArrow(event: KeyboardEvent<HTMLElement>): void {
  if (!event.key.startsWith('Arrow') || !(event.target instanceof HTMLButtonElement)) return
  event.preventDefault()
  const buttons = [...event.currentTarget.querySelectorAll('button')]
  const place = buttons.indexOf(event.target)
  const { offsetLeft, offsetTop } = event.target
  const isNext = (other: HTMLElement): boolean =>
    other.offsetTop !== offsetTop && other.offsetLeft <= offsetLeft
  const below = buttons.slice(place).filter(isNext)
  const vertical =
    event.key === 'ArrowUp'
      ? buttons.slice(0, place).findLast(isNext)
      : below.findLast((other) => other.offsetTop === below[0]?.offsetTop)
  const step = steps[event.key]
  ;(step ? buttons[place + step] : vertical)?.focus()
}

/** Enter in a search takes the first that was found. */
function takeFirst(event: KeyboardEvent<HTMLElement>): void {
  const { key, target } = event
  if (key !== 'Enter' || !(target instanceof HTMLInputElement) || !target.value.trim()) return
  event.preventDefault()
  event.currentTarget.querySelector<HTMLElement>('[role=toolbar] button, li button')?.click()
}

function Entries({ armed }: Pick<PaletteProps, 'armed'>): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const carry = useContext(Carrier)
  const [typed, setTyped] = useState('')
  const hasLaterKinds = useHasLaterKinds()
  const entries = useMemo(() => paletteEntries(language, hasLaterKinds), [language, hasLaterKinds])
  const isSearch = typed.trim() !== ''
  const shown = isSearch ? findEntries(entries, typed) : entries
  const sections = groupedBy(shown, ({ section }) => (isSearch ? undefined : section))

  function stepIn(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown') return
    event.preventDefault()
    event.currentTarget.closest('[role=tabpanel]')?.querySelector('button')?.focus()
  }

  return (
    <>
      <TextInput
        size="xs"
        aria-label={t.searchPalette}
        placeholder={t.searchPalette}
        leftSection={<IconSearch size={14} />}
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={stepIn}
      />
      <div
        role="toolbar"
        aria-label={t.palette}
        className={classes.entries}
        onKeyDown={followArrow}
      >
        {[...sections].map(([section = '', members]) => (
          <div key={section} className={classes.section}>
            {section && <h2>{section}</h2>}
            {members.map((entry) => (
              <button
                key={entry.label}
                type="button"
                className={classes.entry}
                tabIndex={entry === shown[0] ? 0 : -1}
                aria-label={entry.label}
                title={entry.key ? `${entry.label} (${entry.key})` : entry.label}
                data-armed={entry.cargo.kind === armed || undefined}
                {...carry(entry.cargo)}
              >
                <span aria-hidden>{entry.picture}</span>
                {entry.name}
              </button>
            ))}
          </div>
        ))}
      </div>
      {!hasLaterKinds && (
        <Text size="xs" c="dimmed">
          {t.olderServer}
        </Text>
      )}
      {shown.length === 0 && (
        <Text size="xs" c="dimmed" role="status">
          {t.nothingInPalette}
        </Text>
      )}
    </>
  )
}

/** What can be put on the canvas: elements, symbols and the project's variables. */
export const Palette = memo(function Palette(props: PaletteProps): ReactNode {
  const { tab, onTab, armed, devices } = props
  // Nothing is searched until the list is wanted, and from then on it keeps its words.
  const [wasOpened, setOpened] = useState(false)
  if (tab === 'variables' && !wasOpened) setOpened(true)
  const t = useTexts()
  return (
    <Tabs
      className={classes.palette}
      value={tab}
      keepMountedMode="display-none"
      onChange={(value) => onTab(tabs.find((one) => one === value) ?? 'palette')}
    >
      <Tabs.List grow>
        {tabs.map((one) => (
          <Tabs.Tab key={one} value={one} px={8}>
            {t[one]}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel
        value="palette"
        data-palette="palette"
        onKeyDown={takeFirst}
        className={classes.page}
      >
        <Entries armed={armed} />
      </Tabs.Panel>
      <Tabs.Panel
        value="variables"
        data-palette="variables"
        onKeyDown={takeFirst}
        className={classes.page}
      >
        {tab === 'variables' || wasOpened ? <VariableList devices={devices} /> : null}
      </Tabs.Panel>
    </Tabs>
  )
})

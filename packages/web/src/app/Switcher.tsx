import { Text, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import { Dialog } from '../ui/Dialog.tsx'
import { useDestinations } from './destinations.ts'
import classes from './Switcher.module.css'
import { useSwitcherTexts } from './switcher-texts.ts'
import { useTexts } from './texts.ts'

const shownAtMost = 10

/** Finds a project, device, display or page by a few letters of its name. */
export default function Switcher({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts()
  const navigate = useNavigate()
  const listId = useId()
  const [typed, setTyped] = useState('')
  const [position, setPosition] = useState(0)
  const own = useSwitcherTexts()
  const { destinations, isSettled, isFailed, isCut, unread } = useDestinations(typed)
  const found = destinations.slice(0, shownAtMost)
  // Enter may come before the answer, when it was pressed right after the last letter.
  const [isEntered, setEntered] = useState(false)
  const active = Math.min(position, found.length - 1)

  const chosen = found[active]
  const notes = [
    isFailed && own.failed,
    unread.length > 0 && own.unread(unread.join(', ')),
    typed && isSettled && (isCut || destinations.length > shownAtMost) && own.more,
  ].filter(Boolean)

  function go(): void {
    if (!chosen) return
    onClose()
    void navigate(chosen.to)
  }

  useEffect(() => {
    if (!isEntered || !(chosen || isSettled)) return
    setEntered(false)
    go()
  })

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !chosen) setEntered(true)
    if (!chosen) return
    if (event.key === 'ArrowDown') setPosition((active + 1) % found.length)
    else if (event.key === 'ArrowUp') setPosition((active + found.length - 1) % found.length)
    else if (event.key === 'Enter') go()
    else return
    event.preventDefault()
  }

  return (
    <Dialog onClose={onClose} title={t.jump} size="lg" yOffset="12dvh">
      <TextInput
        data-autofocus
        autoFocus
        role="combobox"
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={active >= 0 ? `${listId}-${active}` : undefined}
        aria-label={t.jumpHint}
        placeholder={t.jumpHint}
        leftSection={<IconSearch size={16} />}
        mb="xs"
        value={typed}
        onChange={(event) => {
          setTyped(event.currentTarget.value)
          setPosition(0)
          setEntered(false)
        }}
        onKeyDown={onKeyDown}
      />
      <div id={listId} role="listbox" aria-label={t.jump}>
        {found.map(({ label, detail, place, icon: Icon, to }, index) => (
          <Link
            key={to}
            id={`${listId}-${index}`}
            to={to}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            className={classes.option}
            onPointerMove={() => setPosition(index)}
            onClick={onClose}
          >
            <Icon size={17} stroke={1.7} />
            <Text span fw={550} truncate>
              {label}
            </Text>
            <Text span c="dimmed" flex={1} truncate>
              {detail}
            </Text>
            <Text span size="xs" c="dimmed" maw="40%" truncate>
              {place}
            </Text>
          </Link>
        ))}
      </div>
      {found.length === 0 && (
        <Text c="dimmed" ta="center" py="md">
          {isSettled ? t.nothingFound : own.searching}
        </Text>
      )}
      {notes.length > 0 && (
        <Text size="xs" c="dimmed" px={10} pt="xs">
          {notes.join(' ')}
        </Text>
      )}
    </Dialog>
  )
}

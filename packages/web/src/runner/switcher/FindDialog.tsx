import { Button, Checkbox, Group, MultiSelect, Stack, Text, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react'
import { Link } from 'react-router-dom'
import { StandingMark } from '../../renderer/links/StandingMark.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { filterOptions } from '../../ui/search.ts'
import { useVisit } from '../visit.ts'
import { type Entry, findEntries, labelsOf, titleOf } from './entries.ts'
import classes from './switcher.module.css'
import { useTexts } from './texts.ts'

interface FindDialogProps {
  entries: readonly Entry[]
  openId: number | undefined
  /** Whether the entries lack their labels and alarms, which could not be read. */
  isBare: boolean
  /** The chosen labels, which outlast the dialog. */
  labels: string[]
  onLabels(labels: string[]): void
  onClose(): void
}

const pageSize = 200
const mostLabelChoices = 100
/** It opens under the alarm banner, where the screen is tall enough. */
const underBanner = 'min(104px, 14dvh)'

export function FindDialog(props: FindDialogProps): ReactNode {
  const { entries, openId, isBare, labels, onLabels, onClose } = props
  const t = useTexts()
  const { project, routeTo } = useVisit()
  const [words, setWords] = useState('')
  const [withAlarms, setWithAlarms] = useState(false)
  const [count, setCount] = useState(pageSize)
  const search = useRef<HTMLInputElement>(null)
  const list = useRef<HTMLUListElement>(null)
  const known = useMemo(() => labelsOf(entries), [entries])
  const found = useMemo(
    () => findEntries(entries, { words, labels, withAlarms: withAlarms && project.rights.aet }),
    [entries, words, labels, withAlarms, project.rights.aet],
  )

  /** The arrows walk from the search through the list, and typing goes back to the search. */
  function onKeyDown(event: KeyboardEvent): void {
    const stops = [search.current, ...(list.current?.querySelectorAll('a') ?? [])]
    const at = stops.findIndex((stop) => stop?.matches(':focus'))
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) {
      event.preventDefault()
      stops[at + step]?.focus()
    } else if (event.key === 'Enter' && at === 0) {
      event.preventDefault()
      stops[1]?.click()
    } else if (/^(\S|Backspace)$/.test(event.key)) search.current?.focus()
  }

  return (
    <Dialog title={t.find} size="lg" yOffset={underBanner} onClose={onClose}>
      <Stack gap="xs">
        <TextInput
          ref={search}
          data-autofocus
          size="md"
          aria-label={t.search}
          placeholder={t.search}
          autoComplete="off"
          leftSection={<IconSearch size={17} />}
          value={words}
          onChange={({ currentTarget }) => setWords(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Group gap="sm">
          {(known.length > 0 || labels.length > 0) && (
            <MultiSelect
              flex="1 1 220px"
              searchable
              aria-label={t.labels}
              placeholder={labels.length === 0 ? t.anyLabel : undefined}
              data={known}
              filter={filterOptions}
              limit={mostLabelChoices}
              value={labels}
              onChange={onLabels}
            />
          )}
          {project.rights.aet && (
            <Checkbox
              label={t.withAlarms}
              checked={withAlarms}
              onChange={({ currentTarget }) => setWithAlarms(currentTarget.checked)}
            />
          )}
          <Text role="status" c="dimmed" fz="sm" ml="auto">
            {found.length > 0 ? t.found(found.length, entries.length) : t.none}
          </Text>
        </Group>
        {isBare && <Notice tone="warning">{t.noLabels}</Notice>}
        <ul ref={list} className={classes.found} aria-label={t.find} onKeyDown={onKeyDown}>
          {found.slice(0, count).map((entry) => (
            <li key={entry.id}>
              <Link
                to={routeTo(`/display/${entry.id}`)}
                aria-current={entry.id === openId ? 'page' : undefined}
                onClick={onClose}
              >
                <span>
                  <b>{titleOf(entry)}</b>
                  <small>{aboutOf(entry)}</small>
                </span>
                <StandingMark standing={entry.standing} />
              </Link>
            </li>
          ))}
          {found.length > count && (
            <li>
              <Button variant="subtle" fullWidth onClick={() => setCount(count + pageSize)}>
                {t.more(found.length - count)}
              </Button>
            </li>
          )}
        </ul>
      </Stack>
    </Dialog>
  )
}

/** Its name comes first, as that is what tells two displays of one title apart. */
function aboutOf({ title, name, labels }: Entry): string {
  return [title && title !== name && name, ...labels].filter(Boolean).join(' · ')
}

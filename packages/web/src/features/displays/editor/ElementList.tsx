import { ActionIcon, Button, TextInput } from '@mantine/core'
import { useElementSize, useMergedRef } from '@mantine/hooks'
import {
  IconAlertTriangle,
  IconBoxMultiple,
  IconLock,
  IconLockOpen,
  IconSearch,
} from '@tabler/icons-react'
import { nameKey } from '@velin/sdk'
import { type Item, searchKey, variablesOf } from '@velin/sdk/internal'
import {
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react'
import { useLanguage } from '../../../i18n/language.ts'
import { matcherOf } from '../../../ui/search.ts'
import { lockItems } from '../model/groups.ts'
import classes from './editor.module.css'
import { elementTools } from './element-tools.ts'
import { kindNamer, labelOf } from './names.ts'
import { useTexts } from './texts.ts'
import { toggled } from './use-drag.ts'
import type { EditorHandle } from './use-editor.ts'

const rowHeight = 38
/** Rows beyond each edge of the view. Tab reaches them, and so scrolls on through the list. */
const spareRows = 6

interface ElementListProps {
  editor: EditorHandle
  /** The draft's items, but not at each step of a drag. */
  items: readonly Item[]
  missing: ReadonlySet<string>
}

/**
 * Finds and selects elements, also those that are locked or lie under others. Broken bindings come
 * first, and then the topmost. Only the rows in view are drawn.
 */
export function ElementList({ editor, items, missing }: ElementListProps): ReactNode {
  const t = useTexts()
  const kindOf = kindNamer(useLanguage())
  const [filter, setFilter] = useState('')
  const [scrolled, setScrolled] = useState(0)
  const scroller = useRef<HTMLDivElement>(null)
  const { ref: measured, height } = useElementSize<HTMLDivElement>()
  const { selection } = editor

  const rows = useMemo(() => {
    const matches = matcherOf(filter)
    const wordsOf = (item: Item): string =>
      [kindOf(item), labelOf(item), ...variablesOf(item), item.element.locked && t.locked]
        .filter(Boolean)
        .join(' ')
    const isMissing = (name: string): boolean => missing.has(nameKey(name))
    return items
      .filter((item) => !filter || matches(searchKey(wordsOf(item))))
      .map((item) => ({ item, isBroken: missing.size > 0 && variablesOf(item).some(isMissing) }))
      .reverse()
      .sort((a, b) => Number(b.isBroken) - Number(a.isBroken))
  }, [items, filter, missing, kindOf, t])

  const reveal = useEffectEvent((id: string | undefined) => {
    const top = rows.findIndex(({ item }) => item.id === id) * rowHeight
    const list = scroller.current
    if (!list || top < 0) return
    list.scrollTop = Math.min(Math.max(list.scrollTop, top + rowHeight - list.clientHeight), top)
  })
  const only = selection.size === 1 ? [...selection][0] : undefined
  useEffect(() => reveal(only), [only])

  function pick({ id }: Item, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    editor.select(shiftKey || ctrlKey || metaKey ? toggled(selection, new Set([id])) : [id])
  }

  const first = Math.max(Math.floor(scrolled / rowHeight) - spareRows, 0)
  const shown = rows.slice(first, first + Math.ceil(height / rowHeight) + 2 * spareRows)
  return (
    <div className={classes.list}>
      <TextInput
        size="xs"
        aria-label={t.findElements}
        placeholder={t.findElements}
        leftSection={<IconSearch size={14} />}
        value={filter}
        onChange={({ currentTarget }) => setFilter(currentTarget.value)}
      />
      <Button
        size="xs"
        variant="default"
        disabled={rows.length === 0}
        onClick={() => editor.select(rows.map(({ item }) => item.id))}
      >
        {t.selectFound(rows.length)}
      </Button>
      <div
        ref={useMergedRef(scroller, measured)}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
      >
        <div style={{ height: rows.length * rowHeight, paddingTop: first * rowHeight }}>
          {shown.map(({ item, isBroken }) => {
            const { id, kind, element } = item
            const Icon = isBroken ? IconAlertTriangle : elementTools[kind].icon
            const Lock = element.locked ? IconLock : IconLockOpen
            const name = labelOf(item) || kindOf(item)
            const details = [kindOf(item), variablesOf(item).join(', ')]
            return (
              <div key={id} className={classes.row} style={{ height: rowHeight }}>
                <button
                  type="button"
                  aria-pressed={selection.has(id)}
                  data-broken={isBroken || undefined}
                  onClick={(event) => pick(item, event)}
                  onDoubleClick={() => editor.setTab('properties')}
                >
                  <Icon size={15} title={isBroken ? t.noSuchVariable : undefined} />
                  <span>
                    {name}
                    <small>{details.filter((one) => one && one !== name).join(' · ')}</small>
                  </span>
                  {element.group && <IconBoxMultiple size={14} title={t.inGroup} />}
                </button>
                <ActionIcon
                  variant={element.locked ? 'light' : 'subtle'}
                  color={element.locked ? undefined : 'gray'}
                  aria-label={t.lockOf(name)}
                  aria-pressed={Boolean(element.locked)}
                  onClick={() =>
                    editor.edit(lockItems(editor.draft, new Set([id]), !element.locked))
                  }
                >
                  <Lock size={15} stroke={1.6} />
                </ActionIcon>
              </div>
            )
          })}
        </div>
      </div>
    </div>
  )
}

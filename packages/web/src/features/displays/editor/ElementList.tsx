import { Button, Stack, TextInput } from '@mantine/core'
import { IconAlertTriangle, IconSearch } from '@tabler/icons-react'
import { nameKey } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { searchKey, variablesOf } from '@velin/sdk/internal'
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import { matcherOf } from '../../../ui/search.ts'
import classes from './editor.module.css'
import { elementTools, useKindLabels } from './element-tools.ts'
import { useTexts } from './texts.ts'
import { toggled } from './use-drag.ts'
import type { EditorHandle } from './use-editor.ts'

const rowsAtOnce = 100

/** What an element is called: its text, or what it is bound to. */
export function labelOf(item: Item): string {
  const { text, preset } = item.element
  return text || variablesOf(item).join(', ') || String(preset ?? '')
}

/** Finds and selects elements, also those that lie under others. Broken bindings come first. */
export function ElementList(props: {
  editor: EditorHandle
  missing: ReadonlySet<string>
}): ReactNode {
  const { editor, missing } = props
  const t = useTexts()
  const labelsOf = useKindLabels()
  const [filter, setFilter] = useState('')
  const [limit, setLimit] = useState(rowsAtOnce)
  const items = useDeferredValue(editor.draft.items)

  const rows = useMemo(() => {
    const matches = matcherOf(filter)
    return items
      .map((item) => {
        const variables = variablesOf(item)
        const isBroken = variables.some((name) => missing.has(nameKey(name)))
        return { item, isBroken, binding: item.element.text ? variables.join(', ') : '' }
      })
      .filter(({ item, binding }) => {
        const text = filter && searchKey(`${labelsOf(item.kind).name} ${labelOf(item)} ${binding}`)
        return matches(text)
      })
      .sort((a, b) => Number(b.isBroken) - Number(a.isBroken))
  }, [items, filter, missing, labelsOf])

  return (
    <Stack gap="xs">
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
      <div>
        {rows.slice(0, limit).map(({ item, isBroken, binding }) => {
          const Icon = isBroken ? IconAlertTriangle : elementTools[item.kind].icon
          return (
            <button
              key={item.id}
              type="button"
              className={classes.row}
              aria-pressed={editor.selection.has(item.id)}
              data-broken={isBroken || undefined}
              onClick={({ shiftKey, ctrlKey, metaKey }) =>
                editor.select(
                  shiftKey || ctrlKey || metaKey ? toggled(editor.selection, item.id) : [item.id],
                )
              }
              onDoubleClick={() => editor.setTab('properties')}
            >
              <Icon size={15} title={isBroken ? t.noSuchVariable : labelsOf(item.kind).name} />
              <span>
                {labelOf(item) || labelsOf(item.kind).name}
                <small>{binding}</small>
              </span>
            </button>
          )
        })}
      </div>
      {rows.length > limit && (
        <Button size="xs" variant="subtle" onClick={() => setLimit(limit + rowsAtOnce)}>
          {t.showMore}
        </Button>
      )}
    </Stack>
  )
}

import { Button, Group, Text } from '@mantine/core'
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { useTexts } from '../texts.ts'
import classes from './DataTable.module.css'

export type RowKey = string | number

export interface Selection<Row> {
  rows: Row[]
  has(row: Row): boolean
  set(rows: readonly Row[], selected: boolean): void
  /** With `extend`, everything from the row toggled last to this one. */
  toggle(row: Row, extend: boolean): void
  clear(): void
}

/** Which rows are ticked. Only those that match the filter count, so none is changed unseen. */
export function useSelection<Row>(
  all: readonly Row[] | undefined,
  matching: readonly Row[],
  keyOf: (row: Row) => RowKey,
): Selection<Row> {
  const [keys, setKeys] = useState<ReadonlySet<RowKey>>(new Set())
  const anchor = useRef<RowKey>(undefined)
  const has = (row: Row): boolean => keys.has(keyOf(row))
  const rows = useMemo(() => (keys.size > 0 ? matching.filter(has) : []), [matching, keys])

  // A tick goes with its row, or it would take in another that comes later under the same key.
  useEffect(() => {
    if (!all || keys.size === 0) return
    const kept = all.map(keyOf).filter((key) => keys.has(key))
    if (kept.length < keys.size) setKeys(new Set(kept))
  }, [all])

  function set(changed: readonly Row[], selected: boolean): void {
    const next = new Set(keys)
    for (const row of changed) {
      if (selected) next.add(keyOf(row))
      else next.delete(keyOf(row))
    }
    setKeys(next)
  }

  function toggle(row: Row, extend: boolean): void {
    const to = matching.indexOf(row)
    const found = extend ? matching.findIndex((other) => keyOf(other) === anchor.current) : -1
    const from = found < 0 ? to : found
    anchor.current = keyOf(row)
    set(matching.slice(Math.min(from, to), Math.max(from, to) + 1), !has(row))
  }

  return { rows, has, set, toggle, clear: () => setKeys(new Set()) }
}

interface SelectionProps<Row> {
  selection: Selection<Row>
  rows: readonly Row[]
}

export function PageCheckbox<Row>({ selection, rows }: SelectionProps<Row>): ReactNode {
  const count = rows.filter(selection.has).length
  return (
    <input
      type="checkbox"
      className={classes.tick}
      aria-label={useTexts().selectPage}
      checked={count > 0 && count === rows.length}
      ref={(box) => {
        if (box) box.indeterminate = count > 0 && count < rows.length
      }}
      onChange={() => selection.set(rows, count < rows.length)}
    />
  )
}

export function SelectionBar<Row>(props: SelectionProps<Row> & { children: ReactNode }): ReactNode {
  const { selection, rows, children } = props
  const t = useTexts()
  return (
    <Group className={classes.selectionBar} gap="xs">
      <Text fw={600} role="status">
        {t.selected(selection.rows.length)}
      </Text>
      {selection.rows.length < rows.length && (
        <Button variant="subtle" size="xs" onClick={() => selection.set(rows, true)}>
          {t.selectMatching(rows.length)}
        </Button>
      )}
      <Button variant="subtle" size="xs" mr="auto" onClick={selection.clear}>
        {t.clearSelection}
      </Button>
      {children}
    </Group>
  )
}

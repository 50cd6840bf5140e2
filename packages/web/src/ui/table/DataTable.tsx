import { Group, Stack } from '@mantine/core'
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react'
import { type ReactNode, useMemo, useState } from 'react'
import { formatDateTime } from '../../i18n/dates.ts'
import { useLanguage } from '../../i18n/language.ts'
import { useWords } from '../../i18n/words.ts'
import { IconButton } from '../IconButton.tsx'
import { type Loadable, LoadError, Spinner } from '../Loaded.tsx'
import { useTexts } from '../texts.ts'
import classes from './DataTable.module.css'
import { FilterBox } from './FilterBox.tsx'
import { type FocusKeeper, useFocusKeeper, useKeptRow } from './focus.ts'
import { HeaderCell } from './HeaderCell.tsx'
import { Pager } from './Pager.tsx'
import { type Column, rowFilter, sortRows } from './rows.ts'
import {
  PageCheckbox,
  type RowKey,
  type Selection,
  SelectionBar,
  useSelection,
} from './selection.tsx'
import { useView, type ViewOptions } from './view.ts'

export type { Column }

/** The usual choice of page sizes. */
export const pageSizes = [5, 10, 15, 20]

interface DataTableProps<Row> extends ViewOptions {
  /** The table's accessible name. */
  label: string
  /** A query, or `{ data: rows }`. Keep the array the same between renders. */
  query: Loadable<readonly Row[]>
  columns: Column<Row>[]
  rowKey(row: Row): RowKey
  /** Buttons in a column of their own, Actions. */
  actions?(row: Row): ReactNode
  /** What Show Details opens under the row. */
  details?(row: Row): ReactNode
  /** Makes rows selectable, and gives the buttons for those selected. */
  bulkActions?(selected: Row[], clear: () => void): ReactNode
  /** Marks a row, such as one with an unconfirmed change. */
  marked?(row: Row): boolean
  /** Beside the filter. */
  toolbar?: ReactNode
  /** What an empty list says, and the next step. */
  empty?: ReactNode
  filterable?: boolean
  /** The rows are already those that match the filter, since the query sends its text. */
  filteredByServer?: boolean
}

function cellOf<Row>(column: Column<Row>, row: Row): ReactNode {
  if (column.cell) return column.cell(row)
  const value = column.value?.(row)
  return value instanceof Date ? formatDateTime(value) : value
}

interface RowProps<Row> {
  row: Row
  table: DataTableProps<Row>
  selection: Selection<Row>
  focus: FocusKeeper
}

function TableRow<Row>({ row, table, selection, focus }: RowProps<Row>): ReactNode {
  const { columns, rowKey, actions, details, bulkActions, marked } = table
  const t = useTexts()
  const [isOpen, setOpen] = useState(false)
  const isSelected = selection.has(row)
  const cell = (column: Column<Row>): ReactNode => (
    <td
      key={column.key}
      data-mono={column.mono}
      data-text={!column.cell || undefined}
      style={{ textAlign: column.align }}
    >
      {cellOf(column, row)}
    </td>
  )
  return (
    <>
      <tr
        ref={useKeptRow(focus)}
        data-selected={isSelected || undefined}
        data-marked={marked?.(row) || undefined}
      >
        {bulkActions && (
          <td>
            <input
              type="checkbox"
              className={classes.tick}
              aria-label={t.selectRow(String(rowKey(row)))}
              checked={isSelected}
              onChange={({ nativeEvent: click }) =>
                selection.toggle(row, click instanceof MouseEvent && click.shiftKey)
              }
            />
          </td>
        )}
        {columns.filter((column) => !column.afterActions).map(cell)}
        {(actions || details) && (
          <td className={classes.pinned}>
            <div className={classes.actions}>
              {details && (
                <IconButton
                  icon={isOpen ? IconChevronUp : IconChevronDown}
                  label={isOpen ? t.hideDetails : t.showDetails}
                  onClick={() => setOpen(!isOpen)}
                />
              )}
              {actions?.(row)}
            </div>
          </td>
        )}
        {columns.filter((column) => column.afterActions).map(cell)}
      </tr>
      {isOpen && (
        <tr data-details>
          <td colSpan={columns.length + (bulkActions ? 2 : 1)}>{details?.(row)}</td>
        </tr>
      )}
    </>
  )
}

const noRows: never[] = []

/** The one table: filtered, sorted and paged in the browser, drawing only the page shown. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactNode {
  const { label, query, columns, rowKey, bulkActions, toolbar, filterable = true } = props
  const t = useTexts()
  const words = useWords()
  const language = useLanguage()
  const view = useView(props)
  const { filter } = view
  const rows = query.data ?? noRows

  // Columns are made anew on each render, but their values depend only on row and language.
  const filterRows = useMemo(() => rowFilter<Row>(), [language])
  const sorted = useMemo(() => {
    const column = columns.find(({ key }) => key === view.sort?.key)
    return sortRows(rows, column, !!view.sort?.descending, language)
  }, [rows, view.sort?.key, view.sort?.descending, language])
  const ownFilter = props.filteredByServer ? '' : filter
  const matching = useMemo(
    () => filterRows(sorted, columns, ownFilter),
    [filterRows, sorted, ownFilter],
  )
  const isNarrowed = props.filteredByServer ? filter.trim() !== '' : rows.length > 0

  const selection = useSelection(query.data, matching, rowKey)
  const focus = useFocusKeeper()
  const page = Math.min(view.page, Math.max(1, Math.ceil(matching.length / view.pageSize)))
  const shown = matching.slice((page - 1) * view.pageSize, page * view.pageSize)
  const header = (column: Column<Row>): ReactNode => (
    <HeaderCell key={column.key} column={column} view={view} />
  )

  const controls = (filterable || toolbar) && (
    <Group justify="space-between" gap="xs">
      {filterable && <FilterBox view={view} />}
      <Group gap="xs">{toolbar}</Group>
    </Group>
  )

  if (query.error) {
    // The search itself may be what the server refused, so it has to stay within reach.
    return (
      <Stack gap="sm">
        {props.filteredByServer && controls}
        <LoadError query={query} />
      </Stack>
    )
  }
  return (
    <Stack gap="sm">
      {controls}
      {bulkActions && selection.rows.length > 0 && (
        <SelectionBar selection={selection} rows={matching}>
          {bulkActions(selection.rows, selection.clear)}
        </SelectionBar>
      )}
      <div className={classes.scroller}>
        <table ref={focus.table} className={classes.table} aria-label={label}>
          <thead>
            <tr>
              {bulkActions && (
                <th style={{ width: 40 }}>
                  <PageCheckbox selection={selection} rows={shown} />
                </th>
              )}
              {columns.filter((column) => !column.afterActions).map(header)}
              {(props.actions || props.details) && (
                <th scope="col" className={classes.pinned} style={{ width: 1, textAlign: 'right' }}>
                  {words.actions}
                </th>
              )}
              {columns.filter((column) => column.afterActions).map(header)}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <TableRow
                key={rowKey(row)}
                row={row}
                table={props}
                selection={selection}
                focus={focus}
              />
            ))}
          </tbody>
        </table>
        {!query.data && <Spinner />}
        {query.data && shown.length === 0 && (
          <div className={classes.empty}>{isNarrowed ? t.noMatch : (props.empty ?? t.empty)}</div>
        )}
      </div>
      {shown.length > 0 && (
        <Pager view={view} page={page} total={matching.length} pageSizes={props.pageSizes} />
      )}
    </Stack>
  )
}

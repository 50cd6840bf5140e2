import { stripVTControlCharacters } from 'node:util'
import { isVelinError, messageOf } from '@velin/sdk'
import { Box } from 'ink'
import type { ReactElement } from 'react'
import { fit, fitTable, gap } from '../../output/fit.ts'
import { TableView } from '../../output/table-view.tsx'
import { isConnectionError } from '../connection.ts'
import { Line, Lines, Message } from '../lines.tsx'
import {
  type Binding,
  clamp,
  type Host,
  movement,
  type Notice,
  type Page,
  reactionTime,
} from '../page.ts'
import type { Size } from '../terminal/screen.ts'
import { type ListColumn, ListModel } from './list-model.ts'
import { markBindings } from './marks.ts'
import { columnsThatFit } from './optional-columns.ts'

/** A key that acts on the selected row. */
export interface RowAction<Row> extends Omit<Binding, 'run'> {
  run(row: Row): void
}

/** A key that changes the marked rows, or else the selected one. It is run by `host.act`. */
export interface MarkedAction<Row> extends Omit<Binding, 'run'> {
  /** Gives what to say of it. The rows stay marked when it throws, or gives nothing. */
  run(rows: [Row, ...Row[]]): Promise<Notice | undefined>
}

export interface ListSpec<Row> {
  title: string
  columns: readonly ListColumn<Row>[]
  /** Those of them that a terminal of some width shows. By default, all that fit. */
  columnsAt?(width: number): readonly ListColumn<Row>[]
  keyOf(row: Row): unknown
  /** Called each time that the page is shown. Without it, rows are set through the model. */
  load?(signal: AbortSignal): Promise<readonly Row[]>
  /** Milliseconds between loads while it is in front. */
  refreshEvery?: number
  /** Once it has loaded, only `r` loads it again. */
  loadsOnce?: boolean
  empty: string
  actions?: RowAction<Row>[]
  /** With these, rows can be marked. */
  changes?: MarkedAction<Row>[]
  bindings?(): Binding[]
  status?(): Notice[]
  footnote?(row: Row | undefined): Notice | undefined
  hide?(): void
  close?(): void
}

/** The action of Enter. */
export function onEnter<Row>(hint: string, help: string, run: (row: Row) => void): RowAction<Row> {
  return { keys: ['enter'], label: 'Enter', hint, help, run }
}

const gutter = 2

/** A table that can be moved through, filtered and sorted. */
export class ListPage<Row> implements Page {
  readonly model: ListModel<Row>
  readonly #host: Host
  readonly #spec: ListSpec<Row>
  #loading: AbortController | undefined
  #hasLoaded: boolean
  #failure: string | undefined
  #top = 0
  #pageRows = 1

  constructor(host: Host, spec: ListSpec<Row>) {
    this.#host = host
    this.#spec = spec
    this.#hasLoaded = !spec.load
    this.model = new ListModel(spec.columns, spec.keyOf)
  }

  title(): string {
    return this.#spec.title
  }

  status(): Notice[] {
    const { filter, shown, index, marked, markCount } = this.model
    const hidden = markCount > marked.length ? `, ${markCount - marked.length} more hidden` : ''
    return [
      ...(markCount > 0
        ? [{ text: `${marked.length} marked${hidden}`, tone: 'warning' as const }]
        : []),
      ...(this.#failure || !this.#hasLoaded ? this.#doubt() : (this.#spec.status?.() ?? [])),
      ...(filter ? [{ text: `/${filter}`, tone: 'warning' as const }] : []),
      ...(shown.length > 0
        ? [{ text: `${index + 1}/${shown.length}`, tone: 'muted' as const }]
        : []),
    ]
  }

  footnote(): Notice | undefined {
    if (this.#failure && this.model.shown.length > 0) return { text: this.#failure, tone: 'bad' }
    return this.#spec.footnote?.(this.model.selected)
  }

  show(): void {
    if (!this.#spec.loadsOnce || !this.#hasLoaded) void this.#load()
  }

  get refreshEvery(): number | undefined {
    return this.#spec.refreshEvery
  }

  hide(): void {
    this.model.visibleRows = 0
    this.#spec.hide?.()
  }

  close(): void {
    this.#loading?.abort()
    this.#spec.close?.()
  }

  bindings(): Binding[] {
    const { model } = this
    const actions = (this.#spec.actions ?? []).map((action) => ({
      ...action,
      run() {
        // The way back leads to this row, wherever it has moved meanwhile.
        model.move(0)
        if (model.selected !== undefined) action.run(model.selected)
      },
    }))
    const clear = { keys: ['escape'], help: '', run: () => model.setFilter('') }
    return [
      ...actions,
      ...(this.#spec.changes ?? []).map((change) => ({
        ...change,
        run: () => this.#change(change),
      })),
      ...(this.#spec.bindings?.() ?? []),
      {
        keys: ['/'],
        help: 'Filter the rows. Every word must match, and !WORD must not',
        hint: 'filter',
        run: () => this.#askFilter(),
      },
      ...(model.filter ? [clear] : []),
      ...(this.#spec.changes?.length ? markBindings(model) : []),
      {
        keys: ['n', 'N'],
        label: 'n N',
        help: 'Next, previous matching row',
        run: (key) => model.move(key === 'n' ? 1 : -1),
      },
      { keys: ['s'], help: 'Sort by the next column', hint: 'sort', run: () => model.sortByNext() },
      { keys: ['S'], help: 'Reverse the order', run: () => model.reverse() },
      ...(this.#spec.load
        ? [{ keys: ['r'], help: 'Read again', run: () => void this.#load() }]
        : []),
      ...movement(
        (by) => model.move(by),
        () => this.#pageRows,
      ),
    ]
  }

  draw({ width, height }: Size): ReactElement {
    const { colors } = this.#host
    const { shown, widest, index, sortedBy, isReversed } = this.model
    if (shown.length === 0) return <Message notice={this.#whyEmpty()} {...{ width, colors }} />

    this.#pageRows = height - 1
    this.model.visibleRows = this.#pageRows
    const lastTop = Math.min(index, shown.length - this.#pageRows)
    this.#top = Math.max(0, clamp(this.#top, index - this.#pageRows + 1, lastTop))
    const rows = shown.slice(this.#top, this.#top + this.#pageRows)
    const columns = columnsThatFit(
      this.#spec.columnsAt?.(width) ?? this.#spec.columns,
      widest,
      width - gutter,
    ).map((column) =>
      column === sortedBy
        ? { ...column, header: column.header + (isReversed ? '↓' : '↑') }
        : column,
    )
    const table = fitTable([...rows, ...widest], columns, { width: width - gutter, colors })
    const cells = table.rows[index - this.#top] ?? []
    const markOf = (row: Row | undefined): string =>
      row !== undefined && this.model.isMarked(row) ? '*' : ' '
    const selected = fit(
      `›${markOf(shown[index])}${stripVTControlCharacters(cells.join(' '.repeat(gap)))}`,
      width,
    )
    return (
      <Box flexDirection="column">
        <Box position="absolute" marginTop={1} marginLeft={1}>
          <Lines lines={rows.map((row) => colors.bold(markOf(row)))} />
        </Box>
        <Box marginLeft={gutter}>
          <TableView table={{ ...table, rows: table.rows.slice(0, rows.length) }} />
        </Box>
        <Box position="absolute" marginTop={index - this.#top + 1}>
          <Line text={colors.inverse(selected)} />
        </Box>
      </Box>
    )
  }

  #change(change: MarkedAction<Row>): void {
    const { model } = this
    const { marked, markCount, selected, slippedAt = -Infinity } = model
    const [first = markCount > 0 ? undefined : selected, ...others] = marked
    model.slippedAt = undefined
    if (markCount === 0 && performance.now() - slippedAt < reactionTime) {
      this.#host.refuse('The list has just changed under the cursor. Nothing was changed.')
    } else if (first !== undefined) {
      void this.#host.act(async () => {
        const notice = await change.run([first, ...others])
        if (notice) model.release([first, ...others])
        return notice
      })
    } else if (markCount > 0) this.#host.refuse('The filter hides every marked row.')
    else this.#host.refuse('No row was there to act on.')
  }

  /** What the page would say of rows that it has not read must not pass for the truth. */
  #doubt(): Notice[] {
    return this.#failure && this.#hasLoaded ? [{ text: 'NOT LIVE', tone: 'warning' }] : []
  }

  #whyEmpty(): Notice {
    if (this.#failure) return { text: `${this.#failure} Press r to try again.`, tone: 'bad' }
    if (!this.#hasLoaded) return { text: 'Loading…', tone: 'muted' }
    return { text: this.model.all.length > 0 ? 'No row matches the filter.' : this.#spec.empty }
  }

  #askFilter(): void {
    const { model } = this
    const onChange = (text: string): void => model.setFilter(text)
    this.#host.ask({
      label: '/',
      text: '',
      onChange,
      onSubmit: onChange,
      onCancel: () => onChange(''),
    })
  }

  async #load(): Promise<void> {
    if (!this.#spec.load || this.#loading) return
    this.#loading = new AbortController()
    try {
      this.model.setRows(await this.#spec.load(this.#loading.signal))
      this.#hasLoaded = true
      this.#failure = undefined
    } catch (error) {
      if (isVelinError(error, 'cancelled')) return
      this.#failure = messageOf(error)
      if (isConnectionError(error)) this.#host.report(error)
    } finally {
      this.#loading = undefined
    }
    this.#host.changed()
  }
}

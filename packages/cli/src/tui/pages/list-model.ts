import { compareNames } from '@velin/sdk'
import { searchKey } from '@velin/sdk/internal'
import { type Cell, type Column, cellText } from '../../output/columns.ts'
import { clamp } from '../page.ts'

export interface ListColumn<Row> extends Column<Row> {
  /** What it sorts by, where that is not what it shows. */
  order?(row: Row): Cell
  /** It is shown only where there is room and some row has a value. The filter always sees it. */
  isOptional?: boolean
  /** The filter leaves it out, since rows would come and go as it counts. */
  isTicking?: boolean
}

function compareCells(a: Cell, b: Cell): number {
  const isMeasure = (cell: Cell): boolean => typeof cell === 'number' || cell instanceof Date
  if (isMeasure(a) && isMeasure(b)) return Number(a) - Number(b) || 0
  return compareNames(cellText(a, false), cellText(b, false))
}

/** Rows that are filtered and sorted, and a selection that stays on its row when they change. */
export class ListModel<Row> {
  all: readonly Row[] = []
  shown: readonly Row[] = []
  /** The row with the longest text of each column. They keep the columns still in scrolling. */
  widest: Row[] = []
  index = 0
  filter = ''
  /** Undefined keeps the order in which the rows came. */
  sortedBy: ListColumn<Row> | undefined
  isReversed = false
  /** How many rows are on screen. With none, a selection that nobody has moved stays at the top. */
  visibleRows = 0
  /** When new rows last changed what a key would act on, by `performance.now`. */
  slippedAt: number | undefined
  #released: unknown
  readonly #columns: readonly ListColumn<Row>[]
  readonly #keyOf: (row: Row) => unknown
  #searchTexts = new Map<Row, string>()
  #hasMoved = false
  #marks = new Set<unknown>()

  constructor(columns: readonly ListColumn<Row>[], keyOf: (row: Row) => unknown) {
    this.#columns = columns
    this.#keyOf = keyOf
  }

  get selected(): Row | undefined {
    return this.shown[this.index]
  }

  /** The marked rows that the filter shows. */
  get marked(): Row[] {
    return this.#marks.size === 0 ? [] : this.shown.filter((row) => this.isMarked(row))
  }

  /** With those that the filter hides. */
  get markCount(): number {
    return this.#marks.size
  }

  isMarked(row: Row): boolean {
    return this.#marks.has(this.#keyOf(row))
  }

  mark(rows: readonly Row[], isMarked: boolean): void {
    for (const row of rows) this.#marks[isMarked ? 'add' : 'delete'](this.#keyOf(row))
  }

  /**
   * The selection and the marks stay on their rows. Until the user moves, the selection does not
   * follow its row off the first page, where a live list has its news.
   */
  setRows(rows: readonly Row[]): void {
    const { selected } = this
    const hadMarks = this.#marks.size > 0
    if (hadMarks) this.#marks = new Set(rows.map(this.#keyOf).filter((key) => this.#marks.has(key)))
    this.all = rows
    this.#searchTexts = new Map()
    this.widest = this.#columns.flatMap((column) => this.#longestIn(column))
    this.#arrange()
    const key = selected === undefined ? undefined : this.#keyOf(selected)
    const found = this.shown.findIndex((row) => this.#keyOf(row) === key)
    if (this.#hasMoved) this.index = clamp(found < 0 ? this.index : found, 0, this.shown.length - 1)
    else this.index = found >= 0 && found < this.visibleRows ? found : 0
    const hasSlipped =
      this.visibleRows > 0 &&
      selected !== undefined &&
      found !== this.index &&
      key !== this.#released
    if (hasSlipped || (hadMarks && this.#marks.size === 0)) this.slippedAt = performance.now()
  }

  /** After an action its rows may well go, and that surprises nobody. */
  release(rows: readonly Row[]): void {
    const { selected } = this
    this.mark(rows, false)
    const isAmong = (row: Row): boolean =>
      rows.some((each) => this.#keyOf(each) === this.#keyOf(row))
    if (selected !== undefined && isAmong(selected)) this.#released = this.#keyOf(selected)
  }

  select(key: unknown): void {
    const index = this.shown.findIndex((row) => this.#keyOf(row) === key)
    if (index >= 0) this.move(index - this.index)
  }

  move(by: number): void {
    this.index = clamp(this.index + by, 0, this.shown.length - 1)
    this.#hasMoved = true
    this.slippedAt = undefined
  }

  setFilter(filter: string): void {
    const { selected } = this
    this.filter = filter
    this.#rearrange()
    if (filter === '' && selected !== undefined) this.select(this.#keyOf(selected))
  }

  sortByNext(): void {
    const at = this.sortedBy ? this.#columns.indexOf(this.sortedBy) : -1
    this.sortedBy = this.#columns[at + 1]
    this.isReversed = false
    this.#rearrange()
  }

  reverse(): void {
    this.isReversed = !this.isReversed
    this.#rearrange()
  }

  /** Goes back to the top, with no filter. */
  restart(): void {
    this.filter = ''
    this.#rearrange()
  }

  #rearrange(): void {
    this.#arrange()
    this.index = 0
    this.#hasMoved = false
    this.slippedAt = undefined
  }

  #longestIn(column: Column<Row>): Row[] {
    let longest = { rows: [] as Row[], length: 0 }
    for (const row of this.all) {
      const { length } = cellText(column.value(row), true)
      if (length > longest.length) longest = { rows: [row], length }
    }
    return longest.rows
  }

  #searchTextOf(row: Row): string {
    const text =
      this.#searchTexts.get(row) ??
      this.#columns
        .filter(({ isTicking }) => !isTicking)
        .map(({ value }) => searchKey(cellText(value(row), true)))
        .join('\n')
    this.#searchTexts.set(row, text)
    return text
  }

  #arrange(): void {
    const words = searchKey(this.filter).split(' ').filter(Boolean)
    const holds = (row: Row, word: string): boolean => this.#searchTextOf(row).includes(word)
    const rows = this.all.filter((row) =>
      words.every((word) =>
        word.startsWith('!') ? word === '!' || !holds(row, word.slice(1)) : holds(row, word),
      ),
    )
    const orderOf = this.sortedBy?.order ?? this.sortedBy?.value
    if (orderOf) rows.sort((a, b) => compareCells(orderOf(a), orderOf(b)))
    this.shown = this.isReversed ? rows.reverse() : rows
  }
}

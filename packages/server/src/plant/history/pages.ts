import { type HistoryQuery, nameKey, splitVariableName, type VariableChoice } from '@velin/sdk'
import { featureOfChoice } from '@velin/sdk/internal'
import { type Expression, type SqlBool, sql } from 'kysely'
import { type Direction, matcherOf } from '../../platform/storage/scan.ts'
import { chosenBy } from '../choice.ts'
import { isVisible, type Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { chosenDevices } from './chosen-devices.ts'
import { closedRows } from './deleted-devices.ts'
import { PresentNames } from './present-names.ts'
import { type NamedRow, nameColumns } from './subject.ts'
import { type Rows, readWindow, rowsOf, type Walk, windowsOf } from './windows.ts'

export const defaultLimit = 500

/** Of a window's ids, so many are expected to be those of the chosen devices. */
const chosenInWindow = 4096
const widestWindow = 32_768
const mostCodes = 500

export interface History<Row, Entry> {
  /** Whose Codes its rows have. */
  kind: 'alarm' | 'event'
  /** The columns of text that a search looks through, besides the name. */
  searched: readonly (keyof Row & string)[]
  toEntry(row: Row): Entry
}

type Filter = HistoryQuery & VariableChoice

/** Spares a query the rows that cannot have the name asked for. */
function named(all: Rows, { device, variable }: Filter, names?: PresentNames): Rows {
  /** Its rows from before a rename are found by the device's id, and sifted later. */
  const orOfDevice = (condition: Expression<SqlBool>, shortname: string) => {
    const id = names?.idOf(shortname)
    return id === undefined ? condition : sql<boolean>`(${condition} or device_id + 0 = ${id})`
  }
  let query = all
  if (variable) {
    const key = nameKey(variable)
    query = query.where(orOfDevice(sql`name_key = ${key}`, splitVariableName(key).module))
  }
  if (device) {
    const start = `${nameKey(device)}.`
    const begins = sql<boolean>`substr(name_key, 1, ${sql.lit([...start].length)}) = ${start}`
    query = query.where(orOfDevice(begins, device))
  }
  return query
}

/** Gives rows their present names, and keeps those that are asked for and may be seen. */
async function sieveOf(
  scope: Scope,
  filter: Filter,
  { names, searched }: { names?: PresentNames; searched: readonly string[] },
): Promise<<Row extends NamedRow>(rows: Row[]) => Promise<Row[]>> {
  const { device, variable } = filter
  const [key, start] = [variable && nameKey(variable), device && `${nameKey(device)}.`]
  const matches = matcherOf(filter)
  const isChosen = await chosenBy(scope, filter)
  const isClosed = await closedRows(scope)
  const textsOf = (row: NamedRow): (string | null)[] => [
    row.variable ?? row.device,
    ...searched.map((column): string | null => Reflect.get(row, column)),
  ]
  return async (rows) =>
    ((await names?.rename(rows)) ?? rows).filter(
      (row) =>
        (!key || row.name_key === key) &&
        (!start || row.name_key.startsWith(start)) &&
        isVisible(scope, row) &&
        !isClosed(row) &&
        isChosen(row.variable ?? row.device) &&
        matches(textsOf(row)),
    )
}

/** A history's visible entries, a page at a time. */
export async function* pagesOf<Row extends NamedRow & { id: number }, Entry>(
  scope: Scope & { signal?: AbortSignal },
  history: History<Row, Entry>,
  filter: Filter,
  direction: Direction,
): AsyncGenerator<Entry[]> {
  const db = await openLive(scope)
  const all = rowsOf(db, `${history.kind}_log`, scope.project.id)
  const names = await PresentNames.of(scope.project, history.kind)
  const searched = filter.search ? history.searched : []
  const sift = await sieveOf(scope, filter, { names, searched })
  const devices = await chosenDevices(scope, { db, all }, filter)
  if (devices?.ids.length === 0) return
  const query = named(devices ? all.where('device_id', 'in', devices.ids) : all, filter, names)
  const width = devices && Math.min(widestWindow, Math.round(chosenInWindow / devices.share))
  const { from, to, before } = filter
  const walk: Walk = { from, to, before, direction, signal: scope.signal, width }
  const isSifted = Boolean(filter.search || featureOfChoice(filter) || scope.visibility)
  const sifted = [...nameColumns, ...searched].map((column) => sql.ref(column).as(column))

  // Most pages are filled from the first window, which is small.
  let isFirst = true
  for await (const window of windowsOf(all, walk)) {
    let some = query.where(window)
    if (isSifted && !isFirst) {
      // A history repeats itself, so judging what is alike once tells which Codes are worth reading.
      const kinds = await sift(await some.select(sifted).distinct().$castTo<NamedRow>().execute())
      const codes = [...new Set(kinds.map(({ code }) => code))]
      if (codes.length === 0) continue
      if (codes.length <= mostCodes) some = some.where('code', 'in', codes)
    }
    for await (const rows of readWindow<Row>(all, some, walk)) {
      yield (await sift(rows)).map(history.toEntry)
    }
    isFirst = false
  }
}

import { type AlarmHistoryQuery, type AlarmLogEntry, describeGap, type GapCause } from '@velin/sdk'
import { type EuropeanForm, localTimeText, offsetText, UtcOffsets } from '@velin/sdk/internal'
import { type Direction, matcherOf, scan } from '../../platform/storage/scan.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import type { GapRow } from './gap-table.ts'

/** A client that does not ask for gaps is told only of what a running server has lost. */
const losses: GapCause[] = ['database', 'overflow', 'overload']

function toEntry({ id, time, until, cause, lost }: GapRow, isAsked: boolean): AlarmLogEntry {
  const to = new Date(until)
  const count = lost > 0 ? ` Rows lost: ${lost}.` : ''
  return {
    id,
    time: new Date(time),
    // The first release knows no other change that is not an alarm's own.
    change: isAsked ? 'gap' : 'removed',
    alarmId: `gap-${id}`,
    code: null,
    device: '',
    variable: null,
    description: 'Gap in the history',
    value: null,
    unit: '',
    by: null,
    note: `Until ${to.toISOString()}. ${describeGap(cause)}${count}`,
    gap: { to, cause, lost },
  }
}

/** Notes as a CSV has them. Beside a gap's start in local time, its end in UTC would mislead. */
export function csvNotes(form: EuropeanForm | undefined): (entry: AlarmLogEntry) => string {
  const offsets = form && new UtcOffsets(form.timeZone)
  return ({ note, gap }) => {
    if (!offsets || !gap) return note
    const offset = offsets.at(gap.to.getTime())
    const end = `${localTimeText(gap.to.getTime(), offset, true)} ${offsetText(offset)}`
    return note.replace(gap.to.toISOString(), end)
  }
}

/** The gaps that touch a range. They concern every device, so only a search narrows them. */
export async function* gapsOf(
  scope: Scope & { signal?: AbortSignal },
  filter: AlarmHistoryQuery,
  direction: Direction,
): AsyncGenerator<AlarmLogEntry[]> {
  const { from, to, before, gaps } = filter
  const matches = matcherOf(filter)
  let query = (await openLive(scope)).selectFrom('gaps').selectAll()
  query = query.where('project_id', '=', scope.project.id)
  if (from) query = query.where('until', '>=', from.getTime())
  if (to) query = query.where('time', '<', to.getTime())
  if (!gaps) query = query.where('cause', 'in', losses)
  for await (const rows of scan(query, direction, { before, signal: scope.signal })) {
    yield rows
      .map((row) => toEntry(row, gaps !== undefined))
      .filter(({ description, note, gap }) => matches(['gap', description, note, gap?.cause ?? '']))
  }
}

/** Puts each gap in its place among the pages of a history. */
export async function* withGaps(
  pages: AsyncIterable<AlarmLogEntry[]>,
  gapPages: AsyncGenerator<AlarmLogEntry[]>,
  direction: Direction,
): AsyncGenerator<AlarmLogEntry[]> {
  const order = (a: AlarmLogEntry, b: AlarmLogEntry): number =>
    direction === 'asc' ? a.id - b.id : b.id - a.id
  let waiting: AlarmLogEntry[] = []
  for await (const page of pages) {
    const last = page.at(-1)
    if (!last) continue
    while (!waiting.some((gap) => order(gap, last) > 0)) {
      const next = await gapPages.next()
      if (next.done) break
      waiting.push(...next.value)
    }
    yield [...page, ...waiting.filter((gap) => order(gap, last) < 0)].sort(order)
    waiting = waiting.filter((gap) => order(gap, last) > 0)
  }
  yield waiting
  yield* gapPages
}

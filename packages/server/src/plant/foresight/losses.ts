import { aboutRetention, type Sentence } from '@velin/sdk/internal'
import { breathe } from '../../platform/breathe.ts'
import { day, monotonic, second } from '../../platform/time.ts'
import type { Shortened } from '../../projects/changes/shortened.ts'
import { type Numbered, rowsOf, timeAhead } from '../history/windows.ts'
import type { Scope } from '../scope.ts'
import type { LiveDb } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import { countOldSamples } from '../trends/store/counting.ts'

/** A plan waits so long for each count, and then gives what it has as a lower bound. */
const patience = 2 * second
const rowsInStep = 100_000

async function* countOldRows(
  db: LiveDb,
  table: Numbered,
  projectId: number,
  before: number,
): AsyncGenerator<number> {
  const old = rowsOf(db, table, projectId).where('time', '<', before)
  for (let rest = old; ; ) {
    const last = await timeAhead(rest, rowsInStep)
    const step = last === undefined ? rest : rest.where('time', '<=', last)
    const counted = step.select(({ fn }) => fn.countAll<number>().as('count'))
    yield (await counted.executeTakeFirstOrThrow()).count
    if (last === undefined) return
    rest = old.where('time', '>', last)
  }
}

async function totalOf(parts: AsyncIterable<number>): Promise<{ count: number; isAll: boolean }> {
  const deadline = monotonic() + patience
  let count = 0
  for await (const part of parts) {
    count += part
    if (monotonic() > deadline) return { count, isAll: false }
    await breathe()
  }
  return { count, isAll: true }
}

/** Says how much a shorter retention deletes. */
export async function foreseeLoss(
  scope: Scope,
  { key, after: days }: Shortened,
): Promise<Sentence> {
  const [db, projectId] = [await openLive(scope), scope.project.id]
  const before = Date.now() - days * day
  if (key === 'trendDays') {
    const { count, isAll } = await totalOf(countOldSamples(db, projectId, before))
    if (isAll && count === 0) return aboutRetention.noOldSamples({ days })
    const what = (isAll ? aboutRetention.samples : aboutRetention.manySamples)({ count })
    return aboutRetention.loss({ days, what })
  }
  const rowsIn = (table: Numbered) => totalOf(countOldRows(db, table, projectId, before))
  const totals = [await rowsIn('alarm_log'), await rowsIn('event_log'), await rowsIn('outbox')]
  const [alarms = 0, events = 0, messages = 0] = totals.map(({ count }) => count)
  const isAll = totals.every((total) => total.isAll)
  if (isAll && alarms + events + messages === 0) return aboutRetention.noOldHistory({ days })
  const rows = aboutRetention.rows({ alarms, events, messages })
  return aboutRetention.loss({ days, what: isAll ? rows : aboutRetention.atLeast({ what: rows }) })
}

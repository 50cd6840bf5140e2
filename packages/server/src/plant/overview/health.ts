import type { ServerHealth } from '@velin/sdk'
import { overviewLimits } from '@velin/sdk/internal'
import { version } from '../../../package.json'
import type { Room } from '../../platform/disk/room.ts'
import { type Rooms, readRooms } from '../../platform/disk/usage.ts'
import { inBatches } from '../../platform/storage/queries.ts'
import { dateOf, isFresh, minute, second } from '../../platform/time.ts'
import type { Services } from '../../projects/services.ts'
import { channelsOf } from '../notifications/gateways.ts'
import type { TermRow } from '../runtime/term.ts'
import type { LiveDb } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import { readConversion } from '../trends/conversion.ts'

/** The active server writes every five seconds, however quiet its plant is. */
const recordedWithin = 30 * second
/** So long after it last had to drop something, a server still counts as overloaded. */
const overloadedFor = 5 * minute

/** What a server's health is judged by. */
export interface Vitals extends Rooms {
  term: Pick<TermRow, 'complete_until' | 'ending'> | undefined
  /** Newest first. */
  gaps: ServerHealth['gaps']
  /** The percent that is done of a conversion under way. */
  converted?: number
}

/** A gap of the whole server is stored once for each project, and counts once. */
async function readGaps(db: LiveDb, projectIds: number[], now: number): Promise<Vitals['gaps']> {
  const gaps = new Map<string, Vitals['gaps'][number]>()
  for (const some of inBatches(projectIds)) {
    const rows = await db
      .selectFrom('gaps')
      .select(['time', 'cause', ({ fn }) => fn.max('until').as('until')])
      .where('project_id', 'in', some)
      .where('until', '>=', now - overviewLimits.recent)
      .groupBy(['time', 'cause'])
      .execute()
    for (const { time, until, cause } of rows) {
      gaps.set(`${time} ${cause}`, { from: new Date(time), to: new Date(until), cause })
    }
  }
  return [...gaps.values()].sort((a, b) => b.to.getTime() - a.to.getTime())
}

export async function readVitals(
  { settings }: Pick<Services, 'settings'>,
  db: LiveDb,
  projectIds: number[],
): Promise<Vitals> {
  const gaps = await readGaps(db, projectIds, Date.now())
  const term = await db.selectFrom('term').select(['complete_until', 'ending']).executeTakeFirst()
  return { term, gaps, ...(await readRooms(settings)), converted: await readConversion(db) }
}

export async function readConverted(services: Services): Promise<number | undefined> {
  return readConversion(await openLive(services))
}

/** How much room there is, and in which database, is a super admin's business. */
export function judgeHealth(
  { term, gaps, disk, store, converted }: Vitals,
  settings: Parameters<typeof channelsOf>[0],
  { superAdmin, now }: { superAdmin: boolean; now: number },
): ServerHealth {
  const recording = term?.ending === null && isFresh(term.complete_until, recordedWithin, now)
  const isOverloaded = gaps.some(
    ({ cause, to }) =>
      (cause === 'overload' || cause === 'overflow') && isFresh(to.getTime(), overloadedFor, now),
  )
  const reasons = {
    recording: !recording,
    overload: isOverloaded,
    disk: disk?.isLow,
    diskFilling: disk?.isFilling && !disk.isLow,
    store: store?.isLow || store?.isFilling,
  }
  const shown = (room: Room): Room =>
    superAdmin ? room : { isLow: room.isLow, isFilling: room.isFilling }
  return {
    needs: Object.entries(reasons).flatMap(([reason, holds]) => (holds ? [reason] : [])),
    version,
    recording,
    recordedUntil: dateOf(term?.complete_until),
    gapCount: gaps.length,
    gaps: gaps.slice(0, overviewLimits.named),
    ...channelsOf(settings),
    disk: disk ? shown(disk) : null,
    ...(superAdmin && { database: settings.databaseUrl ? 'postgres' : 'sqlite' }),
    ...(store && { store: shown(store) }),
    ...(converted !== undefined && { conversion: { percent: converted } }),
  }
}

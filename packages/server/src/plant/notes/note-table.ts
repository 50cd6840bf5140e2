import { type Kysely, sql } from 'kysely'
import { createTable } from '../../platform/storage/create-table.ts'
import { Pace } from '../../platform/storage/pace.ts'
import { inBatches } from '../../platform/storage/queries.ts'
import { pause } from '../../platform/wakeup.ts'
import { type LiveDb, type OfDevice, wholeServer } from '../store/live-db.ts'
import { dropOldBy } from '../store/old-rows.ts'
import type { Note } from './note.ts'

export interface NoteRow extends OfDevice, Omit<Note, 'facts'> {
  /** JSON. */
  facts: string
}

declare module '../store/live-db.ts' {
  interface LiveTables {
    notes: NoteRow
  }
}

/** A device, a project and the server each keep so many, the newest. */
export const notesKept = 2000

/** Whose a note is that concerns none of a project's devices. */
export const ofProject = (id: number): OfDevice => ({ project_id: id, device_id: 0 })
export const ofServer = ofProject(wholeServer.project_id)

const key = ['project_id', 'device_id', 'time', 'topic'] as const

export function createNotes(db: Kysely<unknown>): Promise<void> {
  return createTable(db, 'notes', {
    columns: {
      project_id: 'bigint',
      device_id: 'bigint',
      time: 'bigint',
      topic: 'text',
      until: 'bigint',
      count: 'bigint',
      facts: 'text',
    },
    key: [...key],
    indexes: [['project_id', 'until']],
  })
}

export function toNoteRow(owner: OfDevice, note: Note): NoteRow {
  return { ...owner, ...note, facts: JSON.stringify(note.facts) }
}

export function toNote({ topic, time, until, count, facts }: NoteRow): Note {
  return { topic, time, until, count, facts: JSON.parse(facts) }
}

/** A note that is already there gets its new end. No two of the rows may have one key. */
export async function writeNotes(db: LiveDb, rows: NoteRow[]): Promise<void> {
  for (const some of inBatches(rows)) {
    await db
      .insertInto('notes')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(key).doUpdateSet(({ ref }) => ({
          until: ref('excluded.until'),
          count: ref('excluded.count'),
          facts: ref('excluded.facts'),
        })),
      )
      .execute()
  }
}

/** Up to `most` notes on each side of a time, oldest first. */
export async function readNotesAround(
  db: LiveDb,
  owner: OfDevice,
  time: number,
  most: number,
): Promise<Note[]> {
  const own = db
    .selectFrom('notes')
    .selectAll()
    .where((eb) => eb.and(owner))
    .limit(most)
  const before = await own.where('time', '<=', time).orderBy('time', 'desc').execute()
  const after = await own.where('time', '>', time).orderBy('time').execute()
  return [...before.reverse(), ...after].map(toNote)
}

export const dropOldNotes = dropOldBy('notes', 'until')

/** By the index of `until`, SQLite would walk the whole project's notes for each of its devices. */
const unindexedUntil = sql<number>`${sql.ref('until')} + 0`

const notesLookedAt = 5 * notesKept

/** The owners that have too many notes. Each step counts only so many of them. */
async function crowdedOwners(db: LiveDb, pace: Pace): Promise<OfDevice[]> {
  const owner = ['project_id', 'device_id'] as const
  const crowded: OfDevice[] = []
  for (let from = ofServer; ; ) {
    const next = db
      .selectFrom('notes')
      .select(owner)
      .where(sql<boolean>`(project_id, device_id) >= (${from.project_id}, ${from.device_id})`)
      .orderBy('project_id')
      .orderBy('device_id')
      .limit(notesLookedAt)
    const counting = db
      .selectFrom(next.as('next'))
      .select((eb) => [...owner, eb.fn.countAll<number>().as('count')])
      .groupBy(owner)
      .orderBy('project_id')
      .orderBy('device_id')
    const counts = await pace.step(() => counting.execute())
    for (const { count, ...one } of counts) if (count > notesKept) crowded.push(one)
    const last = counts.at(-1)
    if (!last || counts.reduce((sum, { count }) => sum + count, 0) < notesLookedAt) return crowded
    // The last owner was counted only in part.
    from = { ...last, device_id: last.device_id + Number(last.count > notesKept) }
  }
}

/** Deletes the oldest notes of each owner that has too many, however young they are. */
export async function trimNotes(db: LiveDb, signal: AbortSignal): Promise<void> {
  for (const owner of await crowdedOwners(db, new Pace(signal))) {
    // SQLite answers on the thread that receives, and thousands of devices may have flapped.
    await pause(50, signal)
    if (signal.aborted) return
    const newestSpare = db
      .selectFrom('notes')
      .select('until')
      .where((eb) => eb.and(owner))
      .orderBy(unindexedUntil, 'desc')
      .limit(1)
      .offset(notesKept)
    await db
      .deleteFrom('notes')
      .where((eb) => eb.and(owner))
      .where(unindexedUntil, '<=', newestSpare)
      .execute()
  }
}

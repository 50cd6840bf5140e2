import { randomUUID } from 'node:crypto'
import type { GapCause } from '@velin/sdk'
import { heardProjects } from '../devices/contact-table.ts'
import { type NewGap, writeGap } from '../history/gap-table.ts'
import { noteAt } from '../notes/note.ts'
import { ofProject, toNoteRow, writeNotes } from '../notes/note-table.ts'
import { type InProject, type LiveDb, wholeServer } from '../store/live-db.ts'
import { moveStoredTimes } from './clock-step.ts'

/** The one row of the server that records, or that last did. */
export interface TermRow extends InProject {
  id: string
  instance: string
  writes: number
  complete_until: number
  /** Null while it runs, and after it was cut short. */
  ending: 'stopped' | 'database' | null
}

declare module '../store/live-db.ts' {
  interface LiveTables {
    term: TermRow
  }
}

/** A write that leaves some of its journal unwritten has only its number. */
export type Progress = Pick<TermRow, 'writes'> & Partial<Pick<TermRow, 'complete_until' | 'ending'>>

/** Another server, or a restored backup, has taken the store over. */
export class Superseded extends Error {}

/** Why the term before has ended, for all that the starting server knows. */
export type Succession = Extract<GapCause, 'killed' | 'takeover' | 'restored'>

export interface Claim {
  /** The server's. */
  instance: string
  succession: Succession
  now: number
}

function causeOf(last: TermRow, { instance, succession }: Claim): GapCause {
  if (succession === 'restored') return succession
  // A server takes over from itself only after it has lost its database.
  const isOwn = succession === 'takeover' && last.instance === instance
  return last.ending ?? (isOwn ? 'database' : succession)
}

/**
 * One unbroken run of recording. Its row says up to when the history is complete, so the next term
 * knows the gap between them, and it numbers the writes, so none is stored twice or too late.
 */
export class Term {
  readonly #id = randomUUID()

  /** Takes the store over. It gives the gap if a project has one, and how far the clock went back. */
  claim(live: LiveDb, claim: Claim): Promise<{ gap?: NewGap; setBack: number }> {
    const { instance, now } = claim
    const row = { id: this.#id, instance, writes: 0, complete_until: now, ending: null }
    return live.transaction().execute(async (db) => {
      // Reading by an update waits for a write of the last term that is still under way.
      const last = await db.updateTable('term').set(wholeServer).returningAll().executeTakeFirst()
      await db.deleteFrom('term').execute()
      await db
        .insertInto('term')
        .values({ ...wholeServer, ...row })
        .execute()
      if (!last) {
        const note = noteAt(now, { kind: 'upgraded' })
        const rows = (await heardProjects(db)).map((id) => toNoteRow(ofProject(id), note))
        await writeNotes(db, rows)
        return { setBack: 0 }
      }
      const setBack = Math.max(0, last.complete_until - now)
      if (setBack > 0) await moveStoredTimes(db, -setBack, now)
      const from = last.complete_until - setBack
      const gap = { projectId: null, cause: causeOf(last, claim), from, to: now, lost: 0 }
      return { setBack, gap: (await writeGap(db, gap)) > 0 ? gap : undefined }
    })
  }

  /**
   * Notes a write, first in its transaction. It gives false if that write is already stored, as it
   * is when only the answer to its commit was lost.
   */
  async note(db: LiveDb, write: Progress): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable('term')
      .set(write)
      .where((eb) => eb.and({ id: this.#id, writes: write.writes - 1 }))
      .executeTakeFirstOrThrow()
    if (numUpdatedRows > 0) return true
    const row = await db.selectFrom('term').select(['id', 'writes']).executeTakeFirst()
    if (row?.id === this.#id && row.writes === write.writes) return false
    throw new Superseded()
  }
}

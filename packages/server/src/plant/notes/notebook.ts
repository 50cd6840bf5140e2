import { lastOfEach } from '../../platform/group.ts'
import { minute, monotonic, second } from '../../platform/time.ts'
import { formatSender, type Sender } from '../devices/sender.ts'
import type { OfDevice, PendingWrite } from '../store/live-db.ts'
import type { Note, NoteOf } from './note.ts'
import { type NoteRow, ofServer, toNoteRow, writeNotes } from './note-table.ts'

/** A note that goes on is stored again after so long, so that a flood costs few writes. */
const rewriteAfter = 5 * second
/** So many wait while the store is away. */
const mostWaiting = 20_000
/** Whoever can reach the port can make up identificators, so only so many are followed at once. */
const mostStrays = 200
const strayEndsAfter = 10 * minute

/** Gathers notes for the recorder's next write. It holds them by reference, so they can grow. */
export class Notebook {
  readonly #onNew: () => void
  readonly #waiting = new Map<Note, { owner: OfDevice; dueAt: number }>()
  readonly #strays = new Map<string, NoteOf<'strays'>>()
  #sweptAt = 0

  constructor(onNew: () => void) {
    this.#onNew = onNew
  }

  add(owner: OfDevice, note: Note): void {
    if (this.#waiting.size >= mostWaiting) return
    this.#waiting.set(note, { owner, dueAt: 0 })
    this.#onNew()
  }

  /** A note has changed since it was added. */
  amend(owner: OfDevice, note: Note): void {
    if (this.#waiting.has(note) || this.#waiting.size >= mostWaiting) return
    this.#waiting.set(note, { owner, dueAt: monotonic() + rewriteAfter })
  }

  /** A datagram came with an identificator that no device has. */
  addStray(identificator: number, from: Sender, time: number): void {
    this.#sweep(time)
    const topic = `strays ${identificator} ${from.address}`
    const known = this.#strays.get(topic)
    if (known) {
      known.until = Math.max(known.until, time)
      known.count += 1
      this.amend(ofServer, known)
    } else if (this.#strays.size < mostStrays) {
      const { address } = from
      const facts = { kind: 'strays', identificator, address, sender: formatSender(from) } as const
      const note = { topic, time, until: time, count: 1, facts }
      this.#strays.set(topic, note)
      this.add(ofServer, note)
    }
  }

  #sweep(time: number): void {
    if (Math.abs(time - this.#sweptAt) < minute) return
    this.#sweptAt = time
    for (const [topic, { until }] of this.#strays) {
      if (Math.abs(time - until) > strayEndsAfter) this.#strays.delete(topic)
    }
  }

  /** Takes out the notes that are due, or all of them for a last write. */
  seal(isLast: boolean): PendingWrite {
    const now = monotonic()
    const rows: NoteRow[] = []
    for (const [note, { owner, dueAt }] of this.#waiting) {
      if (dueAt > now && !isLast) continue
      rows.push(toNoteRow(owner, note))
      this.#waiting.delete(note)
    }
    const distinct = lastOfEach(rows, (row) => `${row.device_id} ${row.time} ${row.topic}`)
    return (db) => writeNotes(db, distinct)
  }
}

import { messageOf } from '@velin/sdk'
import { canonicalAddress } from '../../projects/addresses.ts'
import type { Services } from '../../projects/services.ts'
import type { OfDevice } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import { type Note, noteAt } from './note.ts'
import { ofProject, toNoteRow, writeNotes } from './note-table.ts'

/** Notes what a person has just done. That is done by now, so a failure is only logged. */
export async function keepNote(
  services: Pick<Services, 'storage' | 'log'>,
  owner: OfDevice,
  note: Note,
): Promise<void> {
  try {
    await writeNotes(await openLive(services), [toNoteRow(owner, note)])
  } catch (error) {
    services.log.warn(`A timeline lacks an entry: ${messageOf(error)}`, { topic: note.topic })
  }
}

/** Notes that a project may reach an address from now on, or no longer. */
export function noteAddress(
  scope: Pick<Services, 'storage' | 'log'> & {
    project: { id: number }
    caller: { username: string }
  },
  kind: 'addressAllowed' | 'addressWithdrawn',
  given: string,
): Promise<void> {
  const address = canonicalAddress(given)
  const note = noteAt(Date.now(), { kind, author: scope.caller.username, address })
  return keepNote(scope, ofProject(scope.project.id), { ...note, topic: `address ${address}` })
}

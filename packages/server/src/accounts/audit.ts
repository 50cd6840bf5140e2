import { nameKey } from '@velin/sdk'
import { type Sentence, sentenceKey } from '@velin/sdk/internal'
import { takeIds } from '../platform/storage/counters.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import type { Actor } from './actor.ts'

const detailColumns = (detail: string) => ({ detail, detail_key: sentenceKey(detail) ?? null })

/** Adds a line to the server-wide audit trail. It gives the line's id. No secret may be passed to it. */
export async function audit(
  db: SystemDatabase,
  { username, address, token }: Pick<Actor, 'username' | 'address' | 'token'>,
  action: Sentence,
  subject = '',
  detail?: Sentence,
): Promise<number> {
  const wording = { action, action_key: sentenceKey(action), ...detailColumns(detail ?? '') }
  const write = async (transaction: SystemDatabase): Promise<number> => {
    const who = {
      actor: username,
      actor_key: nameKey(username),
      address,
      token: token?.name ?? null,
    }
    const id = await takeIds(transaction, 'audit')
    const entry = { id, time: Date.now(), ...who, subject, ...wording }
    await transaction.insertInto('audit').values(entry).execute()
    return id
  }
  return db.isTransaction ? write(db) : db.transaction().execute(write)
}

/** Replaces an entry's detail, once it is known how its action ended. */
export async function amendAudit(db: SystemDatabase, id: number, detail: Sentence): Promise<void> {
  await db.updateTable('audit').set(detailColumns(detail)).where('id', '=', id).execute()
}

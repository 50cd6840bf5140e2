import { nameKey } from '@velin/sdk'
import { takeIds } from '../platform/storage/counters.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import type { Actor } from './actor.ts'

/** Adds a line to the server-wide audit trail. It gives the line's id. No secret may be passed to it. */
export async function audit(
  db: SystemDatabase,
  { username, address }: Pick<Actor, 'username' | 'address'>,
  action: string,
  subject = '',
  detail = '',
): Promise<number> {
  const write = async (transaction: SystemDatabase): Promise<number> => {
    const who = { actor: username, actor_key: nameKey(username), address }
    const id = await takeIds(transaction, 'audit')
    const entry = { id, time: Date.now(), ...who, action, subject, detail }
    await transaction.insertInto('audit').values(entry).execute()
    return id
  }
  return db.isTransaction ? write(db) : db.transaction().execute(write)
}

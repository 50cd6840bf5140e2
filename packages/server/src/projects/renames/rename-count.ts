import { takeIds } from '../../platform/storage/counters.ts'
import { inBatches } from '../../platform/storage/queries.ts'
import type { Project } from '../project.ts'

const counter = 'renames'

/**
 * Call it in a change, before it writes what it renames. The devices' names are unique at every
 * step, so those that are to trade them let go first.
 */
export async function beginRenames({ db }: Project, deviceIds: number[]): Promise<void> {
  await takeIds(db, counter)
  for (const some of inBatches(deviceIds)) {
    const devices = db.updateTable('record').where('kind', '=', 'device').where('id', 'in', some)
    await devices.set({ name_key: null }).execute()
  }
}

/** A project in which nothing was ever renamed is spared all looking for earlier names. */
export async function hasRenames({ db }: Project): Promise<boolean> {
  const query = db.selectFrom('counter').select('value').where('name', '=', counter)
  return (await query.executeTakeFirst()) !== undefined
}

import type { Services } from '../../projects/services.ts'
import { openLive } from '../store/open.ts'

/** When each of a project's devices was last heard, by id. One that never was is left out. */
export async function lastMessagesOf(
  services: Pick<Services, 'storage'>,
  projectId: number,
  deviceId?: number,
): Promise<Map<number, Date>> {
  const rows = await (await openLive(services))
    .selectFrom('contacts')
    .select(['device_id', 'last_message'])
    .where('project_id', '=', projectId)
    .$if(deviceId !== undefined, (query) => query.where('device_id', '=', deviceId ?? 0))
    .execute()
  return new Map(
    rows.flatMap((row) => (row.last_message ? [[row.device_id, new Date(row.last_message)]] : [])),
  )
}

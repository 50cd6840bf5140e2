import type { Services } from '../../projects/services.ts'
import { openLive } from '../store/open.ts'
import { readLastMessages } from './contact-table.ts'

/** When each of a project's devices was last heard, by id. One that never was is left out. */
export async function lastMessagesOf(
  services: Pick<Services, 'storage'>,
  projectId: number,
  deviceId?: number,
): Promise<Map<number, Date>> {
  const only = { project_id: projectId, ...(deviceId !== undefined && { device_id: deviceId }) }
  return readLastMessages(await openLive(services), only)
}

import type { Services } from '../projects/services.ts'
import { openLive } from './store/open.ts'

/** Opens the plant's database now, so that no call has to. */
export async function preparePlant(services: Pick<Services, 'storage'>): Promise<void> {
  await openLive(services)
}

import { Pace } from '../../platform/storage/pace.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'
import type { Counters } from '../counters.ts'
import type { LiveDb } from '../store/live-db.ts'
import { packProject } from '../trends/store/index.ts'

/** A conversion, or the round of thousands of trends. */
const worthALine = 1_000_000

/** Packs the waiting samples of every project once, or until the signal. */
export async function packSamples(
  { services, db, counters }: { services: Services; db: LiveDb; counters: Counters },
  signal: AbortSignal,
): Promise<void> {
  const pace = new Pace(signal)
  try {
    for (const { id, fields } of await services.projects.list()) {
      const { samples, replaced } = await packProject(db, id, { pace })
      counters.add('rowsDropped', replaced)
      if (samples < worthALine) continue
      services.log.info('Trend samples were packed', {
        project: indexedProject({ fields }).name,
        samples,
      })
    }
  } catch (error) {
    if (!signal.aborted) throw error
  }
}

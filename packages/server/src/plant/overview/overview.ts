import { messageOf, type Overview } from '@velin/sdk'
import { aboutOverview, judgeOverview, type ProjectFacts } from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { inBatches } from '../../platform/storage/queries.ts'
import type { ProjectRow } from '../../platform/storage/system-schema.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'
import type { LiveDb } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import { readAlarmCounts } from './alarm-counts.ts'
import { forgetOthers, readConfigured, readHearing } from './device-counts.ts'
import { judgeHealth, readVitals } from './health.ts'
import { readMessageCounts } from './message-counts.ts'

type Asking = Services & { caller: Pick<Actor, 'superAdmin'> }

async function readFacts(asking: Asking, db: LiveDb, rows: ProjectRow[]): Promise<ProjectFacts[]> {
  const ids = rows.map(({ id }) => id)
  const alarms = await readAlarmCounts(db, ids)
  const messages = await readMessageCounts(db, ids, Date.now())
  const countHeard = await readHearing(db, ids)
  const facts: ProjectFacts[] = []
  for (const row of rows) {
    const { id } = row
    const { name, status } = indexedProject(row)
    const live = { alarms: alarms.get(id) ?? null, messages: messages.get(id) ?? null }
    try {
      const devices = countHeard(await readConfigured(asking.projects, row, rows.length))
      facts.push({ id, name, status, unreadable: null, ...live, devices })
    } catch (error) {
      // It was deleted meanwhile. If it is the whole store that is away, this fails the call.
      if (!(await asking.projects.list()).some((other) => other.id === id)) continue
      const unreadable = asking.caller.superAdmin
        ? aboutOverview.unreadableBecause({ cause: messageOf(error) })
        : aboutOverview.unreadable()
      facts.push({ id, name, status, unreadable, ...live, devices: null })
    }
  }
  return facts
}

/** How the projects stand that `isShown` lets through, and the server. */
export async function readOverview(
  asking: Asking,
  isShown: (projectId: number) => boolean,
): Promise<Overview> {
  const all = await asking.projects.list()
  forgetOthers(all)
  const rows = all.filter(({ id }) => isShown(id))
  const db = await openLive(asking)
  const facts: ProjectFacts[] = []
  for (const some of inBatches(rows)) facts.push(...(await readFacts(asking, db, some)))
  const ids = rows.map(({ id }) => id)
  const vitals = await readVitals(asking, db, ids)
  const now = Date.now()
  const health = judgeHealth(vitals, asking.settings, { superAdmin: asking.caller.superAdmin, now })
  return judgeOverview(facts, health, new Date(now))
}

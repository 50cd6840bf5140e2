import { type MemberRecord, type Station, selectedStations } from '@velin/sdk/internal'
import type { Project } from '../project.ts'

/** Every request of a member with a selector asks, and a large plant's devices take long to list. */
const known = new Map<number, { revision: string; stations: Station[] }>()

async function stationsOf(project: Project): Promise<Station[]> {
  // The revision is read first, so what is kept under it is never older than it.
  const revision = await project.state()
  const last = known.get(project.id)
  if (last?.revision === revision) return last.stations
  const stations = (await project.list('device')).map(({ shortname, labels }) => ({
    shortname,
    labels,
  }))
  known.set(project.id, { revision, stations })
  return stations
}

/** The shortnames that a member's selector chooses now. Undefined for a member who has none. */
export async function stationsSelectedFor(
  project: Project,
  { selector }: MemberRecord,
): Promise<string[] | undefined> {
  return selector ? selectedStations(selector, await stationsOf(project)) : undefined
}

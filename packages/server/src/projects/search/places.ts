import { setImmediate } from 'node:timers/promises'
import { searchKey, wordsOfSearch } from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import type { Projects } from '../projects.ts'

interface Place {
  kind: 'device' | 'display'
  id: number
  name: string
  title: string
  projectId: number
}

interface Keyed {
  place: Place
  /** Begins with its name. */
  key: string
  nameLength: number
}

const mostPlaces = 30
/** Of a kind in both of the console's languages, so that "display boiler" leaves out a device. */
const kindWords = { device: 'device zarizeni', display: 'display obrazovka' }

/** By a project's id. It goes with its thread, which ends when it has been idle for a while. */
const known = new Map<number, { state: string; places: Keyed[] }>()

async function placesOf(project: Project, projectName: string): Promise<Keyed[]> {
  const state = await project.state()
  const kept = known.get(project.id)
  if (kept?.state === state) return kept.places
  function keyed(kind: Place['kind'], id: number, name: string, title: string): Keyed {
    const key = searchKey(`${name} ${title} ${projectName} ${kindWords[kind]}`)
    const place = { kind, id, name, title, projectId: project.id }
    return { place, key, nameLength: searchKey(name).length }
  }
  const [devices, displays] = [await project.list('device'), await project.list('display')]
  const places = [
    ...devices.map(({ id, shortname, longname }) => keyed('device', id, shortname, longname)),
    ...displays.map(({ id, name, title }) => keyed('display', id, name, title)),
  ]
  known.set(project.id, { state, places })
  return places
}

/** Devices and displays that hold all the words: whole names first, then those that begin so. */
export async function findPlaces(
  projects: Projects,
  among: readonly { id: number; name: string }[],
  text: string,
  signal: AbortSignal,
): Promise<{ places: Place[]; isCut: boolean; unread: string[] }> {
  const [whole, words] = [searchKey(text.trim()), wordsOfSearch(text)]
  const ranks: Place[][] = [[], [], []]
  const unread: string[] = []
  for (const { id, name } of among) {
    await setImmediate(undefined, { signal })
    try {
      for (const { place, key, nameLength } of await placesOf(await projects.open(id), name)) {
        if (!words.every((word) => key.includes(word))) continue
        const rank = ranks[!key.startsWith(whole) ? 2 : nameLength === whole.length ? 0 : 1]
        if (rank && rank.length <= mostPlaces) rank.push(place)
      }
    } catch {
      // One damaged project must not keep the others from being found.
      unread.push(name)
    }
  }
  const places = ranks.flat()
  return { places: places.slice(0, mostPlaces), isCut: places.length > mostPlaces, unread }
}

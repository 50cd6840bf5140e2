import { parseExtraConf, printExtraConf, type StationAccess } from '../../domain/extra-conf.ts'
import { nameKey } from '../../domain/names.ts'
import { type NameMap, vacatedFor } from '../../domain/renames/name-map.ts'
import type { Rename } from '../../domain/variable-identity.ts'

/** Each variable of a station with its name before and after, also where they are the same. */
export type Moves = readonly Rename[]

/** What an extraConf has to follow. */
export interface StationChanges {
  map: NameMap
  /** By the key of the station's new name, for those where a variable changes its object. */
  moves: ReadonlyMap<string, Moves>
  /**
   * The renames of devices, where the text is known to be from before them. Without them it may be
   * from either side, and only names that are gone are replaced.
   */
  devices?: readonly Rename[]
}

export const objectOf = (name: string): string => name.slice(0, name.indexOf('.'))

/** An object is listed afterwards only if all that it then holds could be seen before. */
function followObjects(objects: string[], moves: Moves, isFromBefore: boolean): string[] {
  const seen = new Set(objects.map(nameKey))
  const targets = new Map<string, { name: string; sources: Set<string> }>()
  for (const { from, to } of moves) {
    const name = objectOf(to)
    const target = targets.get(nameKey(name)) ?? { name, sources: new Set<string>() }
    targets.set(nameKey(name), target)
    target.sources.add(nameKey(objectOf(from)))
  }
  const followed = objects.flatMap((object) => {
    const key = nameKey(object)
    const own = targets.get(key)
    if (own && !isFromBefore) return object
    const fed = [...targets.values()].filter((one) => one !== own && one.sources.has(key))
    const isAllSeen = ({ sources }: { sources: Set<string> }) =>
      [...sources].every((source) => seen.has(source))
    const stays = own ? own.sources.has(key) || isAllSeen(own) : fed.length === 0
    return [...(stays ? [object] : []), ...fed.filter(isAllSeen).map(({ name }) => name)]
  })
  const keys = followed.map(nameKey)
  const unique = followed.filter((_, index) => keys.indexOf(keys[index] ?? '') === index)
  const isSame = unique.length === seen.size && unique.every((one) => seen.has(nameKey(one)))
  return isSame ? objects : unique
}

function followStation(station: StationAccess, changes: StationChanges): StationAccess {
  const { map, moves, devices } = changes
  const vacated = devices && vacatedFor(station.name, devices)
  if (vacated) return { ...station, name: vacated }
  const name = map.device(station.name)
  const moved = moves.get(nameKey(name))
  const { objects } = station
  return { name, objects: objects && moved ? followObjects(objects, moved, !!devices) : objects }
}

/** An extraConf that lets through the same after some renames, or as near as can be without more. */
export function followExtraConf(extraConf: string, changes: StationChanges): string {
  const { stations } = parseExtraConf(extraConf)
  const followed = stations?.map((station) => followStation(station, changes))
  if (!followed || JSON.stringify(followed) === JSON.stringify(stations)) return extraConf
  const split = extraConf.indexOf('||')
  const displays = split < 0 ? '' : extraConf.slice(split)
  return printExtraConf({ stations: followed, displays: null }) + displays
}

import { aboutRules } from '../sentences/catalogues/rules.ts'
import type { Sentence } from '../sentences/keys.ts'
import { errorOf } from './errors.ts'
import { splitList } from './lists.ts'
import { byNameKey, nameKey } from './names.ts'
import { splitVariableName } from './variable.ts'

/** A station that a user may see. A station is a device's shortname. */
export interface StationAccess {
  name: string
  /** Null means all of the station's objects. */
  objects: string[] | null
}

/** What a user's extraConf lets them see. */
export interface ExtraConf {
  /** Null means every station. */
  stations: StationAccess[] | null
  /** Displays as written, normally their ids. Null means every display. */
  displays: string[] | null
}

function refuse(index: number, say: (place: { position: number }) => Sentence): never {
  throw errorOf('invalid', say({ position: index + 1 }))
}

function parseStations(text: string): StationAccess[] {
  const stations: StationAccess[] = []
  let start = 0
  for (const part of text.split('|')) {
    const [name = '', objects, surplus] = part.split('=')
    if (surplus !== undefined)
      refuse(start + part.indexOf('=', name.length + 1), aboutRules.secondEquals)
    if (name.includes(';')) refuse(start + name.indexOf(';'), aboutRules.semicolonInStation)
    if (objects !== undefined && !name.trim())
      refuse(start + name.length, aboutRules.noStationBeforeEquals)
    if (name.trim()) {
      stations.push({
        name: name.trim(),
        objects: objects === undefined ? null : splitList(objects),
      })
    }
    start += part.length + 1
  }
  return stations
}

/** Reads `STATION=obj1;obj2|STATION2||1;3`. An error names its position. */
export function parseExtraConf(text: string): ExtraConf {
  const split = text.indexOf('||')
  const stationText = split < 0 ? text : text.slice(0, split)
  const stray = split < 0 ? -1 : text.indexOf('|', split + 2)
  if (stray >= 0) refuse(stray, aboutRules.strayBar)
  const stations = parseStations(stationText)
  if (stations.length === 0 && stationText.includes('|')) {
    refuse(stationText.indexOf('|'), aboutRules.noStationBeforeBar)
  }
  return {
    stations: stations.length > 0 ? stations : null,
    displays: split < 0 ? null : splitList(text.slice(split + 2)),
  }
}

/** The text of an extraConf. No text means "no station", so an empty list of them is refused. */
export function printExtraConf({ stations, displays }: ExtraConf): string {
  if (stations?.length === 0) {
    throw errorOf('invalid', aboutRules.needsStation())
  }
  const stationText = (stations ?? [])
    .map(({ name, objects }) => (objects ? `${name}=${objects.join(';')}` : name))
    .join('|')
  return displays ? `${stationText}||${displays.join(';')}` : stationText
}

/** Answers what an extraConf lets through, by whole names and ignoring case. */
export interface Visibility {
  station(shortname: string): boolean
  variable(fullName: string): boolean
  display(id: number): boolean
}

/** Prepares an extraConf for many questions. */
export function visibilityOf({ stations, displays }: ExtraConf): Visibility {
  const whole = new Set<string>()
  const objects = new Set<string>()
  for (const station of stations ?? []) {
    if (!station.objects) whole.add(nameKey(station.name))
    for (const object of station.objects ?? []) objects.add(nameKey(`${station.name}|${object}`))
  }
  const named = byNameKey(stations ?? [], ({ name }) => name)
  return {
    station: (shortname) => !stations || named.has(nameKey(shortname)),
    variable(fullName) {
      if (!stations) return true
      const { module, object } = splitVariableName(fullName)
      return whole.has(nameKey(module)) || objects.has(nameKey(`${module}|${object}`))
    },
    display: (id) => !displays || displays.includes(String(id)),
  }
}

/** What a project has for an extraConf to name. */
export interface ExtraConfTargets {
  /** A station whose `objects` is null is not checked for objects. */
  stations: StationAccess[]
  displayIds: number[]
}

/** One sentence for each name in an extraConf that matches nothing. */
export function extraConfWarnings(conf: ExtraConf, targets: ExtraConfTargets): string[] {
  const known = byNameKey(targets.stations, ({ name }) => name)
  const stationWarnings = (conf.stations ?? []).flatMap(({ name, objects }) => {
    const station = known.get(nameKey(name))
    if (!station) return [aboutRules.noStation({ name })]
    const present = station.objects && new Set(station.objects.map(nameKey))
    return (objects ?? [])
      .filter((object) => present && !present.has(nameKey(object)))
      .map((object) => aboutRules.noObject({ name, object }))
  })
  const ids = new Set(targets.displayIds.map(String))
  const missing = (conf.displays ?? []).filter((display) => !ids.has(display))
  return [...stationWarnings, ...missing.map((id) => aboutRules.noDisplay({ id }))]
}

import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { labelKeyIn } from '../../domain/duty/labels.ts'
import { parseSelector, selectDevices, unknownInSelector } from '../../domain/duty/selector.ts'
import { errorOf } from '../../domain/errors.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import { fullVariableName } from '../../domain/variable.ts'
import { aboutMaking } from '../../sentences/catalogues/making.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Device } from '../../wire/devices.ts'
import type { DisplaySummary } from '../../wire/displays.ts'
import { keyValues, mostValues, type Station } from './overview-sheet.ts'

/** Which devices an overview has, and what it shows of them. */
export interface OverviewSource {
  /** Such as `district=East`. An empty one chooses every device. */
  selector: string
  /** What each tile shows, as `OBJECT.VARIABLE`. By default its machines and two readings. */
  values?: readonly string[]
  /** The key of a label, by whose values the tiles are grouped. */
  groupBy?: string
}

export const mostStations = 500
/** With more, a tile shows only one reading. */
const mostRoomy = 80
const mostLegible = 200
/** Devices that are read at once. */
const abreast = 6

export const someOf = (names: readonly string[]): string => names.slice(0, 3).join(', ')

/** Gives a device's own display: one that is called after it, or else an instance made for it. */
function displayFinder(all: DisplaySummary[]): (device: Device) => string | undefined {
  const active = all.filter((one) => one.active)
  const named = byNameKey(active, ({ name }) => name)
  const instances = new Map(active.toReversed().map((one) => [one.instance?.device, one]))
  return ({ id, shortname, longname }) =>
    (named.get(nameKey(shortname)) ?? instances.get(id) ?? named.get(nameKey(longname)))?.name
}

/** Reads what the tiles of an overview need, and tells what its author should know of them. */
export async function readStations(
  project: VelinClient,
  { selector: text, values = [], groupBy }: OverviewSource,
  ownName: string,
  options: RequestOptions,
): Promise<{ stations: Station[]; notes: Sentence[] }> {
  if (values.length > mostValues) {
    throw errorOf('invalid', aboutMaking.manyValues({ max: mostValues }))
  }
  const selector = text.trim() ? parseSelector(text) : []
  const all = await project.devices.list({}, options)
  if (all.length === 0) throw errorOf('not-found', aboutMaking.noDevices())
  const devices = selectDevices(selector, all)
  const count = devices.length
  if (count > mostStations) {
    throw errorOf('invalid', aboutMaking.manyDevices({ max: mostStations, count }))
  }
  const groupOf = ({ labels = {} }: Device): string | undefined => {
    const key = groupBy && labelKeyIn(labels, groupBy)
    return key ? labels[key] : undefined
  }
  if (groupBy && !devices.some(groupOf)) {
    throw errorOf('not-found', aboutMaking.noSuchLabel({ key: groupBy }))
  }
  const displays = await project.displays.list({}, options)
  const displayOf = displayFinder(displays.filter(({ name }) => nameKey(name) !== nameKey(ownName)))
  const lacking = new Map(values.map((name): [string, string[]] => [name, []]))

  async function read(device: Device): Promise<Station> {
    const { id, shortname, longname } = device
    const siblings = await project.definitions.listVariables({ deviceId: id }, options)
    const known = byNameKey(siblings, ({ variable }) => variable)
    const asked = [...lacking].flatMap(([name, without]) => {
      const row = known.get(nameKey(fullVariableName(shortname, name)))
      if (!row) without.push(shortname)
      return row ?? []
    })
    const shown = values.length > 0 ? [...new Set(asked)] : keyValues(siblings, count > mostRoomy)
    // Only flags can be faults, and a quarter of a million whole rows are not worth keeping.
    const flags = siblings.filter(({ type }) => type === 'BOOL')
    const [group, opens] = [groupOf(device), displayOf(device)]
    return { shortname, longname, group, opens, shown, siblings: flags }
  }
  const stations: Station[] = []
  for (let first = 0; first < count; first += abreast) {
    stations.push(...(await Promise.all(devices.slice(first, first + abreast).map(read))))
  }

  const notes = unknownInSelector(selector, all)
  const counted = (names: string[]) => ({ count: names.length, names: someOf(names.toSorted()) })
  for (const [name, without] of lacking) {
    if (without.length === count) throw errorOf('not-found', aboutMaking.noSuchValue({ name }))
    if (without.length > 0) notes.push(aboutMaking.lacksValue({ name, ...counted(without) }))
  }
  const unlinked = stations.filter(({ opens }) => !opens).map(({ shortname }) => shortname)
  if (unlinked.length > 0) notes.push(aboutMaking.unlinked(counted(unlinked)))
  if (count > mostLegible) notes.push(aboutMaking.crowded({ count }))
  return { stations, notes }
}

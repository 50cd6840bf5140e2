import type { RequestOptions, VelinClient } from '../client/client.ts'
import { compareNames, nameKey, searchKey } from '../domain/names.ts'
import type { DeviceVariable } from '../wire/definitions.ts'

/** An answer holds at most so many variables. */
export const mostVariablesFound = 100

/** A server that cannot search is asked device by device, for so many at most. */
const mostDevicesRead = 20
/** Keeps the address of the request short. */
const mostFirst = 30

/** What to look for among a project's variables. */
export interface VariableSearch {
  /** Words that a full name and its descriptions must all hold, ignoring case and accents. */
  text: string
  /** The shortnames of the devices whose variables come first. */
  first?: readonly string[]
  /** Only variables that have a trend. */
  trends?: boolean
  /** A template whose devices are passed over, except one that the text names. */
  outside?: string
}

/** What a search of variables found. */
export interface FoundVariables {
  variables: DeviceVariable[]
  /** Whether more match than these. */
  isCut: boolean
  /** How many devices were not searched, which happens only with an older server. */
  unsearched: number
}

export const wordsOfSearch = (text: string): string[] =>
  searchKey(text).split(/\s+/).filter(Boolean)

type Described = Pick<DeviceVariable, 'variable'> &
  Partial<Pick<DeviceVariable, 'description' | 'userDescription'>>

/** Whether a variable is one that a search asks for. */
export function variableMatcher({ text, trends }: VariableSearch) {
  const words = wordsOfSearch(text)
  return (row: Described & { trend?: boolean }): boolean => {
    const key = searchKey(`${row.variable} ${row.description ?? ''} ${row.userDescription ?? ''}`)
    return (!trends || row.trend === true) && words.every((word) => key.includes(word))
  }
}

/** A device that the search names, then those that are wanted first, then the others by name. */
export function inSearchOrder<One extends { shortname: string; template?: string }>(
  devices: readonly One[],
  { text, first = [], outside }: VariableSearch,
): One[] {
  const typed = [text.trim(), ...wordsOfSearch(text)]
  const named = new Set(typed.map((word) => searchKey(word.split('.')[0] ?? '')))
  const wanted = new Set(first.map(nameKey))
  const rankOf = ({ shortname }: One): number =>
    named.has(searchKey(shortname)) ? 0 : wanted.has(nameKey(shortname)) ? 1 : 2
  return devices
    .map((device) => ({ device, rank: rankOf(device) }))
    .filter(
      ({ device, rank }) =>
        !outside || rank === 0 || nameKey(device.template ?? '') !== nameKey(outside),
    )
    .sort((a, b) => a.rank - b.rank || compareNames(a.device.shortname, b.device.shortname))
    .map(({ device }) => device)
}

/** Where a search gets its lists from when the server cannot search. */
export interface VariableLists {
  devices(): Promise<{ id: number; shortname: string; template?: string }[]>
  variables(deviceId: number): Promise<DeviceVariable[]>
}

/** Finds up to 100 variables by words. An older server has only 20 of its devices searched. */
export async function searchVariables(
  project: VelinClient,
  search: VariableSearch,
  { lists, ...options }: RequestOptions & { lists?: VariableLists } = {},
): Promise<FoundVariables> {
  if (await project.supports('search.variables')) {
    const first = search.first?.slice(0, mostFirst)
    return { ...(await project.search.variables({ ...search, first }, options)), unsearched: 0 }
  }
  const all = await (lists?.devices() ?? project.devices.list({}, options))
  const devices = inSearchOrder(all, search)
  const read = devices
    .slice(0, mostDevicesRead)
    .map(
      ({ id }) =>
        lists?.variables(id) ?? project.definitions.listVariables({ deviceId: id }, options),
    )
  const found = (await Promise.all(read)).flat().filter(variableMatcher(search))
  return {
    variables: found.slice(0, mostVariablesFound),
    isCut: found.length > mostVariablesFound,
    unsearched: devices.length - read.length,
  }
}

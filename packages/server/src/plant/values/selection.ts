import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  nameKey,
  splitVariableName,
  type ValueQuery,
  type VariableChoice,
  variablesOfDisplay,
} from '@velin/sdk'
import { aboutPlant, type DeviceRecord, errorOf } from '@velin/sdk/internal'
import { isAllowed } from '../../projects/displays/runner-view.ts'
import { noSuchName, noSuchRecord } from '../../projects/project.ts'
import { chosenBy } from '../choice.ts'
import type { Scope } from '../scope.ts'
import { DeviceSelection } from './device-selection.ts'

/** More than this in one answer would cost the server more memory than all else together. */
const maxValues = 200_000

async function namesOf({ project }: Scope, query: ValueQuery): Promise<string[] | undefined> {
  const named = query.variables ?? []
  if (query.display === undefined) return named.length > 0 ? named : undefined
  return [...named, ...variablesOfDisplay((await project.get('display', query.display)).elements)]
}

/** Refuses a device or a display that the user may not see, just as one that does not exist. */
export async function assertVisible(
  { project, visibility }: Scope,
  { device, display }: ValueQuery,
): Promise<void> {
  if (device && visibility?.station(device) === false) throw noSuchName('device', device)
  if (display === undefined || !visibility) return
  const head = await project.head('display', display)
  if (!(await isAllowed({ project, visibility }, head))) throw noSuchRecord('display', display)
}

async function* devicesOf(
  { project }: Scope,
  shortname: string | undefined,
  names: string[] | undefined,
  isChosen: (shortname: string) => boolean,
): AsyncGenerator<DeviceRecord> {
  if (shortname) {
    yield await project.named('device', shortname)
    return
  }
  const modules = names?.map((name) => nameKey(splitVariableName(name).module))
  const wanted = modules ?? (await project.list('device')).map((head) => head.shortname)
  for (const [index, name] of [...new Set(wanted)].filter(isChosen).entries()) {
    if (index > 0) await nextTurn()
    const device = await project.byName('device', name)
    if (device) yield device
  }
}

/** The variables that a query chooses, device by device. */
export async function select(
  scope: Scope,
  query: ValueQuery & VariableChoice,
): Promise<DeviceSelection[]> {
  const names = await namesOf(scope, query)
  const keys = names && new Set(names.map(nameKey))
  const isChosen = await chosenBy(scope, query)
  const isOfChosenDevice = await chosenBy(scope, { ...query, matching: [] })
  const isWanted = (name: string): boolean =>
    (keys?.has(nameKey(name)) ?? true) &&
    isChosen(name) &&
    (scope.visibility?.variable(name) ?? true)
  const selections: DeviceSelection[] = []
  let count = 0
  for await (const device of devicesOf(scope, query.device, names, isOfChosenDevice)) {
    const selection = new DeviceSelection(device, isWanted, query.limits)
    if (selection.size > 0) selections.push(selection)
    count += selection.size
    if (count > maxValues && selections.length > 1) {
      throw errorOf('too-large', aboutPlant.tooManyValues({ max: maxValues }))
    }
  }
  return selections
}

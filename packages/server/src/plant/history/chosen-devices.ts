import { type HistoryFilter, nameKey, splitVariableName, type VariableChoice } from '@velin/sdk'
import { mayMatchIn } from '@velin/sdk/internal'
import { sql } from 'kysely'
import { groupBy } from '../../platform/group.ts'
import { chosenBy } from '../choice.ts'
import type { Scope } from '../scope.ts'
import type { LiveDb } from '../store/live-db.ts'
import type { Rows } from './windows.ts'

/** Of more devices than these, looking each up costs more than reading the rows. */
const mostDevices = 200

/** The devices that have rows, by one look-up in the index for each. */
async function devicesIn(db: LiveDb, all: Rows): Promise<number[]> {
  const first = all.select('device_id').orderBy('device_id').limit(1)
  const next = first.where('device_id', '>', sql.ref<number>('seen.device'))
  const { rows } = await sql<{ device: number }>`
    with recursive seen(device) as (
      select ${first} union all select ${next} from seen where seen.device is not null
    )
    select device from seen where device is not null`.execute(db)
  return rows.map(({ device }) => device)
}

/** Each says no to a shortname under which nothing can pass. */
async function testsOf(
  scope: Scope,
  { device, variable, selector, devices, matching }: HistoryFilter & VariableChoice,
): Promise<((shortname: string) => boolean)[]> {
  const isDeviceOf = (name: string) => (shortname: string) =>
    nameKey(shortname) === nameKey(splitVariableName(name).module)
  const tests = [
    device && isDeviceOf(device),
    variable && isDeviceOf(variable),
    scope.visibility?.station,
    (selector || devices?.length) && (await chosenBy(scope, { selector, devices })),
    matching?.length && mayMatchIn(matching),
  ]
  return tests.filter((test) => typeof test === 'function')
}

/**
 * The only devices whose rows can pass a filter, by any name that they have had. Undefined where
 * the index of devices would not help. `all` is the project's whole history.
 */
export async function chosenDevices(
  scope: Scope,
  { db, all }: { db: LiveDb; all: Rows },
  filter: HistoryFilter & VariableChoice,
): Promise<{ ids: number[]; share: number } | undefined> {
  const tests = await testsOf(scope, filter)
  if (tests.length === 0) return undefined
  const versions = scope.project.db.selectFrom('record_version').where('kind', '=', 'device')
  const names = groupBy(await versions.select(['id', 'name']).distinct().execute(), ({ id }) => id)
  const recorded = await devicesIn(db, all)
  const ids = recorded.filter(
    (id) => names.get(id)?.some(({ name }) => tests.every((passes) => passes(name))) ?? true,
  )
  const share = ids.length / Math.max(recorded.length, 1)
  return ids.length <= mostDevices && share <= 0.5 ? { ids, share } : undefined
}

import { isDeepStrictEqual as isSame } from 'node:util'
import {
  byNameKey,
  type DeviceRecord,
  isInService,
  type MemberRecord,
  nameKey,
  parseExtraConf,
  type RecordKind,
  type Records,
  rightsOfLevel,
  type StoredVariable,
  visibilityOf,
} from '@velin/sdk'

/** A value before a change, right after it, and now. */
interface Stages<T> {
  before: T
  after: T
  now: T
}

/** A later change has touched the same value. */
const clash = Symbol('clash')

function revertValue<T>({ before, after, now }: Stages<T>): T | typeof clash {
  if (isSame(before, after)) return now
  return isSame(now, after) ? before : clash
}

function revertTrends({ before, after, now }: Stages<number[]>): number[] {
  const staying = now.filter((code) => before.includes(code) || !after.includes(code))
  return [...new Set([...staying, ...before.filter((code) => !after.includes(code))])]
}

/** A change of settings alone can be taken back beside later changes to other variables. */
function revertSettings({ before, after, now }: Stages<StoredVariable[]>) {
  const layout = (variables: StoredVariable[]) => variables.map(({ name, type }) => [name, type])
  if (!isSame(layout(before), layout(after))) return clash
  const current = byNameKey(now, ({ name }) => name)
  for (const [index, old] of before.entries()) {
    if (isSame(old, after[index])) continue
    if (!isSame(current.get(nameKey(old.name)), after[index])) return clash
    current.set(nameKey(old.name), old)
  }
  return [...current.values()]
}

/**
 * A record with one change taken back and all later ones kept. Undefined when a later change has
 * touched what that one did.
 */
export function revertRecord<R extends Records[RecordKind]>(stages: Stages<R>): R | undefined {
  const result = { ...stages.now }
  for (const key of Object.keys(result) as (keyof R)[]) {
    const values = { before: stages.before[key], after: stages.after[key], now: stages.now[key] }
    let value: unknown = revertValue(values)
    if (value === clash && key === 'trends') value = revertTrends(values as Stages<number[]>)
    if (value === clash && key === 'variables') {
      value = revertSettings(values as Stages<DeviceRecord['variables']>)
    }
    if (value === clash) return undefined
    Object.assign(result, { [key]: value })
  }
  return result
}

function seesMore(now: MemberRecord, next: MemberRecord): boolean {
  const [current, wanted] = [parseExtraConf(now.extraConf), parseExtraConf(next.extraConf)]
  const sees = visibilityOf(current)
  const hasStations =
    !current.stations ||
    wanted.stations?.every(
      ({ name, objects }) =>
        // Only a whole station lets the object with no name through.
        sees.station(name) && (objects ?? ['']).every((one) => sees.variable(`${name}.${one}.`)),
    )
  const hasDisplays =
    !current.displays || wanted.displays?.every((id) => current.displays?.includes(id))
  return !hasStations || !hasDisplays
}

/** Whether going from one state of a record to another lets someone see or do more. */
export function grantsAccess(now?: Records[RecordKind], next?: Records[RecordKind]): boolean {
  if (next && now && 'status' in next && 'status' in now) {
    return isInService(next.status) && !isInService(now.status)
  }
  if (!next || !('role' in next)) return false
  if (!now || !('role' in now)) return true
  const [has, gets] = [rightsOfLevel(now.level), rightsOfLevel(next.level)]
  return (gets.commands && !has.commands) || (gets.aet && !has.aet) || seesMore(now, next)
}

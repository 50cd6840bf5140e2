import { definitionKinds } from '@velin/sdk'
import {
  assertSentOnce,
  changeVariable,
  type DeviceRecord,
  type StoredVariable,
} from '@velin/sdk/internal'
import { takeIds } from '../platform/storage/counters.ts'
import type { ProjectDatabase } from './project-schema.ts'

function normalised(variable: StoredVariable): StoredVariable {
  const result = changeVariable(variable, {})
  const { alarm, event, trend } = variable.codes ?? {}
  // The fixed order of keys makes equal variables give equal JSON.
  if (variable.codes) result.codes = { alarm, event, trend }
  return result
}

/** A device in its stored form, with a new Code for each definition that is ticked for the first time. */
export async function withCodes(db: ProjectDatabase, device: DeviceRecord): Promise<DeviceRecord> {
  const variables = device.variables.map(normalised)
  assertSentOnce(device.shortname, variables)
  for (const kind of definitionKinds) {
    const fresh = variables.filter((variable) => variable[kind] && !variable.codes?.[kind])
    if (fresh.length === 0) continue
    let code = await takeIds(db, kind, fresh.length)
    for (const variable of fresh) {
      variable.codes ??= { alarm: undefined, event: undefined, trend: undefined }
      variable.codes[kind] = code++
    }
  }
  return { ...device, variables, vanished: device.vanished.map(normalised) }
}

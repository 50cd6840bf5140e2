import { nameKey } from '../names.ts'
import type { DeviceRecord } from '../records/device.ts'
import type { TemplateContents } from '../templates/filled.ts'
import { reinstance } from '../templates/instantiate.ts'
import { renamesBetween } from '../variable-identity.ts'
import { followInputs } from './follow-inputs.ts'
import { renameInDevice, renameVariables } from './follow-variables.ts'
import { NameMap, newNamesOf } from './name-map.ts'

/** `reinstance` between two versions of a template that may have renamed variables in between. */
export function reinstanceAcrossRenames(
  device: DeviceRecord,
  from: TemplateContents,
  to: TemplateContents,
): DeviceRecord {
  const names = newNamesOf(renamesBetween(from.variables, to.variables))
  if (names.size === 0) return reinstance(device, from, to)
  const map = new NameMap()
  map.variables.set(nameKey(device.shortname), names)
  const { variables, vanished } = renameInDevice(device, names)
  const renamed = { ...device, variables: followInputs(variables, map, names), vanished }
  const given = followInputs(renameVariables([...from.variables], names), new NameMap(), names)
  return reinstance(renamed, { ...from, variables: given }, to)
}

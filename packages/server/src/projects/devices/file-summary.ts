import {
  type DefinitionKind,
  etalonOf,
  type FileSummary,
  fullVariableName,
  nameKey,
} from '@velin/sdk'
import {
  byNameKey,
  type DeviceRecord,
  type DeviceVariables,
  type StoredVariable,
} from '@velin/sdk/internal'
import { type DefinitionRow, definitionsOf } from '../definitions/rows.ts'

/** What new files do to a device. */
export function summariseFiles(before: DeviceRecord, after: DeviceVariables): FileSummary {
  const { shortname } = before
  const old = byNameKey(before.variables, ({ name }) => name)
  const next = byNameKey(after.variables, ({ name }) => name)
  const fullName = ({ name }: StoredVariable): string => fullVariableName(shortname, name)

  const added = (kind: DefinitionKind): number =>
    after.variables.filter((one) => one[kind] && !old.get(nameKey(one.name))?.[kind]).length

  /** The definitions whose variable vanishes, and those that the files switch off. */
  function lost(kind: DefinitionKind): DefinitionRow[] {
    const variables = before.variables.filter((one) => {
      const survivor = next.get(nameKey(one.name))
      return !survivor || (one[kind] && !survivor[kind])
    })
    return definitionsOf(shortname, { variables, vanished: [] }, kind)
  }

  return {
    addAlarms: added('alarm'),
    addEvents: added('event'),
    addTrends: added('trend'),
    delAlarms: lost('alarm'),
    delEvents: lost('event'),
    delTrends: lost('trend'),
    addedVariables: after.variables.filter(({ name }) => !old.has(nameKey(name))).map(fullName),
    removedVariables: before.variables.filter(({ name }) => !next.has(nameKey(name))).map(fullName),
    etalonBefore: etalonOf(before.variables),
    etalonAfter: etalonOf(after.variables),
  }
}

import { nameKey } from '../../domain/names.ts'
import type { ListReading } from '../../domain/records/entry.ts'
import { splitVariableName } from '../../domain/variable.ts'
import type { Draft } from './draft.ts'

/** Finds the Codes of active trends, reading each device once. */
export function trendFinder(draft: Draft): ListReading['trendCode'] {
  const devices = new Map<string, Map<string, number | undefined>>()
  return async (fullName) => {
    const { module, name } = splitVariableName(fullName)
    if (!devices.has(nameKey(module))) {
      const device = await draft.find('device', module)
      const trends = device?.variables.filter(({ trend }) => trend) ?? []
      if (device) draft.learnTrends(device)
      devices.set(
        nameKey(module),
        new Map(trends.map((one) => [nameKey(one.name), one.codes?.trend])),
      )
    }
    return devices.get(nameKey(module))?.get(nameKey(name))
  }
}

import {
  type DeviceVariable,
  type LiveValue,
  nameKey,
  splitVariableName,
  type TrendSeries,
  type VelinClient,
} from '@velin/sdk'
import { findDevice } from '../../framework/find.ts'
import { requireFeature } from '../../framework/require.ts'
import type { TimeRange } from '../../output/slices.ts'

/** Enough for the two dots of each column of a wide terminal to keep their own peaks. */
const points = 1600

export interface Trend {
  range: TimeRange
  /** Undefined when the variable never had a trend. */
  series: TrendSeries | undefined
  present: LiveValue | undefined
}

export async function readTrend(
  client: VelinClient,
  variable: string,
  range: TimeRange,
  signal: AbortSignal,
): Promise<Trend> {
  await requireFeature(client, 'trends.read', 'show trends')
  const variables = [variable]
  const between = { from: new Date(range.from), to: new Date(range.to) }
  const [[series], [present]] = await Promise.all([
    client.trends.read({ variables, points, ...between }, { signal }),
    client.values.list({ variables, units: true }, { signal }),
  ])
  return { range, series, present }
}

/** Undefined for one that is no longer in its device's files. */
export async function readSettings(
  client: VelinClient,
  variable: string,
  signal: AbortSignal,
): Promise<DeviceVariable | undefined> {
  const { id } = await findDevice(client, `name:${splitVariableName(variable).module}`)
  const all = await client.definitions.listVariables({ deviceId: id }, { signal })
  return all.find((each) => nameKey(each.variable) === nameKey(variable))
}

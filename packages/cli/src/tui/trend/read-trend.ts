import {
  type DeviceVariable,
  type LiveValue,
  nameKey,
  splitVariableName,
  type TrendMarks,
  type TrendSeries,
  type VelinClient,
} from '@velin/sdk'
import type { Comparison } from '@velin/sdk/internal'
import { type Earlier, readEarlier } from '../../commands/trend/earlier.ts'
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
  earlier: Earlier | undefined
  /** Undefined on a server that has none. */
  marks: TrendMarks | undefined
}

export async function readTrend(
  client: VelinClient,
  variable: string,
  { range, by }: { range: TimeRange; by: Comparison | undefined },
  signal: AbortSignal,
): Promise<Trend> {
  await requireFeature(client, 'trends.read', 'show trends')
  const variables = [variable]
  const between = { from: new Date(range.from), to: new Date(range.to) }
  const hasMarks = await client.supports('trends.marks')
  const [[series], [present], earlier, marks] = await Promise.all([
    client.trends.read({ variables, points, ...between }, { signal }),
    client.values.list({ variables, units: true }, { signal }),
    by && readEarlier(client, { variables, points }, { range, by, signal }),
    hasMarks ? client.trends.marks({ variables, ...between }, { signal }) : undefined,
  ])
  return { range, series, present, earlier, marks }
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

import type {
  RequestOptions,
  TrendQuery,
  TrendSeries,
  VariableChoice,
  VelinClient,
} from '@velin/sdk'
import { type Comparison, type EarlierPeriod, earlierPeriod } from '@velin/sdk/internal'
import type { TimeRange } from '../../output/slices.ts'
import { formatTime } from '../../output/time.ts'

export interface Earlier {
  period: EarlierPeriod
  /** The zone whose calendar it goes by. */
  timeZone: string
  trends: TrendSeries[]
}

/** Some trends in the period that a range is compared with. An older server has no project's zone. */
export async function readEarlier(
  client: VelinClient,
  query: TrendQuery & VariableChoice,
  { range, by, ...request }: { range: TimeRange; by: Comparison } & RequestOptions,
): Promise<Earlier> {
  const { timeZone } = (await client.supports('locale.get'))
    ? await client.locale.get({}, request)
    : new Intl.DateTimeFormat().resolvedOptions()
  const period = earlierPeriod(range, by, timeZone)
  const between = { from: new Date(period.from), to: new Date(period.to) }
  return { period, timeZone, trends: await client.trends.read({ ...query, ...between }, request) }
}

export function periodText({ period: { from, to } }: Earlier): string {
  return `${formatTime(new Date(from))} to ${formatTime(new Date(to))}`
}

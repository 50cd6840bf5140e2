import { nameKey, type TrendSeries, type VelinClient } from '@velin/sdk'
import { inQueries } from '../../commands/alarm/present-values.ts'
import type { TimeRange } from '../../output/slices.ts'
import { sparkline } from '../../output/sparkline.ts'

/** How far back a sparkline goes. */
export const recentSpan = 2 * 3_600_000
/** No trend is sampled more often than this by default. */
const freshFor = 60_000
const points = 240
const mostKept = 2000

interface Recent {
  range: TimeRange
  /** Undefined for a variable that has no trend. */
  series: TrendSeries | undefined
  readAt: number
  drawn?: string
}

/** The recent past of the variables that have been on the screen. Only those are ever read. */
export class RecentTrends {
  readonly #client: VelinClient
  readonly #kept = new Map<string, Recent>()

  constructor(client: VelinClient) {
    this.#client = client
  }

  of(variable: string): Recent | undefined {
    return this.#kept.get(variable)
  }

  /** Or else why there is none. A list asks for those of all its rows, whenever a value changes. */
  sparkline(variable: string, width: number): string {
    const recent = this.#kept.get(variable)
    if (!recent) return ''
    if (!recent.series) return 'no trend'
    if (recent.series.times.length === 0) return 'no sample'
    if (recent.drawn?.length !== width) recent.drawn = sparkline(recent.series, recent.range, width)
    return recent.drawn
  }

  /** Those of some variables that have not been read, or not lately. */
  due(variables: string[]): string[] {
    const oldest = performance.now() - freshFor
    return variables.filter((name) => (this.#kept.get(name)?.readAt ?? -Infinity) < oldest)
  }

  async read(names: string[], signal: AbortSignal): Promise<void> {
    const to = Math.ceil(this.#client.clock.now())
    const range = { from: to - recentSpan, to }
    const between = { from: new Date(range.from), to: new Date(to) }
    for (const variables of inQueries(names)) {
      const all = await this.#client.trends.read({ variables, points, ...between }, { signal })
      const byName = new Map(all.map((series) => [nameKey(series.variable), series]))
      for (const name of variables) {
        this.#kept.delete(name)
        this.#kept.set(name, {
          range,
          series: byName.get(nameKey(name)),
          readAt: performance.now(),
        })
      }
    }
    for (const name of [...this.#kept.keys()].slice(0, -mostKept)) this.#kept.delete(name)
  }
}

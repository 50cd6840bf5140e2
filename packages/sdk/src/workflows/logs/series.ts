import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { laterLogs } from '../../contract/logs.ts'
import type { LogFilter, LogLine, LogPage, LogQuery } from '../../wire/logs.ts'
import { hasContext } from './context.ts'
import { isWrittenSince, logSeries, newestLog } from './files.ts'
import { searchLog } from './read.ts'

/** Whether a query goes on into earlier files. A time does, unless a file is named. */
export function readsEarlierFiles({ allFiles, file, since, until }: LogQuery): boolean {
  return Boolean(allFiles || (!file && (since || until)))
}

/** The listed logs that a query with `allFiles` reads, oldest first. */
export async function listedSeries(
  client: VelinClient,
  { file, since }: LogQuery,
  options: RequestOptions,
): Promise<string[]> {
  const files = await client.logs.list({}, options)
  const last = file || newestLog(files)
  const recent = files.filter((listed) => !since || isWrittenSince(listed, since))
  const names = recent.map(({ name }) => name)
  const series = logSeries(last, names)
  return series.slice(0, series.indexOf(last) + 1)
}

/** `searchLog`, with `allFiles` on any server. An older one shows only the files that it lists. */
export async function* searchSeries(
  client: VelinClient,
  query: LogQuery,
  options: RequestOptions,
): AsyncGenerator<LogPage> {
  if (!query.allFiles || (await client.supports(laterLogs))) {
    return yield* searchLog(client, query, options)
  }
  const files = await listedSeries(client, query, options)
  let { count } = query
  for (const file of query.after === undefined ? files.toReversed() : files) {
    const finishedOnly = query.finishedOnly && file === files.at(-1)
    const ofFile = { ...query, file, count, finishedOnly, allFiles: undefined }
    let isFirst = true
    for await (const page of searchLog(client, ofFile, options)) {
      const [first] = page.lines
      // Its context ends with each file, so what came before may not adjoin.
      if (first && isFirst && hasContext(query)) first.gapBefore = true
      isFirst &&= !first
      if (count !== undefined) count -= page.lines.filter(({ context }) => !context).length
      yield page
    }
    if (count === 0) return
  }
}

/** A line of a log, and on which side of the time that was sought it lies. */
export interface FoundLogTime {
  file: string
  line: LogLine
  side: 'atOrAfter' | 'before'
}

/** The first matching line from a time on, in a log or its earlier files, or else the last before. */
export async function findLogTime(
  client: VelinClient,
  { at, ...filter }: LogFilter & { at: Date; file?: string },
  options: RequestOptions = {},
): Promise<FoundLogTime | undefined> {
  const { since, until } = filter
  const sides = [
    ['atOrAfter', { since: since && since > at ? since : at, after: 0 }],
    ['before', { until: until && until < at ? until : at }],
  ] as const
  for (const [side, range] of sides) {
    const query = { ...filter, ...range, count: 1, allFiles: true }
    for await (const { file, lines } of searchSeries(client, query, options)) {
      if (lines[0]) return { file, line: lines[0], side }
    }
  }
  return undefined
}

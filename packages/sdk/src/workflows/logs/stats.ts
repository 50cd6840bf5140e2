import type { VelinClient } from '../../client/client.ts'
import { errorOf } from '../../domain/errors.ts'
import { aboutClient } from '../../sentences/catalogues/client.ts'
import type { LogStats, LogStatsQuery } from '../../wire/log-stats.ts'
import { parseLogLineHead } from './line.ts'
import { type ReadLogOptions, readLog } from './read.ts'
import { readsEarlierFiles, searchSeries } from './series.ts'
import { type LogsRead, LogTally } from './stats-tally.ts'

/** Has an older server send the matching lines, and counts them as they come. */
async function countHere(
  client: VelinClient,
  query: LogStatsQuery,
  options: ReadLogOptions,
): Promise<LogStats> {
  const tally = new LogTally(query)
  const files = new Set<string>()
  const { by: _by, limit: _limit, utcOffset: _utcOffset, ...filter } = query
  const search = { ...filter, after: 0, allFiles: readsEarlierFiles(query) || undefined }
  for await (const { file, lines, end, size } of searchSeries(client, search, options)) {
    files.add(file)
    for (const { text } of lines) tally.addLine(text)
    options.onProgress?.(end / (size || 1))
  }
  const read: LogsRead = { files: [...files], unread: [], begins: null, ends: null }
  const oldest = { file: read.files[0], after: 0, count: 1 }
  const { lines } = await readLog(client, oldest, { ...options, onProgress: undefined })
  read.begins = parseLogLineHead(lines[0]?.text ?? '').time
  if (!query.file) read.ends = new Date(client.clock.now())
  else {
    const listed = await client.logs.list({}, options)
    read.ends = listed.find(({ name }) => name === query.file)?.modified ?? null
  }
  return tally.result(read)
}

/**
 * Counts the matching lines of a log of any size by code, device, level or time. Hours start by this
 * computer's zone, unless `utcOffset` says otherwise.
 */
export async function countLog(
  client: VelinClient,
  asked: LogStatsQuery,
  options: ReadLogOptions = {},
): Promise<LogStats> {
  const zoneAt = asked.since ?? asked.until ?? new Date()
  const query = { ...asked, utcOffset: asked.utcOffset ?? -zoneAt.getTimezoneOffset() }
  if (!(await client.supports('logStats.count'))) return countHere(client, query, options)
  for await (const { share, stats } of client.logStats.count(query, options)) {
    if (stats) return stats
    options.onProgress?.(share)
  }
  throw errorOf('network', aboutClient.closed())
}

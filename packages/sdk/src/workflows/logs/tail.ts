import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { laterLogs } from '../../contract/logs.ts'
import { errorOf } from '../../domain/errors.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { LogFilter, LogPage } from '../../wire/logs.ts'
import { hasContext, type LogContext } from './context.ts'
import { followLog, type LogEvent } from './follow.ts'
import { readsEarlierFiles, searchSeries } from './series.ts'

/** What to tail. */
export interface TailQuery extends LogFilter, LogContext {
  /** By default the newest log, and with `since` or `until` also the earlier ones. */
  file?: string
  /** Goes on into the files that were rotated out before it. */
  allFiles?: boolean
  /** How many matching lines. By default 30, and all of them with `since`. */
  count?: number | 'all'
  follow?: boolean
}

/** What `tailLog` may be given beside its query. */
export interface TailOptions extends RequestOptions {
  /** Called with the earlier files that could not be read, as they are compressed. */
  onUnread?: (files: string[]) => void
}

/** Oldest first. */
async function* pastPages(
  client: VelinClient,
  query: TailQuery,
  options: RequestOptions,
): AsyncGenerator<LogPage> {
  const { count = query.since ? 'all' : 30, follow, ...rest } = query
  const search = { ...rest, finishedOnly: follow, allFiles: readsEarlierFiles(rest) || undefined }
  if (count === 'all') return yield* searchSeries(client, { ...search, after: 0 }, options)
  const pages: LogPage[] = []
  for await (const page of searchSeries(client, { ...search, count }, options)) {
    if (pages.length === 0 || page.lines.length > 0) pages.push(page)
  }
  yield* pages.reverse()
}

/** The last matching lines of a log, oldest first, and with `follow` every later one. */
export async function* tailLog(
  client: VelinClient,
  query: TailQuery = {},
  options: TailOptions = {},
): AsyncGenerator<LogEvent> {
  if (query.follow && hasContext(query) && !(await client.supports(laterLogs))) {
    throw errorOf('unsupported', aboutLogs.cannotFollowContext())
  }
  let cursor = ''
  for await (const page of pastPages(client, query, options)) {
    cursor = page.cursor
    if (page.unread) options.onUnread?.(page.unread)
    if (page.lines.length > 0) yield { type: 'lines', file: page.file, lines: page.lines }
  }
  const { allFiles: _allFiles, ...followed } = query
  if (query.follow) yield* followLog(client, { ...followed, cursor }, options)
}

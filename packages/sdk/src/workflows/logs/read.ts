import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { errorOf, isVelinError } from '../../domain/errors.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { LogPage, LogQuery } from '../../wire/logs.ts'
import { hasContext } from './context.ts'
import { compileLogFilter } from './filter.ts'
import { fittedTo, searchOlder } from './older-servers.ts'
import { searchByDownload } from './polling.ts'

/** Streams the pages of a search from any server. Only a later one reads `allFiles`. */
export async function* searchLog(
  client: VelinClient,
  asked: LogQuery,
  options: RequestOptions,
): AsyncGenerator<LogPage> {
  compileLogFilter({ ...asked, selected: [] })
  hasContext(asked)
  const { query, isUnderstood } = await fittedTo(client, asked)
  if (!isUnderstood) return yield* searchOlder(client, query, options)
  let hasBegun = false
  try {
    // Asking for the capabilities only after a failure saves a round trip on every tail.
    for await (const page of client.logs.search(query, options)) {
      hasBegun = true
      yield page
    }
  } catch (error) {
    const isUnanswered = isVelinError(error, 'network', 'timeout', 'cancelled')
    if (hasBegun || isUnanswered || (await client.supports('logs.search'))) throw error
  }
  if (!hasBegun) yield* searchByDownload(client, query, options)
}

/** What `readLog` may be given beside its query. */
export interface ReadLogOptions extends RequestOptions {
  /** Called during a long search, with the share of the file that lies behind it, from 0 to 1. */
  onProgress?: (share: number) => void
}

/**
 * Reads the last `count` matching lines of a log of any size, 30 by default. Pass a page's `start`
 * as `before` for older lines, its `end` as `after` for newer ones, or its `cursor` to `followLog`.
 */
export async function readLog(
  client: VelinClient,
  query: Omit<LogQuery, 'allFiles'> = {},
  options: ReadLogOptions = {},
): Promise<LogPage> {
  const isForward = query.after !== undefined
  const pages: LogPage[] = []
  const ofOneFile = { ...query, count: query.count ?? 30, allFiles: undefined }
  for await (const page of searchLog(client, ofOneFile, options)) {
    pages.push(page)
    options.onProgress?.((isForward ? page.end : page.size - page.start) / (page.size || 1))
  }
  if (!isForward) pages.reverse()
  const [oldest, newest] = [pages[0], pages.at(-1)]
  if (!oldest || !newest) throw errorOf('bad-response', aboutLogs.noPage())
  return { ...newest, start: oldest.start, lines: pages.flatMap(({ lines }) => lines) }
}

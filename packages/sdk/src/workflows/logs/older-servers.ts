import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { isLaterLogQuery, laterLogs } from '../../contract/logs.ts'
import { errorOf } from '../../domain/errors.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { FollowQuery, LogBatch, LogFilter, LogPage, LogQuery } from '../../wire/logs.ts'
import { isPattern } from '../many/choose.ts'
import { hasContext } from './context.ts'
import { compileLogFilter } from './filter.ts'
import { searchByDownload } from './polling.ts'
import { dependsOnZone } from './shown.ts'

/** A query without the members that change nothing, and whether the server knows the rest. */
export async function fittedTo<Query extends LogQuery | FollowQuery>(
  client: VelinClient,
  asked: Query,
): Promise<{ query: Query; isUnderstood: boolean }> {
  const { grep = [], devices = [], project, selector } = asked
  const query = {
    ...asked,
    ...(!dependsOnZone(asked) && { zone: undefined, brief: undefined }),
    ...(grep.length < 2 && { matchAll: undefined }),
    ...(!project && !selector && devices.length === 0 && { earlierNames: undefined }),
  }
  if (!isLaterLogQuery(query) || (await client.supports(laterLogs))) {
    return { query, isUnderstood: true }
  }
  const without = { ...query, earlierNames: undefined }
  return { query: without, isUnderstood: !isLaterLogQuery(without) }
}

/** The part of a filter that 0.1.0 knows. It passes every line that the whole does, and more. */
function releasedPart(filter: LogFilter): LogFilter {
  const { grep, exclude, regex, ignoreCase, since, level, codes, devices, idents } = filter
  const texts = !filter.zone && { grep, exclude, regex, ignoreCase }
  return { ...texts, since, level, codes, idents, ...(!devices?.some(isPattern) && { devices }) }
}

/** Lets an older server do what it can of a search, and does the rest on this side. */
export async function* searchOlder(
  client: VelinClient,
  query: LogQuery,
  options: RequestOptions,
): AsyncGenerator<LogPage> {
  const matches = compileLogFilter(query)
  if (hasContext(query) || !(await client.supports('logs.search'))) {
    return yield* searchByDownload(client, query, options)
  }
  const { file, before, after, finishedOnly } = query
  const fromEnd = after === undefined
  const wider = { ...releasedPart(query), file, before, after, finishedOnly }
  let missing = query.count ?? Infinity
  if (missing === 0) return yield* client.logs.search({ ...wider, count: 0 }, options)
  for await (const page of client.logs.search(wider, options)) {
    const lines = page.lines.filter(({ text }) => matches(text))
    if (lines.length >= missing && fromEnd) {
      const last = lines.slice(-missing)
      return yield { ...page, lines: last, start: last[0]?.offset ?? page.start }
    }
    if (lines.length >= missing) {
      // Only the server can give the cursor after the last line wanted.
      const from = { after: lines[missing - 1]?.offset, count: 1 }
      for await (const { end, cursor } of client.logs.search(
        { file: page.file, ...from },
        options,
      )) {
        return yield { ...page, lines: lines.slice(0, missing), end, cursor }
      }
    }
    missing -= lines.length
    yield { ...page, lines }
  }
}

/** As `searchOlder`, for following. */
export async function* followOlder(
  client: VelinClient,
  query: FollowQuery,
  options: RequestOptions,
): AsyncGenerator<LogBatch> {
  if (hasContext(query)) throw errorOf('unsupported', aboutLogs.cannotFollowContext())
  const matches = compileLogFilter(query)
  const wider = { ...releasedPart(query), cursor: query.cursor }
  for await (const batch of client.logs.follow(wider, options)) {
    yield { ...batch, lines: batch.lines.filter(({ text }) => matches(text)) }
  }
}

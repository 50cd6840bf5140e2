import type { RequestOptions, VelinClient } from '@velin/sdk'
import { logSeries, searchSeries } from '@velin/sdk/internal'

export type Direction = 'older' | 'newer'

/** Only the server knows the files that it does not list, such as logrotate's `app.log.1`. */
async function rotatedBefore(
  client: VelinClient,
  file: string,
  options: RequestOptions,
): Promise<string | undefined> {
  const query = { file, before: 0, count: 1, allFiles: true }
  for await (const page of searchSeries(client, query, options)) {
    if (page.file !== file && page.lines.length > 0) return page.file
  }
  return undefined
}

async function listedNames(client: VelinClient, options: RequestOptions): Promise<string[]> {
  return (await client.logs.list({}, options)).map(({ name }) => name)
}

/** The file that comes before or after one. `last` is a listed file that is not older than it. */
export async function neighbourOf(
  client: VelinClient,
  { file, last }: { file: string; last: string },
  direction: Direction,
  options: RequestOptions,
): Promise<string | undefined> {
  const names = await listedNames(client, options)
  const series = logSeries(file, names)
  const listed = series[series.indexOf(file) + (direction === 'older' ? -1 : 1)]
  if (listed !== undefined) return listed
  if (direction === 'older') {
    return series.length > 1 ? undefined : rotatedBefore(client, file, options)
  }
  let later = names.includes(file) || file === last ? undefined : last
  while (later !== undefined) {
    const earlier = await rotatedBefore(client, later, options)
    if (earlier === file) break
    later = earlier
  }
  return later
}

/** The newest file of a log that is rotated by day. */
export async function lastOfSeries(
  client: VelinClient,
  file: string,
  options: RequestOptions,
): Promise<string> {
  return logSeries(file, await listedNames(client, options)).at(-1) ?? file
}

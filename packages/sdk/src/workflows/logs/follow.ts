import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { errorOf, isVelinError, type VelinError } from '../../domain/errors.ts'
import { aboutClient } from '../../sentences/catalogues/client.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { FollowQuery, LogBatch, LogChange, LogLine } from '../../wire/logs.ts'
import { fittedTo, followOlder } from './older-servers.ts'
import { followByPolling, isPollingCursor } from './polling.ts'
import { wait } from './wait.ts'

/** What happens to a followed log. `disconnected` comes once for each outage. */
export type LogEvent =
  | { type: 'lines'; file: string; lines: LogLine[] }
  | { type: 'changed'; file: string; change: LogChange }
  | { type: 'disconnected'; error: VelinError }
  | { type: 'reconnected' }

const longestPause = 2000

/** One sentence on a change of a followed log. */
export function describeLogChange({ file, change }: { file: string; change: LogChange }): string {
  return {
    truncated: aboutLogs.truncated({ file }),
    replaced: aboutLogs.replaced({ file }),
    rotated: aboutLogs.rotated({ file }),
    lost: aboutLogs.lost({ file }),
  }[change]
}

async function* batchesOf(
  client: VelinClient,
  asked: FollowQuery,
  options: RequestOptions,
): AsyncGenerator<LogBatch> {
  const { query, isUnderstood } = await fittedTo(client, asked)
  if (isPollingCursor(query.cursor)) yield* followByPolling(client, query, options)
  else if (isUnderstood) yield* client.logs.follow(query, options)
  else yield* followOlder(client, query, options)
}

/**
 * Gives each line after a cursor exactly once, through rotation and lost connections, until the
 * signal is aborted. It throws only what trying again cannot cure, such as a revoked token.
 */
export async function* followLog(
  client: VelinClient,
  query: FollowQuery,
  options: RequestOptions = {},
): AsyncGenerator<LogEvent> {
  let { cursor } = query
  let failures = 0
  while (!options.signal?.aborted) {
    try {
      if (failures > 0) await wait(Math.min(100 * 2 ** failures, longestPause), options.signal)
      for await (const batch of batchesOf(client, { ...query, cursor }, options)) {
        const { file, change, lines, cursor: reached } = batch
        if (failures > 0) yield { type: 'reconnected' }
        failures = 0
        cursor = reached
        if (change) yield { type: 'changed', file, change }
        if (lines.length > 0) yield { type: 'lines', file, lines }
      }
      throw errorOf('network', aboutClient.closed())
    } catch (error) {
      if (options.signal?.aborted) return
      if (!isVelinError(error, 'network', 'timeout', 'unavailable', 'internal')) throw error
      if (failures === 0) yield { type: 'disconnected', error }
      failures += 1
    }
  }
}

import { logStatsProgress, logStatsQuery } from '../wire/log-stats.ts'
import { call } from './call.ts'

const logStats = {
  count: call('GET /v1/logs/stats', {
    summary: 'Count log lines by code, device, level or time',
    access: 'superAdmin',
    query: logStatsQuery,
    returns: { stream: logStatsProgress },
  }),
}

/** Calls that count the lines of the server's logs. */
export const logStatsCalls = { logStats }

import type { Contract } from '@velin/sdk'
import { logFolder } from '../../platform/log/log.ts'
import { countLogs } from '../../platform/log/reading/stats.ts'
import { scopeLogFilter } from '../../projects/log-scope.ts'
import type { Handlers } from '../calls/handler.ts'

export const logStatsHandlers: Handlers<Pick<Contract, 'logStats'>> = {
  logStats: {
    async *count({ input, signal, ...services }) {
      yield* countLogs(logFolder(services.settings), await scopeLogFilter(services, input), signal)
    },
  },
}

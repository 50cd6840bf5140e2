import type { Contract } from '@velin/sdk'
import { setRetention } from '../../projects/set-retention.ts'
import type { Handlers } from '../calls/handler.ts'
import { jobOf } from './changes.ts'

export const retentionHandlers: Handlers<Pick<Contract, 'retention'>> = {
  retention: {
    async get({ project, settings }) {
      const { trendDays = null, historyDays = null } = await project.fields()
      const server = { trendDays: settings.trendDays, historyDays: settings.historyDays }
      return { trendDays, historyDays, server }
    },
    set: (context) => setRetention(jobOf(context), context.input),
  },
}

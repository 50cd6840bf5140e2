import type { Contract } from '@velin/sdk'
import { aboutRequests, errorOf } from '@velin/sdk/internal'
import type { Handlers } from '../calls/handler.ts'
import { registry } from '../metrics.ts'
import { readStorageMetrics } from '../storage-metrics.ts'

export const monitoringHandlers: Handlers<Pick<Contract, 'monitoring'>> = {
  monitoring: {
    async ready({ storage, input }) {
      // The first admin is added only once the server listens.
      const anyone = storage.system.selectFrom('account').select('id').limit(1)
      if (!(await anyone.executeTakeFirst())) {
        throw errorOf('unavailable', aboutRequests.starting(), { retryAfter: 1 })
      }
      const active = storage.isLeading()
      if (input.active && !active) throw errorOf('unavailable', aboutRequests.standby())
      return { status: 'ready', active }
    },
    async metrics(services) {
      await readStorageMetrics(services)
      return Buffer.from(await registry.metrics())
    },
  },
}

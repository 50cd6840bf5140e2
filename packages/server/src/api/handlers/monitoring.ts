import { type Contract, VelinError } from '@velin/sdk'
import type { Handlers } from '../calls/handler.ts'
import { registry } from '../metrics.ts'

export const monitoringHandlers: Handlers<Pick<Contract, 'monitoring'>> = {
  monitoring: {
    async ready({ storage, input }) {
      // The first admin is added only once the server listens.
      const anyone = storage.system.selectFrom('account').select('id').limit(1)
      if (!(await anyone.executeTakeFirst())) {
        throw new VelinError('unavailable', 'The server is still starting.', { retryAfter: 1 })
      }
      const active = storage.isLeading()
      if (input.active && !active) throw new VelinError('unavailable', 'This server is on standby.')
      return { status: 'ready', active }
    },
    metrics: async () => Buffer.from(await registry.metrics()),
  },
}

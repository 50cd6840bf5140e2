import { type Contract, nameKey } from '@velin/sdk'
import type { Handlers } from '../../calls/handler.ts'
import { firstOf, matcherOf, pageSize, scan } from '../search.ts'

export const auditHandlers: Handlers<Pick<Contract, 'audit'>> = {
  audit: {
    async list({ storage, signal, input }) {
      const { before, actor, limit = 100 } = input
      let query = storage.system
        .selectFrom('audit')
        .selectAll()
        .orderBy('id', 'desc')
        .limit(pageSize)
      if (actor) query = query.where('actor_key', '=', nameKey(actor))
      const read = (last?: number) =>
        (last === undefined ? query : query.where('id', '<', last)).execute()
      const matches = matcherOf(input)
      const rows = await firstOf(scan(read, { before, signal }), limit, (row) =>
        matches([row.actor, row.action, row.subject, row.detail, row.address]),
      )
      return rows.map((row) => ({ ...row, time: new Date(row.time) }))
    },
  },
}

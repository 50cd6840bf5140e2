import { type Contract, nameKey } from '@velin/sdk'
import { wordingOf } from '../../accounts/audit-wording.ts'
import { firstOf, matcherOf, scan } from '../../platform/storage/scan.ts'
import type { Handlers } from '../calls/handler.ts'

export const auditHandlers: Handlers<Pick<Contract, 'audit'>> = {
  audit: {
    async list({ storage, signal, input }) {
      const { before, actor, limit = 100 } = input
      let query = storage.system.selectFrom('audit').selectAll()
      if (actor) query = query.where('actor_key', '=', nameKey(actor))
      const matches = matcherOf(input)
      const rows = await firstOf(scan(query, 'desc', { before, signal }), limit, (row) =>
        matches([row.actor, row.action, row.subject, row.detail, row.address, row.token ?? '']),
      )
      return rows.map((row) => ({
        ...row,
        ...wordingOf(row),
        time: new Date(row.time),
        token: row.token ?? undefined,
      }))
    },
  },
}

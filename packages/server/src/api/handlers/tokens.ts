import type { Contract, Token } from '@velin/sdk'
import {
  aboutAccounts,
  aboutAuditActions,
  aboutAuditDetails,
  aboutTokens,
  errorOf,
  type Sentence,
} from '@velin/sdk/internal'
import { changeAccount } from '../../accounts/account-changes.ts'
import { audit } from '../../accounts/audit.ts'
import { assertAdministers } from '../../accounts/supervision.ts'
import { issueToken } from '../../accounts/tokens.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Handlers } from '../calls/handler.ts'

function describe(token: Pick<Token, 'expires' | 'readOnly' | 'projectName'>): Sentence {
  const until = aboutAuditDetails.until({ time: token.expires.toISOString() })
  const detail = token.readOnly ? aboutTokens.asReadOnly({ detail: until }) : until
  return token.projectName ? aboutTokens.forProject({ detail, name: token.projectName }) : detail
}

export const tokenHandlers: Handlers<Contract>['tokens'] = {
  async list({ storage, caller }) {
    const rows = await storage.system
      .selectFrom('token')
      .leftJoin('project', 'project.id', 'token.project_id')
      .selectAll('token')
      .select('project.fields')
      .where('account_id', '=', caller.id)
      .where('name', 'is not', null)
      .where('expires_at', '>', Date.now())
      .orderBy('token.id')
      .execute()
    return rows.map(({ id, name, fields, ...row }) => ({
      id,
      name: name ?? '',
      created: new Date(row.created_at),
      expires: new Date(row.expires_at),
      readOnly: row.read_only === 1,
      projectId: row.project_id,
      projectName: fields === null ? null : indexedProject({ fields }).name,
    }))
  },

  async add({ input, caller, ...services }) {
    const { name, expires, readOnly = false, projectId = null } = input
    if (expires <= new Date()) throw errorOf('invalid', aboutAccounts.tokenInPast())
    const row = projectId === null ? undefined : await services.projects.row(projectId)
    const limits = { readOnly, projectId, projectName: row ? indexedProject(row).name : null }
    return changeAccount({ ...services, caller }, 'admin', caller.id, async (db) => {
      if (row) await assertAdministers(db, caller, row.id)
      await audit(db, caller, aboutAuditActions.madeToken(), name, describe({ expires, ...limits }))
      const issued = await issueToken(db, caller.id, expires, { name, readOnly, projectId })
      return { ...issued, name, ...limits }
    })
  },

  remove: ({ input, caller, ...services }) =>
    changeAccount(services, 'admin', caller.id, async (db) => {
      const own = db.deleteFrom('token').where('account_id', '=', caller.id)
      const removed = await own.where('id', '=', input.id).returning('name').executeTakeFirst()
      if (!removed) throw errorOf('not-found', aboutAccounts.noToken({ id: input.id }))
      await audit(db, caller, aboutAuditActions.revokedToken(), removed.name ?? '')
    }),
}

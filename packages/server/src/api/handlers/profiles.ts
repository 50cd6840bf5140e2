import type { Admin, Contract } from '@velin/sdk'
import { aboutAuditActions, aboutRecords } from '@velin/sdk/internal'
import { changeAccount } from '../../accounts/account-changes.ts'
import { getAccount, toAdmin } from '../../accounts/accounts.ts'
import { audit } from '../../accounts/audit.ts'
import { assertCurrentFields, versionOfFields } from '../../projects/versioned-fields.ts'
import type { Handlers } from '../calls/handler.ts'

const editableOf = ({ name, email, telNumber }: Admin) => ({ name, email, telNumber })

/** Reading and editing an admin's profile. */
export const profileHandlers: Pick<Handlers<Contract>['admins'], 'get' | 'edit'> = {
  async get({ storage, input: { id, withVersion } }) {
    const admin = toAdmin(await getAccount(storage.system, 'admin', id))
    return withVersion ? { ...admin, version: versionOfFields(editableOf(admin)) } : admin
  },

  edit: ({ input: { id, version, ...fields }, ...context }) =>
    changeAccount(context, 'admin', id, async (db, account) => {
      const profile = JSON.stringify({ ...JSON.parse(account.profile), ...fields })
      const edited = toAdmin({ ...account, profile })
      assertCurrentFields(aboutRecords.thisProfile(), {
        stored: editableOf(toAdmin(account)),
        edited: editableOf(edited),
        version,
      })
      await db.updateTable('account').set({ profile }).where('id', '=', id).execute()
      await audit(db, context.caller, aboutAuditActions.editedProfile(), account.username)
      return edited
    }),
}

import { isVelinError } from '@velin/sdk'
import { aboutHistory, aboutRecords, errorOf } from '@velin/sdk/internal'
import { removeAccount } from '../accounts/account-changes.ts'
import { getAccount } from '../accounts/accounts.ts'
import type { Actor } from '../accounts/actor.ts'
import { projectIdsOf } from '../accounts/supervision.ts'
import type { AccountKind } from '../platform/storage/system-schema.ts'
import type { Services } from './services.ts'

/** Leaves its projects first, so a failure half way never leaves a member without an account. */
export async function deleteAccount(
  context: Services & { caller: Actor },
  kind: AccountKind,
  id: number,
): Promise<void> {
  const { storage, projects, caller } = context
  if (id === caller.id && kind === caller.kind) {
    throw errorOf('conflict', aboutRecords.ownAccount())
  }
  const { username } = await getAccount(storage.system, kind, id)
  const intent = { actor: caller, action: aboutHistory.deleteAccount({ name: username }) }
  for (const projectId of await projectIdsOf(storage.system, id)) {
    await projects
      .change(projectId, intent, (change) => change.remove('member', id))
      .catch((error) => {
        if (!isVelinError(error, 'not-found')) throw error
      })
  }
  await removeAccount(context, kind, id)
}

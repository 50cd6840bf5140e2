import { errorOf, type RecordChange, specified } from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'

/** The same check of a removal as the direct call's. */
export function assertMayRemove(actor: Actor, { kind, before }: RecordChange): void {
  if (kind === 'member' && before?.role === 'admin' && !actor.superAdmin) {
    throw errorOf('forbidden', specified.contactSuperAdmin())
  }
}

import type { ImportedUser } from '../wire/user-import.ts'
import { boundErrors } from './bounds.ts'
import type { FieldErrors } from './field-errors.ts'
import { validateMember, validateRightsLevel } from './projects.ts'

/** The users of one import. Each new password takes a slow hash. */
export const usersInImport = 1000

/** Whether an imported user is also to be a member of the project. */
export function asksForMembership({ level, extraConf, selector }: ImportedUser): boolean {
  return (level ?? extraConf ?? selector) !== undefined
}

/** Checks what can be known of an imported user without a server. */
export function validateImportedUser(user: ImportedUser): FieldErrors {
  return {
    ...boundErrors(user),
    ...validateMember(user),
    ...validateRightsLevel({ level: user.level ?? 0 }),
  }
}

import * as z from 'zod'
import { userDetails } from './accounts.ts'
import { plan } from './changes.ts'
import type { Decoded } from './decoded.ts'
import { memberEdit } from './projects.ts'
import { password, text, warnings } from './values.ts'

export const importedUser = z
  .object({ name: text, email: text, password, ...userDetails.shape, ...memberEdit.shape })
  .omit({ userId: true, version: true })
  .partial()
  .extend({ username: text })
/**
 * A user to register, unless they exist. A new one needs a name and an e-mail address, and without
 * a password is given one. With a level, an extraConf or a selector they are a member of the project.
 */
export type ImportedUser = Decoded<typeof importedUser>

export const userImport = z.object({
  users: z.array(
    z.object({
      username: text,
      isNew: z.boolean(),
      /** A password that was made for them. It is given only here, and never in a dry run. */
      password: z.string().nullable(),
    }),
  ),
  /** What happens to the project's members. Null when no user asks for membership. */
  plan: plan.nullable(),
  applied: z.boolean(),
  revision: z.number().nullable(),
  warnings,
})
/** What an import of users does, or did. */
export type UserImport = Decoded<typeof userImport>

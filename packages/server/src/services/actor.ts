import type { Project } from '../projects/project.ts'
import type { AccountKind, SystemDatabase } from '../storage/system-schema.ts'

/** Who is doing something. */
export interface Actor {
  id: number
  kind: AccountKind
  username: string
  superAdmin: boolean
  /** Where their request came from. */
  address: string
  /**
   * Throws if they may no longer make their call. It is asked after each wait for a lock, and is
   * handed the transaction that holds that lock.
   */
  confirm?(locked: { system?: SystemDatabase; project?: Project }): Promise<void>
}

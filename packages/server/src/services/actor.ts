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
   * handed the system database's transaction if it is asked within one.
   */
  confirm?(system?: SystemDatabase): Promise<void>
}

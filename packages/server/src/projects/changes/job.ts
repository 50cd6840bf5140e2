import type { Actor } from '../../accounts/actor.ts'
import type { Services } from '../services.ts'

/** Who asks for a change, and of which project. */
export interface ChangeJob {
  services: Services
  projectId: number
  actor: Actor
  /** When each device was last heard, by id, which only the plant knows. */
  lastMessages(): Promise<Map<number, Date>>
}

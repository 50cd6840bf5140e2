import type { Actor } from '../../accounts/actor.ts'
import type { Services } from '../services.ts'
import type { Rescaled } from './rescaled.ts'
import type { Shortened } from './shortened.ts'

/** Who asks for a change, and of which project. */
export interface ChangeJob {
  services: Services
  projectId: number
  actor: Actor
  /** When each device was last heard, by id, which only the plant knows. */
  lastMessages(): Promise<Map<number, Date>>
  /** The `nameKey` of each webhook that has a URL, which only the plant knows. */
  webhooksWithUrl(): Promise<Set<string>>
  /** Says how much a shorter retention deletes. A project that is not there yet has none. */
  foreseeLoss?(shortened: Shortened): Promise<string>
  /** Warns of the alarms that new scales raise or end, by the values that the plant has. */
  foreseeAlarms?(rescaled: Rescaled): Promise<string[]>
}

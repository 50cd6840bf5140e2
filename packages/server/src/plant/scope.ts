import type { Visibility } from '@velin/sdk'
import type { MemberRecord } from '@velin/sdk/internal'
import type { Project } from '../projects/project.ts'
import type { Services } from '../projects/services.ts'

/** A handler's context, and for a plain user what their extraConf and selector let through. */
export interface Scope extends Services {
  project: Project
  visibility?: Visibility
  member?: MemberRecord
}

/** Whether something about a variable, or else about a whole device, may be seen. */
export function isVisible(
  { visibility }: Pick<Scope, 'visibility'>,
  { device, variable }: { device: string; variable: string | null },
): boolean {
  if (!visibility) return true
  return variable === null ? visibility.station(device) : visibility.variable(variable)
}

import type { OfProject } from '@velin/sdk'

/** As much of a project as a page needs to work in it and to name it. */
export interface ProjectRef {
  id: number
  name: string
}

/** What each kind of place is told by. A device is its shortname, and no project means all. */
export interface Places {
  project: { project: ProjectRef }
  /** Its fields and its last refusal. */
  device: { project: ProjectRef; device: string }
  watchdog: { project?: ProjectRef }
  timeline: { project: ProjectRef; device: string; around?: Date }
  /** `variable` is a full name. */
  trend: { project: ProjectRef; variable: string; around?: Date }
  values: { project: ProjectRef; device?: string }
  alarms: { project?: ProjectRef; device?: string }
  outbox: { project?: ProjectRef; unsent?: boolean }
  message: { project: ProjectRef; id: number }
  history: { project: ProjectRef; device?: string; variable?: string }
  revision: { project: ProjectRef; revision: number }
  /** Shows the plan and asks. `isToRevision` takes back all that came after the revision. */
  undo: { project: ProjectRef; revision: number; isToRevision?: boolean }
  /** Only for a super admin. */
  logs: { project?: ProjectRef; device?: string; identificator?: number; around?: Date }
}

export type PlaceKind = keyof Places

/** Where one page leads to another, so that neither has to import the other. */
export type Place<Kind extends PlaceKind = PlaceKind> = {
  [Each in Kind]: { kind: Each } & Places[Each]
}[Kind]

export const noLogs = 'Only a super admin may read the logs.'

export function projectOf({ projectId, projectName }: OfProject<object>): ProjectRef {
  return { id: projectId, name: projectName }
}

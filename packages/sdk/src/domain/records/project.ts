import { isInService, projectStatus } from '../project.ts'
import type { FiledEntry } from './entry.ts'

/** A project's own fields. Its id is always 0, as a project has only one such record. */
export interface ProjectRecord {
  id: 0
  name: string
  location: string
  description: string
  status: number
}

export const project: FiledEntry<ProjectRecord> = {
  upgrades: [],
  name: ({ name }) => name,
  unique: { name: false, idOnServer: false },
  references: { refersTo: [] },
  difference: {
    fields: ({ id: _id, ...fields }) => fields,
    nameField: 'name',
    usual: { location: '', description: '' },
  },
  undo: {
    whoGainsAccess: (now, next) =>
      now && isInService(next.status) && !isInService(now.status)
        ? "the project's users"
        : undefined,
    obstacle: (now, { status }) =>
      status === projectStatus.new && now?.status !== status
        ? 'a project cannot go back to the status New'
        : undefined,
  },
  files: { top: 'project.json', depth: 0, holds: () => true, key: () => '' },
}

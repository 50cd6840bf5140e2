import { aboutUndo } from '../../sentences/catalogues/undo.ts'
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
    grantsAccess: (now, next) => !!now && !isInService(now.status) && isInService(next.status),
    obstacle: (now, { status }) =>
      status === projectStatus.new && now?.status !== status ? aboutUndo.statusNew() : undefined,
  },
  files: { top: 'project.json', depth: 0, holds: () => true, key: () => '' },
}

import { aboutUndo } from '../../sentences/catalogues/undo.ts'
import {
  defaultLocale,
  localeOf,
  ownLocale,
  type ProjectLocale,
  timeZoneNamed,
} from '../duty/locale.ts'
import { isInService, projectStatus } from '../project.ts'
import { ownRetention, type RetentionDays, type RetentionEdit } from '../retention.ts'
import type { FiledEntry } from './entry.ts'

/**
 * A project's own fields. Its id is always 0, as a project has only one such record. A time zone
 * or a language that is the default is absent, and so is a retention that is the server's.
 */
export interface ProjectRecord extends Partial<ProjectLocale>, Partial<RetentionDays> {
  id: 0
  name: string
  location: string
  description: string
  status: number
  /** The environment that its folder was last applied with. Absent when there was none. */
  environment?: string
}

/** A project's record with those parts of a locale that are given. */
export function withLocale(record: ProjectRecord, given: Partial<ProjectLocale>): ProjectRecord {
  const { timeZone, language, ...rest } = record
  const zone = given.timeZone === undefined ? timeZone : timeZoneNamed(given.timeZone)
  return { ...rest, ...ownLocale({ timeZone: zone, language: given.language ?? language }) }
}

/** A project's record with those days of retention that are given. */
export function withRetention(record: ProjectRecord, given: RetentionEdit): ProjectRecord {
  const { trendDays: ownTrendDays, historyDays: ownHistoryDays, ...rest } = record
  const { trendDays = ownTrendDays, historyDays = ownHistoryDays } = given
  return { ...rest, ...ownRetention({ trendDays, historyDays }) }
}

export const project: FiledEntry<ProjectRecord> = {
  upgrades: [],
  name: ({ name }) => name,
  unique: { name: false, idOnServer: false },
  references: { refersTo: [] },
  difference: {
    fields: ({ id: _id, ...fields }) => ({ ...fields, ...localeOf(fields) }),
    nameField: 'name',
    usual: { location: '', description: '', ...defaultLocale },
  },
  undo: {
    grantsAccess: (now, next) => !!now && !isInService(now.status) && isInService(next.status),
    obstacle: (now, { status }) =>
      status === projectStatus.new && now?.status !== status ? aboutUndo.statusNew() : undefined,
  },
  files: { top: 'project.json', depth: 0, holds: () => true, key: () => '' },
}

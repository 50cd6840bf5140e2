import type { ActiveAlarm, OfProject } from '@velin/sdk'
import type { ProjectRef } from '../place.ts'

export type AlarmRow = OfProject<ActiveAlarm>

/** An alarm's id is unique only in its project. */
export const keyOf = ({ projectId, alarmId }: AlarmRow): string => `${projectId} ${alarmId}`

export function projectOf({ projectId, projectName }: OfProject<object>): ProjectRef {
  return { id: projectId, name: projectName }
}

export const isWaiting = ({ state }: ActiveAlarm): boolean =>
  state === 'unacknowledged' || state === 'returned'

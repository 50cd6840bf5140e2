import type { ActiveAlarm, OfProject } from '@velin/sdk'

export type AlarmRow = OfProject<ActiveAlarm>

/** An alarm's id is unique only in its project. */
export const keyOf = ({ projectId, alarmId }: AlarmRow): string => `${projectId} ${alarmId}`

export const isWaiting = ({ state }: ActiveAlarm): boolean =>
  state === 'unacknowledged' || state === 'returned'

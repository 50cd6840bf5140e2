export type { AlarmBatch } from '../wire/live/alarms.ts'
export { type AlarmCalls, followAlarms } from '../workflows/follow-alarms.ts'

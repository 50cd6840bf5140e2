export { describeGap, type GapCause } from '../domain/gaps.ts'
export type { AlarmHistoryFilter, AlarmHistoryQuery, Search } from '../wire/live/history.ts'

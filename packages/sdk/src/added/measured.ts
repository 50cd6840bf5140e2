export { ServerClock } from '../client/server-clock.ts'
export { WatchedValues } from '../live/watched-values.ts'

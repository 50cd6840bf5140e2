export { ServerClock } from '../client/server-clock.ts'

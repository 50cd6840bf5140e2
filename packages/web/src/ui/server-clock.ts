import { ServerClock } from '@velin/sdk'

/** What "now" is on every page. The client sets it by each answer. */
export const serverClock = new ServerClock()

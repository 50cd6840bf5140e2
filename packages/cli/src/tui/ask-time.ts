import { countedFrom, pastTime } from '../framework/parsers.ts'
import { formatTime } from '../output/time.ts'
import type { Host } from './page.ts'

/** Asks for a time that has passed, by the server's clock. */
export function askTime(host: Host): Promise<Date | undefined> {
  return host.question({
    label: 'Go to (such as 02:10, 2026-03-01 14:30 or 3h): ',
    parse(text) {
      const now = host.client.clock.now()
      const time = countedFrom(now, pastTime(text.trim()))
      if (time.getTime() > now) throw new Error(`${formatTime(time)} is in the future.`)
      return time
    },
  })
}

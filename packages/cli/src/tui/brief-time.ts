import { formatLocal, formatTime } from '../output/time.ts'
import type { Host } from './page.ts'
import type { ListColumn } from './pages/list-model.ts'

/** A time with its zone, without the date if that is today's, or the year if that is this one. */
export function briefTime({ client }: Host, time: Date): string {
  const [text, today] = [formatTime(time), formatLocal(new Date(client.clock.now()))]
  if (text.startsWith(today.slice(0, 10))) return text.slice(11)
  return text.startsWith(today.slice(0, 4)) ? text.slice(5) : text
}

/** Times that leave a narrow list room for what happened. */
export function timeColumn<Row>(host: Host, timeOf: (row: Row) => Date): ListColumn<Row> {
  return {
    header: 'Time',
    // No space, which would let a narrow table take it for prose and cut off its zone.
    value: (row) => briefTime(host, timeOf(row)).replaceAll(' ', '\u00a0'),
    order: timeOf,
    align: 'right',
  }
}

import type { Duty, Shift, Swap, VelinClient, Weekday } from '@velin/sdk'
import { momentOf, parseWallTime, weekdays } from '@velin/sdk/internal'
import { futureTime, pastTime } from '../../framework/parsers.ts'

/** A time on the project's clock, which is not known yet, or a moment. */
export type ProjectTime = number | Date

function readProjectTime(text: string, readOther: (text: string) => Date): ProjectTime {
  const given = text.trim()
  const wall = parseWallTime(given.replace(/(?<=:\d\d):00$/, '')) ?? parseWallTime(`${given}T00:00`)
  if (wall !== undefined) return wall
  // What is left without a zone would be read by this computer's clock.
  if (/^\d+[-:]/.test(given) && !/([a-z]|[+-]\d\d:\d\d)$/i.test(given)) {
    throw new Error("Give a time such as '2027-01-05 18:00', or a duration from now such as 12h.")
  }
  return readOther(given === 'now' ? '0' : given)
}

/** `now`, a duration from now, or a time. One without a zone is on the project's clock. */
export function projectTime(text: string): ProjectTime {
  return readProjectTime(text, futureTime)
}

/** The same, where a duration counts back from now. */
export function pastProjectTime(text: string): ProjectTime {
  return readProjectTime(text, pastTime)
}

/** The moment of a time, which by default is now by the server's clock. */
export function momentAt(
  client: VelinClient,
  time: ProjectTime | undefined,
  timeZone: string,
): number {
  if (time === undefined) return client.clock.now()
  return typeof time === 'number' ? momentOf(time, timeZone) : time.getTime()
}

/** `mon-fri`, `sat,sun` or `fri-mon`, in the order of the week. */
export function dayList(text: string): Weekday[] {
  const week: readonly string[] = weekdays
  const chosen = text.split(',').flatMap((part) => {
    const ends = part.split('-').map((day) => week.indexOf(day.trim().toLowerCase()))
    const [first = -1, last = first] = ends
    if (ends.length > 2 || ends.includes(-1))
      throw new Error('Give days such as mon-fri or sat,sun.')
    return [...weekdays, ...weekdays].slice(first, (last < first ? last + 7 : last) + 1)
  })
  return weekdays.filter((day) => chosen.includes(day))
}

function daysText(days: Weekday[]): string {
  const isRun = days.length > 2 && weekdays.join().includes(days.join())
  return isRun ? `${days[0]}-${days.at(-1)}` : days.join(',')
}

export function shiftText({ days, from, to, members, everyWeeks = 1, since }: Shift): string {
  const turns = everyWeeks > 1 ? `, every ${everyWeeks} weeks from ${since}` : ''
  return `${daysText(days)} ${from} to ${to}${turns}: ${members.join(', ')}`
}

export function swapText({ from, to, away, members }: Swap): string {
  const span = `${from} to ${to}`.replaceAll('T', ' ')
  return `${span}: ${members.join(', ')} in place of ${away ?? 'the rota'}`
}

export function whyText({ why, insteadOf }: Duty): string {
  return insteadOf ? `${why}, in place of ${insteadOf}` : why
}

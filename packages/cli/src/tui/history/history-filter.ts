import { countedFrom, pastTime } from '../../framework/parsers.ts'

/** What `velin history` takes as flags. */
export interface HistoryFilter {
  device?: string | undefined
  variable?: string | undefined
  author?: string | undefined
  since?: Date | undefined
  until?: Date | undefined
}

const keys = ['device', 'variable', 'author', 'since', 'until'] as const
const wanted = `Give some of ${keys.map((key) => `${key}=`).join(' ')}`

/** Such as `author=eva since=2026-03-01 14:30`. A value goes on to the next key, spaces and all. */
export function readHistoryFilter(text: string, now: number): HistoryFilter {
  const [stray = '', ...pairs] = text.split(/(?:^|\s)(\w+)=/)
  if (stray.trim() !== '') throw new Error(`${wanted}, such as author=${stray.trim()}`)
  const filter: HistoryFilter = {}
  for (let at = 0; at < pairs.length; at += 2) {
    const key = keys.find((each) => each === pairs[at]?.toLowerCase())
    const value = pairs[at + 1]?.trim() ?? ''
    if (!key) throw new Error(`There is no ${pairs[at]}=. ${wanted}`)
    if (value === '') throw new Error(`${key}= has no value.`)
    if (key in filter) throw new Error(`${key}= is given twice.`)
    if (key === 'since' || key === 'until') filter[key] = countedFrom(now, pastTime(value))
    else filter[key] = value
  }
  const { since, until } = filter
  if (since && until && since >= until) throw new Error('since= must be before until=.')
  return filter
}

/** The filter as the server takes it. */
export function queryOf({ device, variable, author, since, until }: HistoryFilter) {
  return {
    ...(device !== undefined && { kind: 'device' as const, name: device }),
    variables: variable === undefined ? undefined : [variable],
    authors: author === undefined ? undefined : [author],
    since,
    until,
  }
}

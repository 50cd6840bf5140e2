import {
  aboutTables,
  aboutTrendImport,
  cellText,
  delimiters,
  quote,
  searchKey,
  splitRows,
  verbatim,
} from '@velin/sdk/internal'
import type { FileText } from './file-text.ts'
import { Unreadable } from './findings.ts'
import { firstLines } from './rows.ts'
import { startsWithDate } from './written-times.ts'

const linesSearched = 200

const titlesOf = {
  time: /^(time(stamp)?|ts|date(and)?time(stamp)?|cas|datuma?cas|casovaznacka|zeit(stempel)?)$/,
  date: /^(date|datum|day|den)$/,
  zone: /^((time)?zone|tz|utcoffset|(casove)?pasmo)$/,
  variable: /^(variable(name)?|tag(name)?|name|signal|point(name)?|promenna|nazev)$/,
  value: /^(value|hodnota|wert)$/,
  unit: /^(units?|jednotka|einheit)$/,
  quality: /^(quality|kvalita)$/,
}
type Role = keyof typeof titlesOf
const roles = Object.keys(titlesOf) as Role[]

/** A title such as `WELL.LEVEL [m]` or `Time (UTC)`, taken apart. */
export function withoutNote(title: string): { name: string; note?: string } {
  const [, name, square, round] =
    /^(.*?\S) *(?:\[([^[]*)\]|\((.*)\))$/.exec(title.slice(0, 500)) ?? []
  return name === undefined ? { name: title } : { name, note: (square ?? round ?? '').trim() }
}

function roleOf(title: string): Role | undefined {
  const key = searchKey(withoutNote(title).name).replace(
    /[\s_/-]+|(utc|gmt|local)$|^(utc|local)(?=.?time)/g,
    '',
  )
  return roles.find((role) => titlesOf[role].test(key))
}

/** Where a file has what. Without a column of variables, each variable has its own. */
export interface Header {
  line: number
  delimiter: string
  titles: string[]
  places: Partial<Record<Role, number>> & { time: number }
  /** The columns that have no role. */
  others: number[]
}

type Candidate = Pick<Header, 'line' | 'delimiter' | 'titles'> & {
  found: (Role | undefined)[]
  score: number
}

/** The lines above a header may name a variable or a date too, so the likeliest one is taken. */
function candidateOf(
  text: string,
  place: Pick<Header, 'line' | 'delimiter'>,
  isVariable: (title: string) => boolean,
): Candidate {
  const split = splitRows('', text, place.delimiter)
  const titles = split.ok ? (split.value[0]?.cells.map(cellText) ?? []) : []
  const found = titles.map((title) => (isVariable(title) ? undefined : roleOf(title)))
  const hasTime = found.includes('time') || found.includes('date')
  const isLong = found.includes('variable') && found.includes('value')
  const namesVariable = titles.some((title, at) => (hasTime || at > 0) && isVariable(title))
  const score = Number(hasTime) + (isLong ? 4 : namesVariable ? 2 : 0)
  const isTitles = titles.length > 1 && !titles.some(startsWithDate)
  return { ...place, titles, found, score: isTitles ? score : 0 }
}

function placesOf({ line, found }: Candidate): Header['places'] {
  const places: Partial<Header['places']> = {}
  for (const [at, role] of found.entries()) {
    if (role && places[role] !== undefined) {
      throw new Unreadable(aboutTables.repeatedColumn({ column: role }), { line, column: at + 1 })
    }
    if (role) places[role] = at
  }
  // A data frame gives its column of times no title.
  const time = places.time ?? places.date ?? (found[0] ? undefined : 0)
  if (time === undefined || (places.variable !== undefined && places.value === undefined)) {
    const columns = [verbatim(quote(time === undefined ? 'time' : 'value'))]
    throw new Unreadable(aboutTables.missingColumns({ columns }), { line })
  }
  const date = places.time === undefined ? undefined : places.date
  return { ...places, time, date }
}

export async function findHeader(
  file: FileText,
  isVariable: (title: string) => boolean,
): Promise<Header> {
  let best: Candidate | undefined
  for (const [at, text] of (await firstLines(file, linesSearched)).entries()) {
    if (text.trimStart().startsWith('#')) continue
    for (const delimiter of [...delimiters, '|'].filter((one) => text.includes(one))) {
      const candidate = candidateOf(text, { line: at + 1, delimiter }, isVariable)
      if (candidate.score > (best?.score ?? 0)) best = candidate
    }
    if (best && best.score >= 3) break
  }
  if (!best) throw new Unreadable(aboutTrendImport.noHeader(), { line: 1 })
  const { line, delimiter, titles } = best
  const places = placesOf(best)
  const taken = new Set(Object.values(places))
  return {
    line,
    delimiter,
    titles,
    places,
    others: [...titles.keys()].filter((at) => !taken.has(at)),
  }
}

/** The columns that hold values. */
export function valuePlaces({ places, others }: Header): number[] {
  const own = places.value === undefined ? [] : [places.value]
  return places.variable === undefined ? [...own, ...others] : own
}

/** The text of a row's cell, which is empty if the file has no such column. */
export function textAt(cells: string[], place: number | undefined): string {
  const cell = place === undefined ? undefined : cells[place]
  return cell ? cellText(cell) : ''
}

/** A row's time, with its date if that has a column of its own. */
export function timeTextOf(cells: string[], { places }: Header): string {
  const time = textAt(cells, places.time)
  if (places.date === undefined || time === '' || startsWithDate(time)) return time
  return `${textAt(cells, places.date)} ${time}`
}

import { splitVariableName } from '../../domain/variable.ts'
import type { Language } from '../../sentences/counts.ts'
import type { Described } from './meaning.ts'

const words = {
  en: {
    no: 'no',
    yes: 'yes',
    normal: 'normal',
    alarm: 'alarm',
    overview: 'Overview',
    rest: 'Others',
    notShown: 'Variables not shown here',
  },
  cs: {
    no: 'ne',
    yes: 'ano',
    normal: 'v klidu',
    alarm: 'alarm',
    overview: 'Přehled',
    rest: 'Ostatní',
    notShown: 'Nezobrazené proměnné',
  },
}

/** The words that a made display stores, which are then its author's to change. */
export const wordsIn = (language: Language): (typeof words)['en'] => words[language]

const preposition = / (?:at|in|of|for|on|v|ve|na|pro)$/

/** A description without the name of its device, which the display gives already. */
function toldOf({ userDescription, description }: Described, device = ''): string {
  const text = (userDescription || description || '').replace(/\s+/g, ' ').trim()
  const end = device && text.endsWith(` ${device}`) ? device : /\{[^{}]*\}$/.exec(text)?.[0]
  return end ? text.slice(0, -end.length).trim().replace(preposition, '') : text
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** `RUN_HOURS` as `Run hours`. A tag such as `P1` or `PLC` stays as it is. */
export function readable(name: string): string {
  const isTag = (part: string): boolean => /\d/.test(part) || !/[AEIOUY]/.test(part)
  const parts = name.split(/[_.]+/).filter(Boolean)
  const isShouted = (part: string): boolean => part === part.toUpperCase() && !isTag(part)
  return capital(parts.map((part) => (isShouted(part) ? part.toLowerCase() : part)).join(' '))
}

/** Shortened in the middle, since names that begin alike differ at their ends. */
export function fitted(text: string, room: number): string {
  const letters = [...text]
  if (letters.length <= room) return text
  const tail = Math.floor(room / 3)
  return `${letters.slice(0, room - tail - 1).join('')}…${letters.slice(-tail).join('')}`
}

/** The words with which the descriptions of an object's variables all begin, such as `Pump 1`. */
export function sharedStart(rows: readonly Described[]): string {
  const [first = [], ...others] = rows.map((row) => toldOf(row).split(' '))
  if (others.length === 0) return ''
  const differs = (one: string, at: number): boolean =>
    at === first.length - 1 || others.some((other) => other[at] !== one || other.length <= at + 1)
  return first.slice(0, first.findIndex(differs)).join(' ')
}

interface Setting {
  /** In letters. */
  room: number
  /** The heading that it stands under, which it need not repeat. */
  under?: string
  /** The long name of its device. */
  device?: string
}

/** A variable's description if there is room for it, and else its name. */
export function labelOf(row: Described, { room, under, device }: Setting): string {
  const told = toldOf(row, device)
  const isRepeated = under && told.toLowerCase().startsWith(`${under.toLowerCase()} `)
  const label = isRepeated ? capital(told.slice(under.length + 1)) : told
  // Braces would be read as a place for the value, or as a pattern's placeholder.
  if (label && label.length <= room && !/[{}]/.test(label)) return label
  const { name, variable } = splitVariableName(row.variable)
  return fitted(readable(under === undefined ? name : variable), room)
}

/** For a tooltip, since a label may be only a part of it. */
export const descriptionOf = (row: Described): string | undefined =>
  row.userDescription || row.description || undefined

import type { LogFilter, LogLevel } from '@velin/sdk'
import { localZone } from '../../commands/logs/line-style.ts'
import type { Places } from '../place.ts'

/** What the user has chosen to see. */
export interface Search {
  text: string
  isRegex: boolean
  level: LogLevel | undefined
  /** All lines are shown, and the text is only highlighted. */
  showsAll: boolean
}

export const noSearch: Search = { text: '', isRegex: false, level: undefined, showsAll: false }

/** Quotes around a word make a phrase. Those within one, as in `project="A b"`, are the line's own. */
const term = /(!?)(?:"([^"]*)"?|((?:[^\s"]|"[^"]*"?)+))/g

interface Terms {
  grep: string[]
  exclude: string[]
}

function termsOf(text: string): Terms {
  const terms: Terms = { grep: [], exclude: [] }
  for (const [whole, not, phrase, word] of text.matchAll(term)) {
    const sought = phrase ?? word
    if (sought && whole !== '!') terms[not ? 'exclude' : 'grep'].push(sought)
  }
  return terms
}

function isExpression(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern))
  } catch {
    return false
  }
}

/** A space within brackets, or before a `+`, belongs to the expression. */
function expressionsOf(text: string): Terms {
  const terms = termsOf(text)
  if ([...terms.grep, ...terms.exclude].every(isExpression)) return terms
  const [wanted = '', ...unwanted] = text.split(/(?:^| )!/)
  return { grep: [wanted].filter(Boolean), exclude: unwanted.filter(Boolean) }
}

/** The local day that a word such as `2026-03-10` names. */
function dayOf(word: string): Pick<LogFilter, 'since' | 'until'> | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(word) || new Date(word).toJSON()?.slice(0, 10) !== word) return
  return { since: new Date(`${word}T00:00`), until: new Date(`${word}T24:00`) }
}

/**
 * Every word of `PS17 mismatch !poll` has to be in a line as the screen shows it, but for those
 * after a `!`. A date, which the screen has above its lines, keeps that day.
 */
export function typedFilter({ text, isRegex }: Pick<Search, 'text' | 'isRegex'>): LogFilter {
  const terms = isRegex ? expressionsOf(text) : termsOf(text)
  const date = terms.grep.find(dayOf)
  const grep = terms.grep.filter((word) => word !== date)
  const words = [...grep, ...terms.exclude].map((word) =>
    isRegex ? word.replace(/\\./g, '') : word,
  )
  const day = date === undefined ? {} : dayOf(date)
  if (words.length === 0) return { ...day }
  // A device's name is typed in capitals, which must not make `etalon` miss `Etalon`.
  const ignoreCase = words.some((word) => /\p{Ll}/u.test(word) && !/\p{Lu}/u.test(word))
  return {
    ...day,
    grep,
    exclude: terms.exclude,
    ...(grep.length > 1 && { matchAll: true }),
    regex: isRegex,
    ignoreCase,
    zone: localZone(),
    brief: true,
  }
}

/** The lines of a place. A name finds more than an identificator, which may be what was changed. */
export function placeFilter({ project, device, identificator }: Places['logs']): LogFilter {
  if (identificator && !(project && device)) return { idents: [identificator] }
  if (!project && !device) return {}
  return { project: project?.name, devices: device ? [device] : undefined, earlierNames: true }
}

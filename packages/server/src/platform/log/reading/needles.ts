import { type LogFilter, nameKey } from '@velin/sdk'
import { codesRemarking, dependsOnZone, type LogScope, timeInWord } from '@velin/sdk/internal'

/** Texts of which every matching line holds at least one. Most lines need never be decoded. */
export interface Needles {
  texts: string[]
  /** If so, the texts are ASCII. */
  ignoreCase: boolean
}

const regexToken = /\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}|./gsu
/** Escapes that go on past their second character. */
const longEscape = /\\[\dcpPkux]/

function longest(texts: string[]): string {
  return texts.reduce((best, text) => (text.length > best.length ? text : best), '')
}

/** For each alternative of an expression, the longest plain text that it cannot match without. */
function requiredTexts(pattern: string): string[] {
  if (longEscape.test(pattern)) return ['']
  const alternatives: string[] = []
  let runs: string[] = []
  let run: string[] = []
  let depth = 0
  for (const [token] of `${pattern}|`.matchAll(regexToken)) {
    const plain = /^(?:\\(\W)|([^\\.^$*+?()[\]{}|]))$/su.exec(token)
    if (plain && depth === 0) {
      run.push(plain[1] ?? plain[2] ?? '')
      continue
    }
    if (/^[*?{]/.test(token)) run.pop()
    runs.push(run.join(''))
    run = []
    if (token === '(') depth += 1
    if (token === ')') depth -= 1
    if (token === '|' && depth === 0) {
      alternatives.push(longest(runs))
      runs = []
    }
  }
  return alternatives
}

/** Unicode has other forms of `;` and the backtick, so they end a run too. */
function longestAsciiRun(text: string): string {
  return longest(text.split(/[^ -~]|[;`]/))
}

function needles(texts: string[], ignoreCase = false): Needles | undefined {
  const usable = ignoreCase ? texts.map(longestAsciiRun) : texts
  const isUsable = usable.length > 0 && usable.every((text) => text && !text.includes('\ufffd'))
  return isUsable ? { texts: usable, ignoreCase } : undefined
}

/** For a text of a line as it is shown: texts of which the line as it was written holds one. */
function writtenTexts(shown: string, { brief }: LogFilter): string[] {
  const word = longest(shown.split(/\s+/).map((one) => one.replace(timeInWord, '')))
  if (word) return [word, ...(brief ? codesRemarking(word) : []).map((code) => `code=${code}`)]
  // Zones differ by quarters of an hour. An offset such as +01:00 is shown on every line.
  const [, minute, seconds = ''] = /:([0-5]\d)(:\d\d?)?/.exec(shown) ?? []
  if (!minute || (!brief && !seconds && Number(minute) % 15 === 0)) return ['']
  const shifted = [0, 15, 30, 45].map((shift) => (Number(minute) + shift) % 60)
  return shifted.map((written) => `:${String(written).padStart(2, '0')}${seconds}`)
}

function grepNeedles(filter: LogFilter): Needles | undefined {
  const { grep = [], regex, ignoreCase, matchAll } = filter
  const isShown = dependsOnZone(filter)
  const ofEach = grep.map((pattern) => {
    const texts = regex ? requiredTexts(pattern) : [ignoreCase ? nameKey(pattern) : pattern]
    return isShown ? texts.flatMap((text) => writtenTexts(text, filter)) : texts
  })
  if (!matchAll) return needles(ofEach.flat(), ignoreCase)
  const shortest = ({ texts }: Needles): number => Math.min(...texts.map(({ length }) => length))
  const usable = ofEach.flatMap((texts) => needles(texts, ignoreCase) ?? [])
  return usable.sort((a, b) => shortest(b) - shortest(a))[0]
}

/** Beyond these, looking for each name costs more than decoding the lines. */
const mostNames = 100

function nameNeedles(names: string[]): Needles | undefined {
  // A value with a quote or a backslash is written escaped.
  const texts = new Set(names.map((name) => longest(nameKey(name).split(/["\\*?]/))))
  return texts.size > mostNames ? undefined : needles([...texts], true)
}

function subjectNeedles(filter: LogFilter & LogScope): Needles | undefined {
  const { devices = [], selected = [], project, projectIds = [], renames = [] } = filter
  const earlier = renames.map(({ was }) => was)
  const ofDevices = devices.length > 0 ? devices : selected.map(({ device }) => device)
  const ids = projectIds.map((id) => `projectId=${id}`)
  const names = ofDevices.length > 0 ? ofDevices : project ? [project, ...ids] : []
  return names.length > 0 ? nameNeedles([...names, ...earlier]) : undefined
}

const wordsOfLevel = { warn: ['warn', 'error', 'fatal'], error: ['error', 'fatal'] }

export function needlesOf(filter: LogFilter & LogScope): Needles | undefined {
  const { codes = [], idents = [], level } = filter
  return (
    needles(idents.map((ident) => `ident=${ident}`)) ??
    grepNeedles(filter) ??
    needles(codes.map((code) => `code=${code}`)) ??
    subjectNeedles(filter) ??
    needles(level === 'warn' || level === 'error' ? wordsOfLevel[level] : [], true)
  )
}

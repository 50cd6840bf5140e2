import { type LogFilter, nameKey } from '@velin/sdk'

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

function grepNeedles({ grep = [], regex, ignoreCase }: LogFilter): Needles | undefined {
  if (regex) return needles(grep.flatMap(requiredTexts), ignoreCase)
  return needles(ignoreCase ? grep.map(nameKey) : grep, ignoreCase)
}

const wordsOfLevel = { warn: ['warn', 'error', 'fatal'], error: ['error', 'fatal'] }

export function needlesOf(filter: LogFilter): Needles | undefined {
  const { codes = [], idents = [], devices = [], level } = filter
  // A value with a quote or a backslash is written escaped.
  const deviceNames = devices.map((name) => longest(nameKey(name).split(/["\\]/)))
  return (
    needles(idents.map((ident) => `ident=${ident}`)) ??
    grepNeedles(filter) ??
    needles(codes.map((code) => `code=${code}`)) ??
    needles(deviceNames, true) ??
    needles(level === 'warn' || level === 'error' ? wordsOfLevel[level] : [], true)
  )
}

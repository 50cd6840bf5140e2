import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@velin/sdk'
import { type OwnFile, ownFileName, ownFiles } from './own-files.ts'
import { newline } from './reading/chunks.ts'

export type Level = 'info' | 'warn' | 'error'

export interface LogWriterOptions {
  folder: string
  /** A file that would pass this size is continued in a new one. */
  maxBytes: number
  /** How many earlier days keep their files. Only days with a file count, so a leap removes none. */
  keepDays: number
  now?: () => Date
}

export interface LogWriter {
  /** Takes a line without its line break. It never throws. */
  write(line: string): void
  close(): Promise<void>
}

const longestText = 8000
const flushAtLines = 1000
/** Control characters, line separators, and the marks that reorder text. */
const unprintable = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu
const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

function oneLine(text: string): string {
  return text.replace(
    unprintable,
    (character) =>
      shortEscapes[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

function shortened(text: string): string {
  return text.length > longestText ? `${text.slice(0, longestText)}…` : text
}

function fieldValue(value: string | number): string {
  const text = shortened(String(value))
  return oneLine(/^[^\s"=\\\p{Cc}]+$/u.test(text) ? text : JSON.stringify(text))
}

/** `TIME LEVEL message key=value…`, on one line whatever the texts hold, with no line break. */
export function formatLogLine(
  time: Date,
  level: Level,
  message: string,
  fields: Record<string, string | number> = {},
): string {
  let line = `${time.toISOString()} ${level.toUpperCase()} ${oneLine(shortened(message))}`
  for (const [key, value] of Object.entries(fields)) line += ` ${key}=${fieldValue(value)}`
  return line
}

function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10)
}

function endsInsideLine(descriptor: number, size: number): boolean {
  if (size === 0) return false
  const last = Buffer.alloc(1)
  readSync(descriptor, last, 0, 1, size - 1)
  return last[0] !== newline
}

/**
 * Writes `velin-DAY.log`, then `velin-DAY.1.log` and so on. Files are never renamed, so a reader's
 * position stays good. The lines of one turn of the event loop are appended together, and the file
 * is opened anew each time, so it may be deleted, moved or truncated at any moment.
 */
export function openLogWriter(options: LogWriterOptions): LogWriter {
  const { folder, maxBytes, keepDays, now = () => new Date() } = options
  let current: OwnFile | undefined
  let pending: string[] = []
  let scheduled: NodeJS.Immediate | undefined
  let lost = 0
  let lossCause = ''

  function startDay(day: string, removed: string[]): OwnFile {
    const files = ownFiles(readdirSync(folder))
    const earlier = files.filter((file) => file.day < day)
    const keptDays = new Set(
      [...new Set(earlier.map((file) => file.day))].reverse().slice(0, keepDays),
    )
    for (const file of earlier.filter((each) => !keptDays.has(each.day))) {
      try {
        rmSync(join(folder, ownFileName(file)))
        removed.push(ownFileName(file))
      } catch {
        // A file that cannot be removed must not stop the log. It is tried again tomorrow.
      }
    }
    return files.findLast((file) => file.day === day) ?? { day, part: 0 }
  }

  /** Appends as many of the lines as the file has room for, and returns how many that was. */
  function append(file: OwnFile, lines: string[]): number {
    const descriptor = openSync(join(folder, ownFileName(file)), 'a+', 0o640)
    try {
      const { size } = fstatSync(descriptor)
      let room = maxBytes - size
      let count = 0
      for (const line of lines) {
        room -= Buffer.byteLength(line) + 1
        if (room < 0 && (size > 0 || count > 0)) break
        count += 1
      }
      // A crash or a full disk may have left half a line, which the next must not be joined to.
      const taken = [...(endsInsideLine(descriptor, size) ? [''] : []), ...lines.slice(0, count)]
      const bytes = Buffer.from(taken.map((line) => `${line}\n`).join(''))
      for (let done = 0; done < bytes.length; ) done += writeSync(descriptor, bytes, done)
      return count
    } finally {
      closeSync(descriptor)
    }
  }

  function appendAll(lines: string[]): void {
    const day = dayOf(now())
    mkdirSync(folder, { recursive: true })
    const removed: string[] = []
    if (current?.day !== day) current = startDay(day, removed)
    lines.push(
      ...removed.map((file) => formatLogLine(now(), 'info', 'An old log was deleted', { file })),
    )
    while (lines.length > 0) {
      lines.splice(0, append(current, lines))
      if (lines.length > 0) current = { day, part: current.part + 1 }
    }
  }

  function appendWithLossNote(lines: string[]): void {
    if (lost > 0) {
      const fields = { lines: lost, cause: lossCause }
      appendAll([formatLogLine(now(), 'error', 'Log lines could not be written', fields)])
      lost = 0
    }
    appendAll(lines)
  }

  function flush(): void {
    clearImmediate(scheduled)
    scheduled = undefined
    const lines = pending
    pending = []
    if (lines.length === 0) return
    try {
      appendWithLossNote(lines)
    } catch (error) {
      lossCause = messageOf(error)
      if (lost === 0) process.stderr.write(`The log cannot be written: ${lossCause}\n`)
      lost += lines.length
    }
  }

  return {
    write(line) {
      pending.push(line)
      if (pending.length >= flushAtLines) flush()
      else scheduled ??= setImmediate(flush)
    },
    close: async () => flush(),
  }
}

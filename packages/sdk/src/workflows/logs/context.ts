import { errorOf } from '../../domain/errors.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { LogLine, LogQuery } from '../../wire/logs.ts'

/** How many lines are wanted around a matching one. */
export type LogContext = Pick<LogQuery, 'contextBefore' | 'contextAfter'>

/** The most lines of context on each side of a match. */
export const mostContextLines = 1000

/** Whether any context is wanted. Throws when it is too much. */
export function hasContext({ contextBefore = 0, contextAfter = 0 }: LogContext): boolean {
  if (Math.max(contextBefore, contextAfter) > mostContextLines) {
    throw errorOf('invalid', aboutLogs.muchContext({ max: mostContextLines }))
  }
  return contextBefore + contextAfter > 0
}

/** Whether lines were left out between two that follow each other in a search with context. */
export function areApart(older: LogLine, newer: LogLine): boolean {
  return Boolean(older.gapAfter || newer.gapBefore)
}

/**
 * Picks the lines around matches, each once, from lines that it is fed in either direction. It holds
 * only those that a coming match may still want.
 */
export class ContextPicker<Line extends LogLine> {
  /** How many of the coming lines the last match still wants. */
  owed = 0
  /** How many lines a match wants of those that were fed before it. */
  readonly reach: number
  readonly #trail: number
  readonly #gapMark: Partial<LogLine>
  #held: Line[] = []
  #hasSkipped = false
  #picked: Line[] = []

  constructor({ contextBefore = 0, contextAfter = 0 }: LogContext, { fromEnd = false } = {}) {
    this.reach = fromEnd ? contextAfter : contextBefore
    this.#trail = fromEnd ? contextBefore : contextAfter
    this.#gapMark = fromEnd ? { gapAfter: true } : { gapBefore: true }
  }

  match(line: Line): void {
    for (const held of this.#held) this.#pick({ ...held, context: true })
    this.#held = []
    this.#pick(line)
    this.owed = this.#trail
  }

  other(line: Line): void {
    if (this.owed > 0) {
      this.owed -= 1
      this.#pick({ ...line, context: true })
    } else if (this.#held.push(line) > this.reach) {
      this.#held.shift()
      this.#hasSkipped = true
    }
  }

  /** Lines have gone by that were not fed. */
  skip(): void {
    this.#held = []
    this.owed = 0
    this.#hasSkipped = true
  }

  /** Gives up the lines that it holds, without marking a gap. */
  forgetHeld(): void {
    this.#held = []
    this.#hasSkipped = false
  }

  /** The lines picked since it was last asked, in the order in which they were fed. */
  take(): Line[] {
    return this.#picked.splice(0)
  }

  #pick(line: Line): void {
    this.#picked.push(this.#hasSkipped ? { ...line, ...this.#gapMark } : line)
    this.#hasSkipped = false
  }
}

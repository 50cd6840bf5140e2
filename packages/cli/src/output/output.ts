import { stripVTControlCharacters } from 'node:util'
import { formatProblem, type Problem } from '@velin/sdk'
import { type Failure, failureLine } from '../framework/error-json.ts'
import type { Io } from '../framework/io.ts'
import { type Colors, colorsFor, paint } from './colors.ts'
import { type Column, cellText } from './columns.ts'
import type { Progress, ProgressState } from './progress.ts'
import type { LiveView } from './terminal.tsx'
import { toJson, visible } from './text.ts'
import { withLocalTimes } from './time.ts'

function plainLines<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  const lineOf = (row: Row): string =>
    columns.map((column) => cellText(column.value(row), false)).join('\t')
  return rows.map((row) => `${lineOf(row)}\n`).join('')
}

/**
 * Data goes to standard output, and all else to standard error. Every method but `write` and
 * `writeNote` makes control sequences visible.
 */
export class Output {
  readonly isJson: boolean
  /** Whether a plan lists each thing, in place of gathering what repeats. */
  readonly isFull: boolean
  /** Whether standard output is a terminal. */
  readonly isTerminal: boolean
  /** Colours for standard output. */
  readonly colors: Colors
  /** Colours for standard error. */
  readonly noteColors: Colors
  readonly #stdout: NodeJS.WriteStream
  readonly #stderr: NodeJS.WriteStream
  readonly #notesOnTerminal: boolean
  #held: string[] | undefined

  constructor(
    { stdout, stderr, env }: Io,
    { json, full = false }: { json: boolean; full?: boolean },
  ) {
    const isTerminal = ({ isTTY }: NodeJS.WriteStream): boolean =>
      Boolean(isTTY) && env.TERM !== 'dumb'
    this.isJson = json
    this.isFull = full
    this.isTerminal = isTerminal(stdout)
    this.colors = colorsFor(stdout, env)
    this.noteColors = colorsFor(stderr, env)
    this.#stdout = stdout
    this.#stderr = stderr
    this.#notesOnTerminal = isTerminal(stderr)
  }

  /** Writes data as it is, and waits for a slow reader. Pass outside text through `visible`. */
  async write(data: string | Uint8Array): Promise<void> {
    if (this.#stdout.write(data)) return
    await new Promise((resolve) => this.#stdout.once('drain', resolve))
  }

  /** One line of data. */
  line(text: string): Promise<void> {
    return this.write(`${visible(text)}\n`)
  }

  /** One JSON document, indented on a terminal. */
  json(value: unknown): Promise<void> {
    return this.write(`${toJson(value, this.isTerminal ? 2 : undefined)}\n`)
  }

  /** One line of a stream of JSON. */
  jsonLine(value: unknown): Promise<void> {
    return this.write(`${toJson(value)}\n`)
  }

  /**
   * The rows as JSON, as a table on a terminal, or as tab-separated lines without a heading in a
   * pipe. `empty` is what a terminal is told when there are none.
   */
  async list<Row>(
    rows: readonly Row[],
    columns: readonly Column<NoInfer<Row>>[],
    empty = 'There is nothing to list.',
  ): Promise<void> {
    if (this.isJson) return this.json(rows)
    if (!this.isTerminal) return this.write(plainLines(rows, columns))
    if (rows.length === 0) return this.note(empty)
    const { drawTable } = await import('./terminal.tsx')
    return this.write(`${drawTable(this.#stdout, rows, columns, this.colors)}\n`)
  }

  /** One thing as JSON, or a field to a line. A terminal is spared the empty fields. */
  details<Thing>(thing: Thing, fields: readonly Column<NoInfer<Thing>>[]): Promise<void> {
    if (this.isJson) return this.json(thing)
    const labelWidth = Math.max(...fields.map(({ header }) => header.length)) + 2
    const lines = fields.map(({ header, value, tone }) => {
      const text = cellText(value(thing), this.isTerminal)
      if (!this.isTerminal) return `${header}\t${text}\n`
      const label = this.colors.dim(header.padEnd(labelWidth))
      return text && `${label}${paint(this.colors, tone?.(thing), text)}\n`
    })
    return this.write(lines.join(''))
  }

  /** A list for `--watch`. A pipe gets it again, and JSON gets a line, whenever it has changed. */
  async live<Row>(columns: readonly Column<Row>[]): Promise<LiveView<Row>> {
    if (this.isTerminal && !this.isJson) {
      const { startLiveTable } = await import('./terminal.tsx')
      return startLiveTable(this.#stdout, columns, this.colors)
    }
    let previous: string | undefined
    return {
      show: async (rows) => {
        const text = this.isJson ? toJson(rows) : plainLines(rows, columns)
        if (text !== previous) await this.write(`${text}\n`)
        previous = text
      },
      stop() {},
    }
  }

  /** A progress bar on a terminal, and nothing anywhere else. */
  async progress(state: ProgressState): Promise<Progress> {
    if (!this.#notesOnTerminal) return { update() {}, stop() {} }
    const { startProgress } = await import('./progress.ts')
    return startProgress(this.#stderr, state)
  }

  /** Says that something was done. With `--json`, `result` is printed as the data. */
  async done(message: string, result?: unknown): Promise<void> {
    const mark = this.#notesOnTerminal ? `${this.noteColors.green('✓')} ` : ''
    this.writeNote(`${mark}${visible(message)}\n`)
    if (this.isJson && result !== undefined) await this.json(result)
  }

  /** Writes to standard error as it is. Pass outside text through `visible`. */
  writeNote(text: string): void {
    if (this.#held) this.#held.push(text)
    else this.#stderr.write(text)
  }

  /**
   * With `--json`, keeps the notes for a script back until the command has ended. If it fails they
   * go into the error, so that all of standard error is one JSON document.
   */
  holdNotes(): void {
    if (this.isJson && !this.#stderr.isTTY) this.#held = []
  }

  releaseNotes(): void {
    const text = this.#takeHeld()
    if (text) this.writeNote(text)
  }

  #takeHeld(): string {
    const text = this.#held?.join('') ?? ''
    this.#held = undefined
    return text
  }

  note(message: string): void {
    this.writeNote(`${visible(message)}\n`)
  }

  warn(message: string): void {
    this.writeNote(`${this.noteColors.yellow('warning:')} ${visible(message)}\n`)
  }

  /** Each problem as `file:line:column: cause`. */
  problems(problems: readonly Problem[]): void {
    this.writeNote(problems.map((problem) => `${visible(formatProblem(problem))}\n`).join(''))
  }

  /** How a command that fails ends. */
  error(failure: Failure): void {
    if (this.isJson) {
      const lines = stripVTControlCharacters(this.#takeHeld()).split('\n').filter(Boolean)
      this.writeNote(failureLine({ ...failure, notes: lines.length > 0 ? lines : undefined }))
      return
    }
    const { message, hint, problems = [] } = failure
    this.problems(problems)
    const shown = this.#notesOnTerminal ? withLocalTimes(message) : message
    const lines = shown.split('\n').map(visible).join('\n  ')
    this.writeNote(`${this.noteColors.red('error:')} ${lines}\n`)
    if (hint) this.note(`Try: ${hint}`)
  }
}

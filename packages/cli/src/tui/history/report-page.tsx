import { stripVTControlCharacters } from 'node:util'
import type { ReactElement } from 'react'
import { widthOf } from '../../output/fit.ts'
import { wrapText } from '../../output/wrap.ts'
import { Lines, Message } from '../lines.tsx'
import { type Binding, clamp, type Host, movement, type Notice, type Page } from '../page.ts'
import { Reading } from '../reading.ts'
import type { Size } from '../terminal/screen.ts'

export interface ReportSpec<Value> {
  title: string
  load(signal: AbortSignal): Promise<Value>
  /** As a command would print them: safe, and in colour. */
  lines(value: Value): string[]
  bindings?(value: Value): Binding[]
  footnote?(value: Value): Notice | undefined
}

/** A line that is too long goes on under its own indent. Its marks say what its colours did. */
function wrapLine(line: string, width: number): string[] {
  const plain = stripVTControlCharacters(line)
  if (widthOf(plain) <= width) return [line]
  const text = plain.trimStart()
  const indent = ' '.repeat(Math.min(plain.length - text.length, 8))
  const rows = wrapText(text, width - indent.length - 2)
  return rows.map((row, at) => `${indent}${at > 0 ? '  ' : ''}${row}`)
}

/** What a command would print of one answer, wrapped and scrolled. */
export class ReportPage<Value> implements Page {
  readonly reading: Reading<Value>
  /** How many rows lie below the screen. */
  below = 0
  readonly #host: Host
  readonly #spec: ReportSpec<Value>
  #wrapped: { value: Value; width: number; rows: string[] } | undefined
  #top = 0
  #height = 1

  constructor(host: Host, spec: ReportSpec<Value>) {
    this.#host = host
    this.#spec = spec
    this.reading = new Reading(host, spec.load)
  }

  title(): string {
    return this.#spec.title
  }

  status(): Notice[] {
    return this.below > 0 ? [{ text: `${this.below} more ↓`, tone: 'muted' }] : []
  }

  footnote(): Notice | undefined {
    const { value, failure } = this.reading
    return value === undefined ? undefined : (failure ?? this.#spec.footnote?.(value))
  }

  show(): void {
    this.reading.refresh()
  }

  close(): void {
    this.reading.stop()
  }

  bindings(): Binding[] {
    const { value } = this.reading
    const scroll = (by: number): void => {
      this.#top = clamp(this.#top + by, 0, (this.#wrapped?.rows.length ?? 0) - this.#height)
    }
    return [
      ...((value !== undefined && this.#spec.bindings?.(value)) || []),
      { keys: ['r'], help: 'Read again', run: () => this.reading.refresh() },
      ...movement(scroll, () => this.#height),
    ]
  }

  draw({ width, height }: Size): ReactElement {
    const { value, placeholder } = this.reading
    if (value === undefined) {
      this.below = 0
      return <Message notice={placeholder} width={width} colors={this.#host.colors} />
    }
    if (this.#wrapped?.value !== value || this.#wrapped.width !== width) {
      const rows = this.#spec.lines(value).flatMap((line) => wrapLine(line, width - 2))
      this.#wrapped = { value, width, rows }
    }
    const { rows } = this.#wrapped
    this.#height = height
    this.#top = clamp(this.#top, 0, rows.length - height)
    this.below = Math.max(0, rows.length - this.#top - height)
    return <Lines lines={rows.slice(this.#top, this.#top + height).map((row) => ` ${row}`)} />
  }
}

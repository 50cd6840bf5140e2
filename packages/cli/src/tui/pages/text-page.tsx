import type { ReactElement } from 'react'
import { paint } from '../../output/colors.ts'
import { type Column, cellText } from '../../output/columns.ts'
import { fit, widthOf } from '../../output/fit.ts'
import { visible } from '../../output/text.ts'
import { wrapText } from '../../output/wrap.ts'
import { Lines } from '../lines.tsx'
import { type Binding, clamp, type Host, movement, type Notice, type Page } from '../page.ts'
import type { Size } from '../terminal/screen.ts'

/** A paragraph, which is wrapped beside its label if it has one. */
export interface Paragraph extends Notice {
  label?: string
}

const widestLabel = 20

/** A thing's fields as paragraphs, without the empty ones. */
export function fieldsOf<Thing>(thing: Thing, fields: readonly Column<Thing>[]): Paragraph[] {
  return fields
    .map(({ header, value, tone }) => ({
      label: header,
      text: cellText(value(thing), true),
      tone: tone?.(thing),
    }))
    .filter(({ text }) => text !== '')
}

/** Text that is wrapped and scrolled. */
export class TextPage implements Page {
  readonly #host: Host
  readonly #title: string
  #paragraphs: Paragraph[]
  #top = 0
  #size: Size = { width: 0, height: 1 }
  #rows: string[] | undefined

  readonly #own: Partial<Pick<Page, 'bindings' | 'show'>>

  constructor(
    host: Host,
    title: string,
    paragraphs: Paragraph[],
    own: Partial<Pick<Page, 'bindings' | 'show'>> = {},
  ) {
    this.#own = own
    this.#host = host
    this.#title = title
    this.#paragraphs = paragraphs
  }

  append(paragraphs: Paragraph[]): void {
    this.replace([...this.#paragraphs, ...paragraphs])
  }

  replace(paragraphs: Paragraph[]): void {
    this.#paragraphs = paragraphs
    this.#rows = undefined
    this.#host.changed()
  }

  title(): string {
    return this.#title
  }

  status(): Notice[] {
    const below = (this.#rows?.length ?? 0) - this.#top - this.#size.height
    return below > 0 ? [{ text: `${below} more ↓`, tone: 'muted' }] : []
  }

  show(): void {
    this.#own.show?.()
  }

  bindings(): Binding[] {
    const scroll = (by: number): void => {
      this.#top = clamp(this.#top + by, 0, (this.#rows?.length ?? 0) - this.#size.height)
    }
    return [...(this.#own.bindings?.() ?? []), ...movement(scroll, () => this.#size.height)]
  }

  draw(size: Size): ReactElement {
    if (!this.#rows || size.width !== this.#size.width) this.#rows = this.#wrap(size.width)
    this.#size = size
    this.#top = clamp(this.#top, 0, this.#rows.length - size.height)
    return <Lines lines={this.#rows.slice(this.#top, this.#top + size.height)} />
  }

  #wrap(width: number): string[] {
    const { colors } = this.#host
    const longest = this.#paragraphs.reduce(
      (most, { label = '' }) => Math.max(most, widthOf(label)),
      0,
    )
    const labelWidth = Math.min(longest, widestLabel, Math.floor(width / 3))
    return this.#paragraphs.flatMap(({ label, text, tone }) => {
      const indent = label === undefined ? 0 : labelWidth + 2
      const first = label === undefined ? '' : `${colors.bold(fit(visible(label), labelWidth))}  `
      return wrapText(text, width - indent - 2).map(
        (row, index) => ` ${index === 0 ? first : ' '.repeat(indent)}${paint(colors, tone, row)}`,
      )
    })
  }
}

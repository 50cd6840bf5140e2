import type { ReactElement } from 'react'
import { Line } from '../lines.tsx'
import type { Binding, Host, Notice, Page } from '../page.ts'
import type { Size } from '../terminal/screen.ts'

/** Several pages side by side, of which the arrows choose one. */
export class TabbedPage implements Page {
  readonly #host: Host
  readonly #title: string
  readonly #pages: Page[]
  #front: Page

  constructor(host: Host, title: string, pages: [Page, ...Page[]]) {
    this.#host = host
    this.#title = title
    this.#pages = pages
    this.#front = pages[0]
  }

  title(): string {
    return this.#title
  }

  status(): Notice[] {
    return this.#front.status()
  }

  footnote(): Notice | undefined {
    return this.#front.footnote?.()
  }

  show(): void {
    this.#front.show?.()
  }

  get refreshEvery(): number | undefined {
    return this.#front.refreshEvery
  }

  hide(): void {
    this.#front.hide?.()
  }

  close(): void {
    for (const page of this.#pages) page.close?.()
  }

  bindings(): Binding[] {
    const turn = (key: string): void => {
      const step = key === 'left' || key === 'h' ? -1 : 1
      const index = (this.#pages.indexOf(this.#front) + step) % this.#pages.length
      this.hide()
      this.#front = this.#pages.at(index) ?? this.#front
      this.show()
    }
    const help = `Switch between ${this.#pages.map((page) => page.title()).join(', ')}`
    return [
      { keys: ['left', 'right', 'h', 'l'], label: '← →', help, hint: 'list', run: turn },
      ...this.#front.bindings(),
    ]
  }

  draw({ width, height }: Size): ReactElement {
    const { colors } = this.#host
    const tabs = this.#pages.map((page) =>
      page === this.#front ? colors.bold(`[${page.title()}]`) : colors.dim(` ${page.title()} `),
    )
    const from = width < 50 ? Math.max(0, this.#pages.indexOf(this.#front) - 1) : 0
    return (
      <>
        <Line text={` ${tabs.slice(from).join('')}`} />
        {this.#front.draw({ width, height: height - 1 })}
      </>
    )
  }
}

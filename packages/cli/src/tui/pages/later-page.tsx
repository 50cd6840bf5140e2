import type { ReactElement } from 'react'
import { Message } from '../lines.tsx'
import type { Binding, Host, Notice, Page } from '../page.ts'
import { Reading } from '../reading.ts'
import type { Size } from '../terminal/screen.ts'

/** Stands for a page that can be chosen only after the server has been asked. */
export class LaterPage implements Page {
  readonly #host: Host
  readonly #title: string
  readonly #chosen: Reading<Page>
  #isShown = false

  constructor(host: Host, title: string, choose: (signal: AbortSignal) => Promise<Page>) {
    this.#host = host
    this.#title = title
    this.#chosen = new Reading(host, async (signal) => {
      const page = await choose(signal)
      if (this.#isShown && !signal.aborted) page.show?.()
      return page
    })
  }

  get refreshEvery(): number | undefined {
    return this.#chosen.value?.refreshEvery
  }

  title(): string {
    return this.#chosen.value?.title() ?? this.#title
  }

  status(): Notice[] {
    return this.#chosen.value?.status() ?? []
  }

  footnote(): Notice | undefined {
    return this.#chosen.value?.footnote?.()
  }

  bindings(): Binding[] {
    const again = { keys: ['r'], help: 'Read again', run: () => this.show() }
    return this.#chosen.value?.bindings() ?? [again]
  }

  show(): void {
    this.#isShown = true
    if (this.#chosen.value) this.#chosen.value.show?.()
    else this.#chosen.refresh()
  }

  hide(): void {
    this.#isShown = false
    this.#chosen.value?.hide?.()
  }

  close(): void {
    this.#chosen.stop()
    this.#chosen.value?.close?.()
  }

  draw(size: Size): ReactElement {
    const { value: page, placeholder } = this.#chosen
    if (page) return page.draw(size)
    return <Message notice={placeholder} width={size.width} colors={this.#host.colors} />
  }
}

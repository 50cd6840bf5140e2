import type { Page, View } from './page.ts'

/** Pages lead to each other in circles, so the oldest are closed beyond this many. */
const deepest = 30
/** Milliseconds between looks at a page that does not ask to be read again. */
const idleMs = 2000

/** Which page is in front, and the way back from it in each view. */
export class Navigation {
  readonly views: readonly [View, ...View[]]
  view: View
  readonly #changed: () => void
  readonly #stacks = new Map<View, [Page, ...Page[]]>()
  #overlay: Page | undefined
  #shown: Page | undefined
  #refreshing: NodeJS.Timeout | undefined

  constructor(views: readonly [View, ...View[]], changed: () => void) {
    this.views = views
    this.view = views[0]
    this.#changed = changed
  }

  /** The pages of the view in front. A view's first is made only when it is needed. */
  get #pages(): [Page, ...Page[]] {
    const pages = this.#stacks.get(this.view) ?? [this.view.open()]
    this.#stacks.set(this.view, pages)
    return pages
  }

  get page(): Page {
    return this.#overlay ?? this.#pages.at(-1) ?? this.#pages[0]
  }

  get hasOverlay(): boolean {
    return this.#overlay !== undefined
  }

  /** The pages that lead to the one in front, and that one. */
  get trail(): Page[] {
    return this.#overlay ? [this.#overlay] : this.#pages
  }

  get canGoBack(): boolean {
    return this.hasOverlay || this.#pages.length > 1
  }

  open(page: Page): void {
    const pages = this.#pages
    pages.push(page)
    if (pages.length > deepest) pages.splice(1, 1)[0]?.close?.()
    this.cover(undefined)
  }

  /** Shows a page that belongs to no view, or takes it away. */
  cover(page: Page | undefined): void {
    this.#overlay = page
    this.show()
  }

  back(): void {
    this.#closeFrom(this.#overlay ? Infinity : Math.max(1, this.#pages.length - 1))
  }

  /** Choosing the view that is in front already goes back to its first page. */
  switchTo(view: View): void {
    const goesHome = view === this.view && !this.#overlay && !view.keepsPages
    this.view = view
    this.#closeFrom(goesHome ? 1 : Infinity)
  }

  /** Has the page in front read what it shows. */
  show(): void {
    const { page } = this
    if (page !== this.#shown) this.#shown?.hide?.()
    this.#shown = page
    page.show?.()
    this.#refreshLater()
    this.#changed()
  }

  close(): void {
    clearTimeout(this.#refreshing)
    for (const page of [...this.#stacks.values()].flat()) page.close?.()
  }

  #closeFrom(depth: number): void {
    const closed = this.#pages.splice(depth)
    this.cover(undefined)
    for (const page of closed) page.close?.()
  }

  /** A page of tabs changes its pace with the tab, so the pace is asked for each time. */
  #refreshLater(): void {
    clearTimeout(this.#refreshing)
    this.#refreshing = setTimeout(() => {
      if (this.page.refreshEvery) this.page.show?.()
      this.#refreshLater()
    }, this.page.refreshEvery ?? idleMs).unref()
  }
}

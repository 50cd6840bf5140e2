import type { ReactElement } from 'react'
import type { Binding, Notice, Page } from '../page.ts'
import type { Size } from '../terminal/screen.ts'
import type { ListPage } from './list-page.tsx'

/** A page that is a list, but for what it adds to it. */
export abstract class AroundList<Row> implements Page {
  protected abstract readonly list: ListPage<Row>

  abstract draw(size: Size): ReactElement

  get refreshEvery(): number | undefined {
    return this.list.refreshEvery
  }

  title(): string {
    return this.list.title()
  }

  status(): Notice[] {
    return this.list.status()
  }

  footnote(): Notice | undefined {
    return this.list.footnote()
  }

  bindings(): Binding[] {
    return this.list.bindings()
  }

  show(): void {
    this.list.show()
  }

  hide(): void {
    this.list.hide()
  }

  close(): void {
    this.list.close()
  }
}

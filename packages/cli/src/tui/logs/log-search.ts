import { compileLogFilter, isVelinError, type LogFilter } from '@velin/sdk'
import { logMatchFinder } from '@velin/sdk/internal'
import type { MatchFinder } from '../../commands/logs/line-style.ts'
import type { Host } from '../page.ts'
import { withDeadline } from './log-rows.ts'
import type { LogWindow } from './log-window.ts'
import type { Direction } from './neighbours.ts'
import { noSearch, type Search, typedFilter } from './typed-filter.ts'
import type { WindowLine } from './window-line.ts'

const typingPause = 120

/** Keeps a window to what the user has chosen, among the lines of a page's project or device. */
export class LogSearch {
  chosen = noSearch
  findMatches: MatchFinder = () => []
  readonly #host: Host
  readonly #window: LogWindow
  readonly #subject: LogFilter
  #typed: LogFilter = {}
  #typing: NodeJS.Timeout | undefined

  constructor(host: Host, window: LogWindow, subject: LogFilter) {
    this.#host = host
    this.#window = window
    this.#subject = subject
  }

  /** The lines that match, even while all are shown. */
  get filter(): LogFilter {
    return { ...this.#subject, level: this.chosen.level, ...this.#typed }
  }

  get hidesLines(): boolean {
    const { text, level, showsAll } = this.chosen
    return Boolean(Object.keys(this.#subject).length > 0 || level || (text && !showsAll))
  }

  /** While paused, a new search keeps the place in the log. */
  change(changed: Partial<Search>): void {
    this.#apply({ ...this.chosen, ...changed }, this.#here())
  }

  /** Without a time it follows the end. */
  start(at?: Date): void {
    this.#apply(this.chosen, at)
  }

  close(): void {
    clearTimeout(this.#typing)
  }

  /** A pattern that was refused would only be refused again, and a deleted file stays deleted. */
  retry(): void {
    const { failure } = this.#window
    if (!failure || isVelinError(failure, 'invalid', 'forbidden', 'unsupported')) return
    const isFileGone = isVelinError(failure, 'not-found')
    if (isFileGone) this.#window.file = undefined
    this.#apply(this.chosen, isFileGone ? undefined : this.#here())
  }

  ask(): void {
    const before = this.chosen
    const place = this.#here()
    const apply = (text: string): void =>
      this.#apply({ ...before, text }, before.showsAll ? place : undefined)
    this.#host.ask({
      label: '/',
      text: '',
      onChange: (text) => {
        clearTimeout(this.#typing)
        this.#typing = setTimeout(apply, typingPause, text)
      },
      onSubmit: (text) => (text === this.chosen.text ? clearTimeout(this.#typing) : apply(text)),
      onCancel: () => this.#apply(before, place),
    })
  }

  jump(direction: Direction): void {
    const { text, level = 'warn' } = this.chosen
    this.#window.jump(direction, text ? this.filter : { ...this.filter, level })
  }

  #here(): WindowLine | Date | undefined {
    const { isFollowing, selected, sought } = this.#window
    if (sought && !sought.isDone) return sought.time
    return isFollowing || selected?.isGone ? undefined : selected
  }

  #apply(search: Search, at: WindowLine | Date | undefined): void {
    clearTimeout(this.#typing)
    const typed = typedFilter(search)
    try {
      compileLogFilter(typed)
    } catch (error) {
      this.#host.report(error)
      return
    }
    this.chosen = search
    this.#typed = typed
    const find = logMatchFinder(typed)
    this.findMatches = search.isRegex ? withDeadline(find) : find
    const shown = search.showsAll ? { ...this.#subject, level: search.level } : this.filter
    this.#window.restart(shown, at)
  }
}

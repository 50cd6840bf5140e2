import { compileLogFilter, isVelinError, type LogFilter, messageOf } from '@velin/sdk'
import { logMatchFinder, parseLogLineHead } from '@velin/sdk/internal'
import type { ReactElement } from 'react'
import { codeOfLine, type MatchFinder, paintRuns } from '../../commands/logs/line-style.ts'
import { formatTime } from '../../output/time.ts'
import { Lines, Message } from '../lines.tsx'
import { type Binding, clamp, type Host, movement, type Notice, type Page } from '../page.ts'
import type { Size } from '../terminal/screen.ts'
import { cutRuns, screenRuns, topLine, withDeadline, wrapRuns } from './log-rows.ts'
import { type Direction, LogWindow, type WindowLine } from './log-window.ts'
import { filePicker, linePage } from './subpages.ts'
import { noSearch, type Search, typedFilter } from './typed-filter.ts'

const typingPause = 120
const retryInterval = 2000
const sidewaysStep = 20
const levelCycle: Search['level'][] = [undefined, 'warn', 'error']

/** The log, or its lines about one device. */
export class LogPage implements Page {
  readonly #host: Host
  readonly #device: { shortname: string; identificator: number } | undefined
  readonly #window: LogWindow
  #search = noSearch
  #findMatches: MatchFinder = () => []
  #isWrapped = false
  #column = 0
  #top: WindowLine | undefined
  #height = 1
  #typing: NodeJS.Timeout | undefined
  #retrying: NodeJS.Timeout | undefined

  constructor(host: Host, device?: { shortname: string; identificator: number }) {
    this.#host = host
    this.#device = device
    this.#window = new LogWindow(host, () => host.page === this && host.changed())
  }

  title(): string {
    const { selected, file, isFollowing } = this.#window
    const name = (isFollowing ? file : selected?.file) ?? file ?? 'Logs'
    return this.#device ? `${this.#device.shortname} in ${name}` : name
  }

  status(): Notice[] {
    const { isFollowing, unseen, progress } = this.#window
    const { text, isRegex, level, showsAll } = this.#search
    const choices = [text && `/${text}`, isRegex && 'regex', level && `${level}+`]
    const chosen = [...choices, showsAll && 'all lines'].filter(Boolean).join(' ')
    const isSearching = progress !== undefined && progress > 0 && progress < 1
    return [
      isFollowing
        ? { text: 'FOLLOWING', tone: 'good' }
        : { text: unseen > 0 ? `PAUSED +${unseen}` : 'PAUSED', tone: 'warning' },
      { text: chosen, tone: 'warning' },
      { text: isSearching ? `searching ${Math.floor(progress * 100)}%` : '', tone: 'muted' },
    ]
  }

  footnote(): Notice | undefined {
    const { selected, failure, isFollowing } = this.#window
    if (failure) return { text: messageOf(failure), tone: 'bad' }
    const known = selected && codeOfLine(selected.text)
    if (known) return { text: `${known.code} ${known.name}: ${known.advice}`, tone: 'muted' }
    const time = selected && !isFollowing && parseLogLineHead(selected.text).time
    return time ? { text: formatTime(time), tone: 'muted' } : undefined
  }

  show(): void {
    if (!this.#retrying) this.#apply(this.#search)
    this.#retrying ??= setInterval(() => this.#retry(), retryInterval)
  }

  close(): void {
    clearTimeout(this.#typing)
    clearInterval(this.#retrying)
    this.#window.close()
  }

  bindings(): Binding[] {
    const window = this.#window
    const search = this.#search
    const change = (changed: Partial<Search>) => () => this.#apply({ ...search, ...changed })
    const nextLevel = levelCycle[levelCycle.indexOf(search.level) + 1]
    const isNarrowed = search.text !== '' || search.level !== undefined
    return [
      {
        keys: ['/'],
        help: 'Filter the whole log as you type. " !TEXT" excludes; capitals match case',
        hint: 'filter',
        run: () => this.#askFilter(),
      },
      ...(isNarrowed ? [{ keys: ['escape'], help: '', run: change(noSearch) }] : []),
      {
        keys: ['n', 'N'],
        label: 'n N',
        help: 'Newer, older match; without a filter, a warning or an error',
        hint: 'match',
        run: (key) => this.#jump(key === 'n' ? 'newer' : 'older'),
      },
      {
        keys: ['c'],
        help: 'Show all lines around the matches, or only the matches',
        hint: search.text ? 'context' : undefined,
        run: change({ showsAll: !search.showsAll }),
      },
      {
        keys: [' ', 'p'],
        label: 'Space',
        help: 'Pause or follow (also p). Moving up pauses, and G follows',
        hint: window.isFollowing ? 'pause' : 'follow',
        run: () => (window.isFollowing ? window.pause() : window.restart()),
      },
      { keys: ['f'], help: 'Pick a file', hint: 'file', run: () => this.#pickFile() },
      {
        keys: ['enter'],
        label: 'Enter',
        help: 'The whole line, field by field',
        run: () => window.selected && this.#host.open(linePage(this.#host, window.selected)),
      },
      {
        keys: ['e'],
        help: 'Level: all, warnings and errors, errors',
        run: change({ level: nextLevel }),
      },
      {
        keys: ['r'],
        help: 'Regular expressions on or off',
        run: change({ isRegex: !search.isRegex }),
      },
      { keys: ['w'], help: 'Wrap long lines', hint: 'wrap', run: () => this.#toggleWrap() },
      {
        keys: ['left', 'h', 'right', 'l'],
        label: 'h l ← →',
        help: 'Scroll sideways',
        run: (key) => this.#shift(key === 'left' || key === 'h' ? -sidewaysStep : sidewaysStep),
      },
      ...movement(
        (by) => this.#move(by),
        () => this.#height,
      ),
    ]
  }

  draw({ width, height }: Size): ReactElement {
    const { colors } = this.#host
    const { lines, index, isFollowing } = this.#window
    this.#height = height
    if (lines.length === 0) return <Message notice={this.#whyEmpty()} {...{ width, colors }} />

    const laidOut = new Map<number, string[]>()
    const rowsOf = (at: number): string[] => {
      const rows = laidOut.get(at) ?? this.#paint(lines[at]?.text ?? '', width - 1)
      laidOut.set(at, rows)
      return rows
    }
    const kept = this.#top ? lines.indexOf(this.#top) : -1
    const isNearby = kept >= 0 && index >= kept - height && index <= kept + 2 * height
    const wanted = isNearby ? kept : Math.max(0, index - Math.floor(height / 2))
    const place = { top: wanted, selected: Math.max(0, index), count: lines.length }
    const top = topLine(place, height, (at) => (this.#isWrapped ? rowsOf(at).length : 1))
    this.#top = lines[top]

    const rows: string[] = []
    for (let at = top; at < lines.length && rows.length < height; at += 1) {
      const isSelected = at === index && !isFollowing
      for (const row of rowsOf(at)) rows.push(isSelected ? colors.inverse(`›${row}`) : ` ${row}`)
    }
    return <Lines lines={rows.slice(0, height)} />
  }

  #paint(text: string, width: number): string[] {
    const runs = screenRuns(text, this.#findMatches)
    const rows = this.#isWrapped
      ? wrapRuns(runs, width, this.#height)
      : [cutRuns(runs, this.#column, width)]
    return rows.map((row) => paintRuns(row, this.#host.colors))
  }

  #whyEmpty(): Notice {
    const { failure, progress, file } = this.#window
    if (failure) return { text: messageOf(failure), tone: 'bad' }
    if (progress !== undefined || !file) return { text: 'Reading…', tone: 'muted' }
    const isFiltered = this.#device || this.#search.text || this.#search.level
    return { text: isFiltered ? 'No line matches yet.' : 'The log is empty so far.' }
  }

  #scope(): LogFilter {
    return { level: this.#search.level, idents: this.#device && [this.#device.identificator] }
  }

  /** While paused, a new search keeps the place in the log. One that is being typed does not. */
  #apply(search: Search, { keepsPlace = true } = {}): void {
    clearTimeout(this.#typing)
    const typed = typedFilter(search)
    try {
      compileLogFilter(typed)
    } catch (error) {
      this.#host.report(error)
      return
    }
    this.#search = search
    const find = logMatchFinder(typed)
    this.#findMatches = search.isRegex ? withDeadline(find) : find
    const { isFollowing, selected } = this.#window
    const at = keepsPlace && !isFollowing && !selected?.isGone ? selected : undefined
    this.#window.restart({ ...this.#scope(), ...(search.showsAll ? {} : typed) }, at)
  }

  /** A pattern that was refused would only be refused again, and a deleted file stays deleted. */
  #retry(): void {
    const { failure } = this.#window
    if (!failure || isVelinError(failure, 'invalid', 'forbidden')) return
    const isFileGone = isVelinError(failure, 'not-found')
    if (isFileGone) this.#window.file = undefined
    this.#apply(this.#search, { keepsPlace: !isFileGone })
  }

  #askFilter(): void {
    const before = this.#search
    const apply = (text: string): void =>
      this.#apply({ ...before, text }, { keepsPlace: before.showsAll })
    this.#host.ask({
      label: '/',
      text: '',
      onChange: (text) => {
        clearTimeout(this.#typing)
        this.#typing = setTimeout(apply, typingPause, text)
      },
      onSubmit: (text) => (text === this.#search.text ? clearTimeout(this.#typing) : apply(text)),
      onCancel: () => this.#apply(before),
    })
  }

  #jump(direction: Direction): void {
    const scope = this.#scope()
    const { text } = this.#search
    const sought = text ? typedFilter(this.#search) : { level: scope.level ?? 'warn' }
    this.#window.jump(direction, { ...scope, ...sought })
  }

  #move(by: number): void {
    if (by === Infinity) this.#window.restart()
    else if (by === -Infinity) this.#window.toTopOfFile()
    else this.#window.move(by)
  }

  #shift(by: number): void {
    const longest = this.#window.lines.reduce((most, { text }) => Math.max(most, text.length), 0)
    this.#isWrapped = false
    this.#column = clamp(this.#column + by, 0, longest - sidewaysStep)
  }

  #toggleWrap(): void {
    this.#isWrapped = !this.#isWrapped
    this.#column = 0
  }

  #pickFile(): void {
    const choose = (file: string): void => {
      this.#window.file = file
      this.#apply(this.#search, { keepsPlace: false })
    }
    this.#host.open(filePicker(this.#host, choose))
  }
}

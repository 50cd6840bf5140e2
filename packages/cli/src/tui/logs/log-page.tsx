import { messageOf } from '@velin/sdk'
import { parseLogLineHead } from '@velin/sdk/internal'
import type { ReactElement } from 'react'
import { codeOfLine } from '../../commands/logs/line-style.ts'
import { formatTime } from '../../output/time.ts'
import { askTime } from '../ask-time.ts'
import { Lines, Message } from '../lines.tsx'
import { type Binding, type Host, movement, type Notice, type Page } from '../page.ts'
import type { Places } from '../place.ts'
import type { Size } from '../terminal/screen.ts'
import { HistogramStrip } from './histogram-strip.ts'
import { leadBindings } from './leads.ts'
import { LogBody, sidewaysStep } from './log-body.ts'
import { LogSearch } from './log-search.ts'
import { LogWindow } from './log-window.ts'
import { missedTime } from './missed-time.ts'
import type { Direction } from './neighbours.ts'
import { filePicker, linePage } from './subpages.ts'
import { noSearch, placeFilter, type Search } from './typed-filter.ts'
import { timeAt, type WindowLine } from './window-line.ts'

const retryInterval = 2000
const levelCycle: Search['level'][] = [undefined, 'warn', 'error']

/** The log, or its lines about one project or device. */
export class LogPage implements Page {
  readonly #host: Host
  readonly #place: Places['logs']
  readonly #window: LogWindow
  readonly #body: LogBody
  readonly #histogram: HistogramStrip
  readonly #search: LogSearch
  /** The line that keys act on while it follows: a newer one may have come, but is not seen yet. */
  #lastDrawn: WindowLine | undefined
  /** The bar that it was sent to. Nobody expects a line at its very start. */
  #barStart: Date | undefined
  #retrying: NodeJS.Timeout | undefined

  constructor(host: Host, place: Places['logs'] = {}) {
    this.#host = host
    this.#place = place
    this.#window = new LogWindow(host, () => host.page === this && host.changed())
    this.#search = new LogSearch(host, this.#window, placeFilter(place))
    this.#body = new LogBody(this.#window, host.colors)
    this.#histogram = new HistogramStrip(host)
  }

  title(): string {
    const { selected, file, isFollowing } = this.#window
    const name = (isFollowing ? file : selected?.file) ?? file ?? 'Logs'
    const subject = this.#place.device ?? this.#place.project?.name
    return subject ? `${subject} in ${name}` : name
  }

  status(): Notice[] {
    const { isFollowing, unseen, progress, sought } = this.#window
    const { text, isRegex, level, showsAll } = this.#search.chosen
    const choices = [text && `/${text}`, isRegex && 'regex', level && `${level}+`]
    const chosen = [...choices, showsAll && 'all lines'].filter(Boolean).join(' ')
    const isSearching = progress !== undefined && progress > 0 && progress < 1
    const seeking = sought && !sought.isDone && !this.#window.failure ? 'searching' : ''
    return [
      { text: this.#window.lines.length > 0 ? this.#body.heading : '', tone: 'muted' },
      isFollowing
        ? { text: 'FOLLOWING', tone: 'good' }
        : { text: unseen > 0 ? `PAUSED +${unseen}` : 'PAUSED', tone: 'warning' },
      { text: chosen, tone: 'warning' },
      { text: isSearching ? `searching ${Math.floor(progress * 100)}%` : seeking, tone: 'muted' },
    ]
  }

  footnote(): Notice | undefined {
    const { selected, failure, isFollowing, sought } = this.#window
    if (failure) return { text: messageOf(failure), tone: 'bad' }
    const isOnSought =
      sought?.isDone &&
      sought.time !== this.#barStart &&
      (!sought.found || sought.found === selected)
    const missed =
      isOnSought && missedTime(sought.time, sought.found?.text, this.#search.hidesLines)
    if (missed) return missed
    const known = selected && codeOfLine(selected.text)
    if (known) return { text: `${known.code} ${known.name}: ${known.advice}`, tone: 'muted' }
    const time = selected && !isFollowing && parseLogLineHead(selected.text).time
    return time ? { text: formatTime(time), tone: 'muted' } : undefined
  }

  show(): void {
    if (!this.#retrying) this.#search.start(this.#place.around)
    this.#histogram.askServer().catch((error) => this.#host.report(error))
    this.#retrying ??= setInterval(() => this.#search.retry(), retryInterval)
  }

  hide(): void {
    this.#histogram.stop()
  }

  close(): void {
    this.hide()
    this.#search.close()
    clearInterval(this.#retrying)
    this.#window.close()
  }

  bindings(): Binding[] {
    const window = this.#window
    const search = this.#search.chosen
    const change = (changed: Partial<Search>) => () => this.#search.change(changed)
    const nextLevel = levelCycle[levelCycle.indexOf(search.level) + 1]
    const isNarrowed = search.text !== '' || search.level !== undefined
    const line = window.isFollowing ? this.#lastDrawn : window.selected
    return [
      {
        keys: ['/'],
        help: 'Filter the whole log by all of some words: PS17 "two words" !unwanted',
        hint: 'filter',
        run: () => this.#search.ask(),
      },
      ...(isNarrowed ? [{ keys: ['escape'], help: '', run: change(noSearch) }] : []),
      ...leadBindings(this.#host, line?.text),
      {
        keys: [' ', 'p'],
        label: 'Space',
        help: 'Pause or follow (also p). Moving up pauses, and G follows',
        hint: window.isFollowing ? 'pause' : 'follow',
        run: () => (window.isFollowing ? window.pause() : window.restart()),
      },
      {
        keys: ['c'],
        help: 'Show all lines around the matches, or only the matches',
        hint: search.text ? 'context' : undefined,
        run: change({ showsAll: !search.showsAll }),
      },
      {
        keys: ['@'],
        help: 'Go to a time, such as 02:10, in whichever file has it',
        hint: 'time',
        run: () => void askTime(this.#host).then((time) => time && this.#search.start(time)),
      },
      {
        keys: ['n', 'N'],
        label: 'n N',
        help: 'Newer, older match; without a filter, a warning or an error',
        hint: 'match',
        run: (key) => this.#search.jump(key === 'n' ? 'newer' : 'older'),
      },
      { keys: ['f'], help: 'Pick a file', hint: 'file', run: () => this.#pickFile() },
      {
        keys: ['enter'],
        label: 'Enter',
        help: 'The whole line, field by field',
        run: () => line && this.#host.open(linePage(this.#host, line)),
      },
      {
        keys: ['b'],
        help: 'Show or hide the bars of the histogram',
        run: () => this.#histogram.toggle(),
      },
      {
        keys: ['[', ']'],
        label: '[ ]',
        help: 'The previous, next bar of the histogram',
        run: (key) => this.#goToBar(key === '[' ? 'older' : 'newer'),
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
      { keys: ['w'], help: 'Wrap long lines', hint: 'wrap', run: () => this.#body.toggleWrap() },
      {
        keys: ['left', 'h', 'right', 'l'],
        label: 'h l ← →',
        help: 'Scroll sideways',
        run: (key) =>
          this.#body.shift(key === 'left' || key === 'h' ? -sidewaysStep : sidewaysStep),
      },
      ...movement(
        (by) => this.#move(by),
        () => this.#body.height,
      ),
    ]
  }

  draw(size: Size): ReactElement {
    const { colors } = this.#host
    const { lines, index, selected, version, generation } = this.#window
    const here = timeAt(lines, index)
    const { filter, findMatches } = this.#search
    const subject = here && selected && { file: selected.file, filter, here, version, generation }
    const above = this.#histogram.rows(subject, size)
    this.#lastDrawn = selected
    if (lines.length === 0)
      return <Message notice={this.#whyEmpty()} width={size.width} colors={colors} />
    const rows = this.#body.rows({ ...size, height: size.height - above.length }, findMatches)
    return <Lines lines={[...above, ...rows]} />
  }

  #whyEmpty(): Notice {
    const { failure, progress, file } = this.#window
    if (failure) return { text: messageOf(failure), tone: 'bad' }
    if (progress !== undefined || !file) return { text: 'Reading…', tone: 'muted' }
    return { text: this.#search.hidesLines ? 'No line matches yet.' : 'The log is empty so far.' }
  }

  #goToBar(direction: Direction): void {
    const { lines, index, sought } = this.#window
    const from = sought && !sought.isDone ? sought.time : timeAt(lines, index)
    const start = this.#histogram.barBeside(from, direction)
    this.#barStart = start ?? this.#barStart
    if (start) this.#search.start(start)
  }

  #move(by: number): void {
    if (by === Infinity) this.#window.restart()
    else if (by === -Infinity) this.#window.toTopOfFile()
    else this.#window.move(by)
  }

  #pickFile(): void {
    const choose = (file: string): void => {
      this.#window.file = file
      this.#search.start()
    }
    this.#host.open(filePicker(this.#host, choose))
  }
}

import { localZone, type MatchFinder, paintRuns, type Run } from '../../commands/logs/line-style.ts'
import type { Colors } from '../../output/colors.ts'
import { zoneName } from '../../output/time.ts'
import { clamp } from '../page.ts'
import type { Size } from '../terminal/screen.ts'
import { cutRuns, dayAndZone, dayBreakAt, screenRuns, topLine, wrapRuns } from './log-rows.ts'
import type { LogWindow } from './log-window.ts'
import { timeAt, type WindowLine } from './window-line.ts'

export const sidewaysStep = 20
const roomForDate = 60

/** Which of a window's lines are on the screen, and how they are laid out. */
export class LogBody {
  /** The rows of the last screenful. */
  height = 1
  /** The date and zone of its first line. Where they change, a row says so. */
  heading = ''
  readonly #window: LogWindow
  readonly #colors: Colors
  readonly #zone = localZone()
  #isWrapped = false
  #column = 0
  #top: WindowLine | undefined

  constructor(window: LogWindow, colors: Colors) {
    this.#window = window
    this.#colors = colors
  }

  shift(by: number): void {
    const longest = this.#window.lines.reduce((most, { text }) => Math.max(most, text.length), 0)
    this.#isWrapped = false
    this.#column = clamp(this.#column + by, 0, longest - sidewaysStep)
  }

  toggleWrap(): void {
    this.#isWrapped = !this.#isWrapped
    this.#column = 0
  }

  rows({ width, height }: Size, findMatches: MatchFinder): string[] {
    const colors = this.#colors
    const { lines, index, isFollowing } = this.#window
    this.height = height
    const laidOut = new Map<number, string[]>()
    const rowsOf = (at: number): string[] => {
      const rows =
        laidOut.get(at) ??
        this.#paint(screenRuns(lines[at]?.text ?? '', this.#zone, findMatches), width - 1)
      laidOut.set(at, rows)
      return rows
    }
    const kept = this.#top ? lines.indexOf(this.#top) : -1
    const isNearby = kept >= 0 && index >= kept - height && index <= kept + 2 * height
    const wanted = isNearby ? kept : Math.max(0, index - Math.floor(height / 2))
    const place = { top: wanted, selected: Math.max(0, index), count: lines.length }
    const heightOf = (at: number): number =>
      (this.#isWrapped ? rowsOf(at).length : 1) + (dayBreakAt(lines, at) ? 1 : 0)
    const top = topLine(place, height, heightOf)
    this.#top = lines[top]

    const rows: string[] = []
    let firstTime: Date | undefined
    for (let at = top; at < lines.length && rows.length < height; at += 1) {
      firstTime ??= timeAt(lines, at)
      const dayBreak = dayBreakAt(lines, at)
      if (dayBreak) rows.push(colors.dim(` ── ${dayBreak} ──`))
      const isSelected = at === index && !isFollowing
      for (const row of rowsOf(at)) rows.push(isSelected ? colors.inverse(`›${row}`) : ` ${row}`)
    }
    this.heading = firstTime ? (width < roomForDate ? zoneName : dayAndZone)(firstTime) : ''
    return rows.slice(0, height)
  }

  #paint(runs: Run[], width: number): string[] {
    const rows = this.#isWrapped
      ? wrapRuns(runs, width, this.height)
      : [cutRuns(runs, this.#column, width)]
    return rows.map((row) => paintRuns(row, this.#colors))
  }
}

import { messageOf } from '@velin/sdk'
import { paintNotices } from '../lines.tsx'
import type { Host, Notice } from '../page.ts'
import type { Size } from '../terminal/screen.ts'
import type { CountRequest } from './file-counts.ts'
import { type Counted, Histogram } from './histogram.ts'
import { type Bar, drawHistogram, histogramHeight } from './histogram-rows.ts'
import type { Direction } from './neighbours.ts'

/** What the histogram is to show. */
interface Subject extends CountRequest {
  /** The time of the selected line. */
  here: Date
  /** Another number whenever the file may have grown. */
  version: number
  /** Another number whenever a file was truncated or replaced. */
  generation: number
}

function whyNoBars({ failure, share }: Counted): Notice {
  if (failure) return { text: `No histogram: ${messageOf(failure)}`, tone: 'warning' }
  if (share === undefined) return { text: 'No matching line has a time.', tone: 'muted' }
  return { text: `Counting… ${Math.floor(share * 100)}%`, tone: 'muted' }
}

/** The rows above the lines. Nothing is counted while they are not on the screen. */
export class HistogramStrip {
  readonly #host: Host
  readonly #histogram: Histogram
  /** Until it is asked for or hidden, it is shown where the server can count. */
  #isWanted: boolean | undefined
  #isCheap = false
  #generation = 0
  #bars: Bar[] = []
  #hasRoom = true

  constructor(host: Host) {
    this.#host = host
    this.#histogram = new Histogram(host)
  }

  /** An older server would have to send the whole file for each count. */
  async askServer(): Promise<void> {
    this.#isCheap = await this.#host.client.supports('logStats.count')
    this.#host.changed()
  }

  get #isShown(): boolean {
    return this.#isWanted ?? this.#isCheap
  }

  toggle(): void {
    if (this.#hasRoom) this.#isWanted = !this.#isShown
    else this.#host.flash({ text: 'No room for the histogram.', tone: 'warning' })
  }

  stop(): void {
    this.#histogram.stop()
  }

  rows(subject: Subject | undefined, page: Size): string[] {
    const { colors } = this.#host
    const size = { width: page.width, height: histogramHeight(page) }
    this.#hasRoom = size.height > 0
    this.#bars = []
    if (!subject || !this.#isShown || !this.#hasRoom) {
      this.stop()
      return []
    }
    const { file, filter, here, version, generation } = subject
    if (generation !== this.#generation) this.#histogram.forget()
    this.#generation = generation
    const counted = this.#histogram.of({ file, filter }, version)
    if (counted.counts && !counted.failure) {
      const { rows, bars } = drawHistogram(counted.counts, here, size, colors)
      this.#bars = bars
      return rows
    }
    const notice = whyNoBars(counted)
    // The lines stay where they are when the bars come.
    const blank = Array.from({ length: size.height - 1 }, () => '')
    return [...blank, ` ${paintNotices([notice], size.width - 1, colors)}`]
  }

  /** The start of the nearest bar that has lines, on one side of a time. If there is none, it says so. */
  barBeside(time: Date | undefined, direction: Direction): Date | undefined {
    const at = time?.getTime() ?? Number.NaN
    const filled = this.#bars.filter(({ count }) => count > 0)
    const bar =
      direction === 'older'
        ? filled.findLast(({ end }) => end <= at)
        : filled.find(({ start }) => start > at)
    if (bar) return new Date(bar.start)
    const text = this.#bars.length > 0 ? `This file has no ${direction} bar.` : 'No bars are shown.'
    this.#host.flash({ text, tone: 'warning' })
    return undefined
  }
}

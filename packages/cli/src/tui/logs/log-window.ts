import {
  describeLogChange,
  followLog,
  type LogEvent,
  type LogFilter,
  type LogLine,
  readLog,
} from '@velin/sdk'
import { logSeries } from '@velin/sdk/internal'
import { clamp, type Host } from '../page.ts'

export interface WindowLine extends LogLine {
  file: string
  /** Its file has since been truncated or replaced, so its offset means nothing. */
  isGone?: boolean
}

/** A place between two lines. Without an offset it is the end of the file. */
interface Place {
  file: string
  offset?: number
}

export type Direction = 'older' | 'newer'

const mostLines = 3000
const longestLine = 4000
const pageLines = 300
/** More is read when the selection comes this near to an end of the window. */
const margin = 100

function windowLines(file: string, lines: LogLine[]): WindowLine[] {
  // A slice alone would keep the whole of a long line alive.
  const cut = (text: string): string => [...text.slice(0, longestLine), '…'].join('')
  return lines.map(({ offset, text }) => ({
    file,
    offset,
    text: text.length > longestLine ? cut(text) : text,
  }))
}

const isSameLine = (a: WindowLine | undefined, b: WindowLine | undefined): boolean =>
  a?.file === b?.file && a?.offset === b?.offset && !a?.isGone && !b?.isGone

function placeOf(line: WindowLine | undefined): Place | undefined {
  return line && !line.isGone ? { file: line.file, offset: line.offset } : undefined
}

/**
 * A few thousand lines of a log of any size. It follows the end, or is paused and moved through
 * the log, and on into the files that were rotated before and after it.
 */
export class LogWindow {
  lines: WindowLine[] = []
  selected: WindowLine | undefined
  isFollowing = true
  /** The file that is followed. */
  file: string | undefined
  /** How many lines have come since it was paused. */
  unseen = 0
  /** While it reads: how far it has got, from 0 to 1. */
  progress: number | undefined
  failure: unknown
  readonly #host: Host
  readonly #changed: () => void
  #filter: LogFilter = {}
  #edges: Record<Direction, Place | undefined> = { older: undefined, newer: undefined }
  #work = new AbortController()
  #queue = Promise.resolve()
  #jumps = 0

  constructor(host: Host, changed: () => void) {
    this.#host = host
    this.#changed = changed
  }

  get index(): number {
    return this.selected ? this.lines.indexOf(this.selected) : -1
  }

  /** Starts again at the end of the log, or paused at a line. */
  restart(filter: LogFilter = this.#filter, at?: WindowLine): void {
    this.close()
    this.#work = new AbortController()
    this.#filter = filter
    this.isFollowing = !at
    this.failure = undefined
    this.unseen = 0
    this.#enqueueJump(async (signal) => {
      const query = { ...filter, file: this.file, count: at ? 0 : pageLines, finishedOnly: true }
      const page = await readLog(this.#host.client, query, this.#options(signal))
      signal.throwIfAborted()
      this.file = page.file
      if (at) await this.#centreOn(at, signal)
      else {
        this.lines = windowLines(page.file, page.lines)
        this.selected = this.lines.at(-1)
        this.#edges = {
          older: { file: page.file, offset: page.start },
          newer: placeOf(this.selected),
        }
      }
      this.#follow(page.cursor, signal).catch((error) => this.#fail(error, signal))
    })
  }

  close(): void {
    this.#work.abort()
  }

  pause(): void {
    this.isFollowing = false
  }

  /** It acts at once, unless a jump that was asked for earlier has yet to arrive. */
  move(by: number): void {
    if (by > 0 && this.isFollowing) return
    this.pause()
    const step = (): void => {
      this.selected = this.lines[clamp(this.index + by, 0, this.lines.length - 1)]
    }
    if (this.#jumps > 0) this.#enqueueJump(async () => step())
    else {
      step()
      this.#enqueue((signal) => this.#fill(signal))
    }
  }

  toTopOfFile(): void {
    this.pause()
    this.#enqueueJump(async (signal) => {
      const file = this.selected?.file ?? this.file
      if (file) await this.#centreOn({ file, offset: 0, text: '' }, signal)
    })
  }

  /** Selects the nearest line that passes a filter, anywhere in the log. */
  jump(direction: Direction, filter: LogFilter): void {
    const wasFollowing = this.isFollowing
    this.pause()
    this.#enqueueJump(async (signal) => {
      const from = this.selected
      let found: WindowLine | undefined
      for (let place = placeOf(from); place && !found; ) {
        const { lines, next } = await this.#read(place, direction, { ...filter, count: 2 }, signal)
        const others = lines.filter((line) => !isSameLine(line, from))
        found = others.at(direction === 'older' ? -1 : 0)
        place = next
      }
      if (!found) {
        const hint = wasFollowing && direction === 'newer' ? ' N goes to older ones.' : ''
        return this.#host.flash({ text: `There is no ${direction} match.${hint}`, tone: 'warning' })
      }
      this.selected = this.lines.find((line) => isSameLine(line, found)) ?? from
      if (this.selected === from) await this.#centreOn(found, signal)
    })
  }

  #options(signal: AbortSignal) {
    const onProgress = (share: number): void => {
      this.progress = share
      this.#changed()
    }
    this.progress = 0
    return { signal, onProgress }
  }

  /** Reads run one after another, so quick keys act in the order in which they were pressed. */
  #enqueue(task: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.#work
    this.#queue = this.#queue.then(async () => {
      if (signal.aborted) return
      await task(signal).catch((error) => this.#fail(error, signal))
      this.progress = undefined
      this.#changed()
    })
  }

  /** A task that moves the selection, after which the window is filled around it. */
  #enqueueJump(task: (signal: AbortSignal) => Promise<void>): void {
    this.#jumps += 1
    this.#enqueue(task)
    this.#queue = this.#queue.then(() => {
      this.#jumps -= 1
    })
    this.#enqueue((signal) => this.#fill(signal))
  }

  #fail(error: unknown, signal: AbortSignal): void {
    if (signal.aborted) return
    this.failure = error
    this.#host.report(error)
  }

  /** One page from a place, and where the next begins, which may be in a neighbouring file. */
  async #read(
    { file, offset }: Place,
    direction: Direction,
    query: LogFilter & { count: number },
    signal: AbortSignal,
  ): Promise<{ lines: WindowLine[]; next: Place | undefined }> {
    const { client } = this.#host
    const isOlder = direction === 'older'
    const from = isOlder ? { before: offset } : { after: offset ?? 0 }
    const asked = { ...query, ...from, file, finishedOnly: true }
    const page = await readLog(client, asked, this.#options(signal))
    const lines = windowLines(file, page.lines)
    let next: Place | undefined = { file, offset: isOlder ? page.start : page.end }
    if (lines.length < query.count) {
      const names = (await client.logs.list({}, { signal })).map(({ name }) => name)
      const series = logSeries(file, names)
      const neighbour = series[series.indexOf(file) + (isOlder ? -1 : 1)]
      next = neighbour === undefined ? undefined : { file: neighbour }
    }
    signal.throwIfAborted()
    return { lines, next }
  }

  async #centreOn(line: WindowLine, signal: AbortSignal): Promise<void> {
    const query = { ...this.#filter, count: pageLines }
    const newer = await this.#read(line, 'newer', query, signal)
    const older = await this.#read(line, 'older', query, signal)
    this.lines = [...older.lines, ...newer.lines]
    this.#edges = { older: older.next, newer: newer.next }
    this.selected = newer.lines[0] ?? older.lines.at(-1)
  }

  #neededDirection(): Direction | undefined {
    const { index, lines } = this
    if (this.#edges.older && index < margin) return 'older'
    const isNearEnd = lines.length - index <= margin
    return this.#edges.newer && !this.isFollowing && isNearEnd ? 'newer' : undefined
  }

  /** Reads on until the selection is far from both ends of the window, or the log has no more. */
  async #fill(signal: AbortSignal): Promise<void> {
    for (let way = this.#neededDirection(); way; way = this.#neededDirection()) {
      const place = this.#edges[way]
      if (!place) return
      const query = { ...this.#filter, count: pageLines }
      const { lines, next } = await this.#read(place, way, query, signal)
      if (this.#edges[way] !== place) continue
      this.#edges[way] = next
      this.#add(way, lines)
      this.#changed()
    }
  }

  #add(direction: Direction, lines: WindowLine[]): void {
    const isOlder = direction === 'older'
    const fresh = !isOlder && isSameLine(lines[0], this.lines.at(-1)) ? lines.slice(1) : lines
    const all = isOlder ? fresh.concat(this.lines) : this.lines.concat(fresh)
    this.lines = isOlder ? all.slice(0, mostLines) : all.slice(-mostLines)
    if (all.length > mostLines && isOlder) this.#edges.newer = placeOf(this.lines.at(-1))
    if (all.length > mostLines && !isOlder) this.#edges.older = placeOf(this.lines[0])
    if (this.isFollowing) this.#edges.newer = placeOf(this.lines.at(-1))
    if (this.isFollowing || this.index < 0) this.selected = this.lines.at(-1)
  }

  async #follow(cursor: string, signal: AbortSignal): Promise<void> {
    for await (const event of followLog(
      this.#host.client,
      { ...this.#filter, cursor },
      { signal },
    )) {
      if (signal.aborted) return
      this.#take(event)
      this.#changed()
    }
  }

  #take(event: LogEvent): void {
    if (event.type === 'disconnected') this.#host.report(event.error)
    else if (event.type === 'changed') {
      if (event.change !== 'rotated') this.#forgetOffsetsIn(this.file)
      this.file = event.file
      this.#host.flash({ text: describeLogChange(event), tone: 'warning' })
    } else if (event.type === 'lines') {
      const lines = windowLines(event.file, event.lines)
      if (this.isFollowing) this.#add('newer', lines)
      else {
        this.unseen += lines.length
        this.#edges.newer ??= placeOf(lines[0])
      }
    }
  }

  #forgetOffsetsIn(file: string | undefined): void {
    for (const line of this.lines) line.isGone ||= line.file === file
    if (this.#edges.older?.file === file) this.#edges.older = undefined
    if (this.#edges.newer?.file === file) this.#edges.newer = undefined
  }
}

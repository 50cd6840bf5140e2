import { describeLogChange, followLog, type LogEvent, type LogFilter, readLog } from '@velin/sdk'
import { findLogTime } from '@velin/sdk/internal'
import { clamp, type Host } from '../page.ts'
import { type Direction, lastOfSeries, neighbourOf } from './neighbours.ts'
import {
  isSameLine,
  type Position,
  positionOf,
  type WindowLine,
  windowLines,
} from './window-line.ts'

const mostLines = 3000
const pageLines = 300
/** More is read when the selection comes this near to an end of the window. */
const margin = 100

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
  /** The time that it was sent to, and the line that it found for it. */
  sought: { time: Date; found?: WindowLine | undefined; isDone?: boolean } | undefined
  /** Rises whenever the log may have grown. */
  version = 0
  /** Rises whenever a file has been truncated or replaced. */
  generation = 0
  readonly #host: Host
  readonly #changed: () => void
  #filter: LogFilter = {}
  #edges: Record<Direction, Position | undefined> = { older: undefined, newer: undefined }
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

  /** Starts again at the end of the log, or paused at a line or a time. */
  restart(filter: LogFilter = this.#filter, at?: WindowLine | Date): void {
    this.close()
    this.#work = new AbortController()
    this.#filter = filter
    this.isFollowing = !at
    this.failure = undefined
    this.unseen = 0
    this.version += 1
    this.sought = at instanceof Date ? { time: at } : undefined
    this.#enqueueJump(async (signal) => {
      const query = { ...filter, file: this.file, count: at ? 0 : pageLines, finishedOnly: true }
      const page = await readLog(this.#host.client, query, this.#options(signal))
      signal.throwIfAborted()
      this.file = page.file
      if (at instanceof Date) await this.#seek(at, page.file, signal)
      else if (at) await this.#centreOn(at, signal)
      else {
        this.lines = windowLines(page.file, page.lines)
        this.selected = this.lines.at(-1)
        this.#edges = {
          older: { file: page.file, offset: page.start },
          newer: positionOf(this.selected),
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
      if (file) await this.#centreOn({ file, offset: 0 }, signal)
    })
  }

  /** Selects the nearest line that passes a filter, anywhere in the log. */
  jump(direction: Direction, filter: LogFilter): void {
    const wasFollowing = this.isFollowing
    this.pause()
    this.#enqueueJump(async (signal) => {
      const from = this.selected
      let found: WindowLine | undefined
      for (let place = positionOf(from); place && !found; ) {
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
    { file, offset }: Position,
    direction: Direction,
    query: LogFilter & { count: number },
    signal: AbortSignal,
  ): Promise<{ lines: WindowLine[]; next: Position | undefined }> {
    const { client } = this.#host
    const isOlder = direction === 'older'
    const from = isOlder ? { before: offset } : { after: offset ?? 0 }
    const asked = { ...query, ...from, file, finishedOnly: true }
    const page = await readLog(client, asked, this.#options(signal))
    const lines = windowLines(file, page.lines)
    let next: Position | undefined = { file, offset: isOlder ? page.start : page.end }
    if (lines.length < query.count) {
      const last = this.file ?? file
      const neighbour = await neighbourOf(client, { file, last }, direction, { signal })
      next = neighbour === undefined ? undefined : { file: neighbour }
    }
    signal.throwIfAborted()
    return { lines, next }
  }

  async #seek(time: Date, followed: string, signal: AbortSignal): Promise<void> {
    const { client } = this.#host
    const file = await lastOfSeries(client, followed, { signal })
    const found = await findLogTime(client, { ...this.#filter, file, at: time }, { signal })
    signal.throwIfAborted()
    // With no line to go to, it shows whatever comes later, or has no time.
    await this.#centreOn(found ? { ...found.line, file: found.file } : { file, offset: 0 }, signal)
    this.sought = { time, found: found && this.selected, isDone: true }
    this.isFollowing ||= this.lines.length === 0
  }

  async #centreOn(line: Position, signal: AbortSignal): Promise<void> {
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
    if (all.length > mostLines && isOlder) this.#edges.newer = positionOf(this.lines.at(-1))
    if (all.length > mostLines && !isOlder) this.#edges.older = positionOf(this.lines[0])
    if (this.isFollowing) this.#edges.newer = positionOf(this.lines.at(-1))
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
    this.version += 1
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
        this.#edges.newer ??= positionOf(lines[0])
      }
    }
  }

  /** The files that it is renamed to, such as `app.log.1`, have other lines now too. */
  #forgetOffsetsIn(file: string | undefined): void {
    const isChanged = (place?: Position): boolean => Boolean(file && place?.file.startsWith(file))
    this.generation += 1
    for (const line of this.lines) line.isGone ||= isChanged(line)
    if (isChanged(this.#edges.older)) this.#edges.older = undefined
    if (isChanged(this.#edges.newer)) this.#edges.newer = undefined
  }
}

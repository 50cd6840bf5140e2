import { type DeviceVariable, splitVariableName, type TrendSeries } from '@velin/sdk'
import { type Comparison, comparisons } from '@velin/sdk/internal'
import type { ReactElement } from 'react'
import { periodText } from '../../commands/trend/earlier.ts'
import { leftOutTexts } from '../../commands/trend/marks.ts'
import { valueNow } from '../../commands/value/columns.ts'
import { drawChart } from '../../output/chart.ts'
import { type Slice, sliceAt } from '../../output/slices.ts'
import { formatDuration } from '../../output/text.ts'
import { formatTime } from '../../output/time.ts'
import { askTime } from '../ask-time.ts'
import { Lines, Message, paintNotices } from '../lines.tsx'
import type { Binding, Host, Notice, Page } from '../page.ts'
import type { Places } from '../place.ts'
import { Reading } from '../reading.ts'
import type { Size } from '../terminal/screen.ts'
import { markRows, marksIn } from './mark-rows.ts'
import { noTrend } from './no-trend.ts'
import { readSettings, readTrend, type Trend } from './read-trend.ts'
import { earlierReadout, extentText, limitsOf, placedLine, readoutOf } from './readout.ts'
import { Viewport } from './viewport.ts'

/** A long range moves little, and costs the server much. */
const columnsPerRead = 2000
const shortestRefresh = 5000

/** The chart of one variable. */
export class TrendPage implements Page {
  readonly #host: Host
  readonly #place: Places['trend']
  readonly #viewport: Viewport
  readonly #trend: Reading<Trend>
  readonly #settings: Reading<DeviceVariable | undefined>
  #slices: Slice[] = []
  #reachesLimits = true
  #comparison: Comparison | undefined
  #isInFront = false

  constructor(host: Host, place: Places['trend']) {
    const client = host.client.forProject(place.project.id)
    const viewport = new Viewport(() => Math.ceil(host.client.clock.now()))
    this.#host = host
    this.#place = place
    this.#viewport = viewport
    if (place.around) viewport.goTo(place.around.getTime())
    this.#settings = new Reading(host, (signal) => readSettings(client, place.variable, signal))
    this.#trend = new Reading(host, async (signal) => {
      const read = () =>
        readTrend(client, place.variable, { range: viewport.range, by: this.#comparison }, signal)
      const trend = await read()
      if (this.#trend.value || !trend.series) return trend
      viewport.suit(trend.series.period)
      return viewport.span === trend.range.to - trend.range.from ? trend : read()
    })
  }

  get refreshEvery(): number {
    return Math.max(shortestRefresh, this.#viewport.span / columnsPerRead)
  }

  title(): string {
    return this.#place.variable
  }

  status(): Notice[] {
    const { span, isFollowing } = this.#viewport
    if (this.#trend.failure && this.#trend.value) return [{ text: 'NOT LIVE', tone: 'warning' }]
    if (!this.#trend.value?.series) return []
    const length = formatDuration(span)
    const end = formatTime(new Date(this.#viewport.range.to))
    return [{ text: isFollowing ? `last ${length}` : `${length} until ${end}`, tone: 'muted' }]
  }

  footnote(): Notice | undefined {
    const { value: trend, failure } = this.#trend
    const { cursor } = this.#viewport
    if (!trend?.series) return undefined
    if (failure) return failure
    const { series, range, earlier, marks } = trend
    if (cursor !== undefined && cursor >= range.from) {
      const [at, columns] = [Math.min(cursor, range.to), this.#slices.length]
      const own = readoutOf(this.#slices[sliceAt(at, range, columns)], cursor, series.unit)
      return earlier
        ? { ...own, text: `${own.text} · ${earlierReadout(earlier, at, range, columns)}` }
        : own
    }
    const [leftOut] = marks ? leftOutTexts(marks) : []
    if (leftOut) return { text: leftOut, tone: 'warning' }
    const extent = extentText(series)
    if (!extent)
      return { text: 'Nothing was recorded in this time. - shows more.', tone: 'warning' }
    const last = new Date(series.times.at(-1) ?? 0)
    if (!series.stopped) return { text: `In this time: ${extent}`, tone: 'muted' }
    return { text: `${extent}. No sample after ${formatTime(last)}.`, tone: 'warning' }
  }

  show(): void {
    this.#trend.refresh()
    // Its limits may have been changed while it was behind, as by an undo.
    if (!this.#isInFront || this.#settings.failure) this.#settings.refresh()
    this.#isInFront = true
  }

  hide(): void {
    this.#isInFront = false
  }

  close(): void {
    this.#trend.stop()
    this.#settings.stop()
  }

  bindings(): Binding[] {
    const { project, variable } = this.#place
    const device = splitVariableName(variable).module
    const { cursor, isFollowing, range } = this.#viewport
    const seen = cursor ?? (isFollowing ? undefined : (range.from + range.to) / 2)
    const around = seen === undefined ? undefined : new Date(seen)
    return [
      ...(this.#trend.value?.series ? this.#moves() : []),
      {
        keys: ['t'],
        hint: 'timeline',
        help: 'What happened to its device, around the cursor',
        run: () => this.#host.go({ kind: 'timeline', project, device, around }),
      },
      {
        keys: ['v'],
        help: "Its device's values",
        run: () => this.#host.go({ kind: 'values', project, device }),
      },
      {
        keys: ['H'],
        help: 'Who changed its settings',
        run: () => this.#host.go({ kind: 'history', project, variable }),
      },
      {
        keys: ['r'],
        help: 'Read again',
        run: () => void Promise.all([this.#trend.restart(), this.#settings.restart()]),
      },
    ]
  }

  draw({ width, height }: Size): ReactElement {
    const { colors } = this.#host
    const trend = this.#trend.value
    if (!trend?.series) {
      const notice = trend ? noTrend(this.#place, trend.present) : this.#trend.placeholder
      return <Message {...{ notice, width, colors }} />
    }
    const { series, range, earlier } = trend
    const cursor = this.#viewport.cursor && Math.min(this.#viewport.cursor, range.to)
    const marks = marksIn(trend.marks)
    const { lines, slices } = drawChart(
      {
        line: series,
        earlier: earlier && placedLine(earlier),
        rowsBelow: (columns) => markRows(marks, range, { columns, colors, cursor }),
        range,
        isStepped: this.#settings.value?.type === 'BOOL',
        limits: limitsOf(this.#settings.value),
        reachesLimits: this.#reachesLimits,
        cursor,
      },
      { width, height: height - 1, colors },
    )
    this.#slices = slices
    const heading = paintNotices(this.#heading(trend, series), width - 1, colors)
    return <Lines lines={[` ${heading}`, ...lines]} />
  }

  #heading({ present, earlier }: Trend, { unit, description }: TrendSeries): Notice[] {
    const { value: settings, failure } = this.#settings
    const limits = limitsOf(settings).map(({ label }) => label)
    const notices: (Notice | false | undefined)[] = [
      present && {
        text: `${this.#trend.failure ? 'Last read' : 'Now'} ${valueNow(present, unit)}`,
        tone: present.quality === 'good' ? undefined : 'warning',
      },
      earlier && {
        text: `Dotted: ${periodText(earlier)}${earlier.trends[0]?.times.length ? '' : ', with no sample'}`,
      },
      limits.length > 0 && { text: `Limits ${limits.join(' ')}`, tone: 'warning' },
      !settings && this.#settings.isLoading && { text: 'Limits …', tone: 'muted' },
      failure && { text: `Its limits could not be read: ${failure.text}`, tone: 'bad' },
      settings && !settings.trend && { text: 'No longer recorded', tone: 'warning' },
      { text: description, tone: 'muted' },
    ]
    return notices.filter((notice) => typeof notice === 'object')
  }

  #moves(): Binding[] {
    const viewport = this.#viewport
    const reading = (move: (key: string) => void) => (key: string) => {
      move(key)
      void this.#trend.restart()
    }
    return [
      {
        keys: ['left', 'right', 'h', 'l'],
        label: '← →',
        hint: 'cursor',
        help: 'Move the cursor, and on past the edge',
        run: (key) => {
          const by = key === 'left' || key === 'h' ? -1 : 1
          if (viewport.step(by, Math.max(1, this.#slices.length))) void this.#trend.restart()
        },
      },
      {
        keys: ['+', '=', '-', 'up', 'down'],
        label: '+ -',
        hint: 'zoom',
        help: 'Zoom in, out, from 10 minutes to a year',
        run: reading((key) => viewport.zoom(key === '-' || key === 'down' ? 1 : -1)),
      },
      {
        keys: ['<', '>', 'pageup', 'pagedown'],
        label: '< >',
        hint: 'pan',
        help: 'Earlier, later (also PgUp, PgDn)',
        run: reading((key) => viewport.pan(key === '<' || key === 'pageup' ? -0.5 : 0.5)),
      },
      {
        keys: ['c'],
        help: 'Compare with the period before, a day, a week or a year earlier, or none',
        run: reading(() => {
          const at = this.#comparison ? comparisons.indexOf(this.#comparison) : -1
          this.#comparison = comparisons[at + 1]
        }),
      },
      {
        keys: ['[', ']'],
        label: '[ ]',
        help: 'Move the cursor to the mark before, or after: an alarm or a change',
        run: (key) => this.#toMark(key === '['),
      },
      { keys: ['@'], help: 'Go to a time', run: () => void this.#askTime() },
      { keys: ['G', 'end'], help: 'Follow the present', run: reading(() => viewport.follow()) },
      {
        keys: ['f'],
        help: 'Fit the axis to the values alone, or to the limits too',
        run: () => {
          this.#reachesLimits = !this.#reachesLimits
        },
      },
    ]
  }

  #toMark(isBack: boolean): void {
    const { cursor = isBack ? Infinity : -Infinity } = this.#viewport
    const times = marksIn(this.#trend.value?.marks).map(({ time }) => time)
    const next = isBack
      ? times.findLast((time) => time < cursor)
      : times.find((time) => time > cursor)
    this.#viewport.cursor = next ?? this.#viewport.cursor
  }

  async #askTime(): Promise<void> {
    const time = await askTime(this.#host)
    if (!time) return
    this.#viewport.goTo(time.getTime())
    await this.#trend.restart()
  }
}

import { splitVariableName, type WatchedValues } from '@velin/sdk'
import type { ReactElement } from 'react'
import { qualityTones } from '../../commands/value/columns.ts'
import { cellText } from '../../output/columns.ts'
import { gap, widthOf } from '../../output/fit.ts'
import { formatDuration } from '../../output/text.ts'
import { briefTime } from '../brief-time.ts'
import { Following, retryInterval } from '../following.ts'
import { type Binding, clamp, type Host, type Notice } from '../page.ts'
import { AroundList } from '../pages/around-list.ts'
import { rowsInReach } from '../pages/in-reach.ts'
import type { ListColumn } from '../pages/list-model.ts'
import { ListPage, onEnter, type RowAction } from '../pages/list-page.tsx'
import type { ProjectRef } from '../place.ts'
import { Reading } from '../reading.ts'
import type { Size } from '../terminal/screen.ts'
import { extentText } from '../trend/readout.ts'
import { RecentTrends, recentSpan } from './recent-trends.ts'
import { rowsOf, type ValueChoice, type ValueRow, ValueSource } from './value-source.ts'

const sparkWidths = { least: 8, most: 60 }
const widthForSparklines = 50
const recent = formatDuration(recentSpan)

const deviceOf = ({ variable }: ValueRow): string => splitVariableName(variable).module

function actionsFor(host: Host, project: ProjectRef): RowAction<ValueRow>[] {
  return [
    onEnter('chart', 'Its trend', ({ variable }) => host.go({ kind: 'trend', project, variable })),
    {
      keys: ['t'],
      hint: 'timeline',
      help: 'What happened to its device',
      run: (row) => host.go({ kind: 'timeline', project, device: deviceOf(row) }),
    },
    {
      keys: ['H'],
      help: 'Who changed its settings',
      run: ({ variable }) => host.go({ kind: 'history', project, variable }),
    },
  ]
}

/** Live values, each with a sparkline of its recent past. */
export class ValueList extends AroundList<ValueRow> {
  protected readonly list: ListPage<ValueRow>
  readonly #trends: RecentTrends
  readonly #sparklines: Reading<void>
  readonly #following: Following<WatchedValues>
  readonly #plainColumns: ListColumn<ValueRow>[]
  #sparkWidth = sparkWidths.least

  constructor(host: Host, project: ProjectRef, choice: ValueChoice, bindings: Binding[]) {
    super()
    const client = host.client.forProject(project.id)
    const { device, pattern } = choice
    const tone = ({ quality }: ValueRow) => qualityTones[quality]
    this.#trends = new RecentTrends(client)
    this.#sparklines = new Reading(host, (signal) => this.#trends.read(this.#due(), signal))
    const source = new ValueSource(client, choice)
    this.#following = new Following(
      (signal) => source.follow(signal),
      (watched) => {
        this.list.model.setRows(rowsOf(watched))
        if (source.refusal) this.list.show()
        host.changed()
      },
    )
    this.#plainColumns = [
      {
        header: 'Variable',
        value: ({ variable }) => (device ? variable.slice(variable.indexOf('.') + 1) : variable),
      },
      { header: 'Value', value: (row) => row.value, tone, align: 'right', isTicking: true },
      { header: 'Unit', value: (row) => row.unit },
      { header: 'Quality', value: (row) => row.quality, tone },
    ]
    const columns: ListColumn<ValueRow>[] = [
      ...this.#plainColumns,
      {
        header: `Last ${recent}`,
        value: (row) => this.#trends.sparkline(row.variable, this.#sparkWidth),
        tone: (row) => (this.#trends.of(row.variable)?.series ? undefined : 'muted'),
        isTicking: true,
      },
    ]
    this.list = new ListPage<ValueRow>(host, {
      title: pattern ?? (device ? `Values of ${device}` : `Values of ${project.name}`),
      columns,
      columnsAt: (width) => (width < widthForSparklines ? this.#plainColumns : columns),
      keyOf: ({ variable }) => variable,
      load: async () => rowsOf(await this.#following.read()),
      empty: pattern
        ? `No variable of ${project.name} matches ${pattern}.`
        : 'It has no variables.',
      refreshEvery: retryInterval,
      hide: () => this.#stop(),
      close: () => this.#stop(),
      actions: actionsFor(host, project),
      bindings: () => bindings,
      status: () => this.#counts(),
      footnote: (row) => this.#sparklines.failure ?? (row && this.#describe(host, row)),
    })
  }

  override show(): void {
    this.#sparklines.failure = undefined
    super.show()
  }

  draw(size: Size): ReactElement {
    const { widest } = this.list.model
    const taken = this.#plainColumns.map(({ header, value }) =>
      Math.max(header.length + 1, ...widest.map((row) => widthOf(cellText(value(row), true)))),
    )
    const room = taken.reduce((left, width) => left - width - gap, size.width - gap - 1)
    this.#sparkWidth = clamp(room, sparkWidths.least, sparkWidths.most)
    const drawn = this.list.draw(size)
    // Only drawing tells which rows are on the screen.
    if (!this.#sparklines.failure && this.#due().length > 0) this.#sparklines.refresh()
    return drawn
  }

  #stop(): void {
    this.#following.stop()
    this.#sparklines.stop()
  }

  #due(): string[] {
    return this.#trends.due(rowsInReach(this.list.model).map(({ variable }) => variable))
  }

  #counts(): Notice[] {
    if (this.#following.isBroken) return [{ text: 'NOT LIVE', tone: 'warning' }]
    return (['bad', 'stale', 'unknown'] as const).flatMap((quality) => {
      const { length } = this.list.model.all.filter((row) => row.quality === quality)
      return length > 0 ? { text: `${length} ${quality}`, tone: qualityTones[quality] } : []
    })
  }

  #describe(host: Host, { variable, arrivedAt, quality }: ValueRow): Notice {
    const series = this.#trends.of(variable)?.series
    const extent = series && extentText(series)
    const parts = [
      arrivedAt ? `Read ${briefTime(host, arrivedAt)}` : 'Never read',
      extent && `recorded ${extent} in ${recent}`,
      series?.description,
    ]
    const tone = quality === 'good' ? 'muted' : qualityTones[quality]
    return { text: parts.filter(Boolean).join(' · '), tone }
  }
}

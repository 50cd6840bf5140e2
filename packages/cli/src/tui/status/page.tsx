import { type Overview, type ProjectOverview, readOverview } from '@velin/sdk'
import { Box } from 'ink'
import type { ReactElement } from 'react'
import { paint } from '../../output/colors.ts'
import { fit } from '../../output/fit.ts'
import { visible } from '../../output/text.ts'
import { formatClock } from '../../output/time.ts'
import { wrapText } from '../../output/wrap.ts'
import { statusColumns } from '../../status/columns.ts'
import { detailsOf, headlineOf, serverLines } from '../../status/wording.ts'
import { Lines } from '../lines.tsx'
import type { Binding, Host, Notice, Page } from '../page.ts'
import { ListPage, onEnter } from '../pages/list-page.tsx'
import { TextPage } from '../pages/text-page.tsx'
import { projectLeads } from '../project-leads.ts'
import { listProjects } from '../projects.ts'
import type { Size } from '../terminal/screen.ts'
import { gravestOf } from './summary.ts'

/** Milliseconds between readings: in front, and behind another view, for the sake of the tabs. */
const intervals = { front: 2000, behind: 10_000 }
/** Milliseconds after which a reading no longer tells how things are. */
const longestTrusted = 30_000
const labelWidth = 9
/** The rows for the selected project, where there is no room for those of all. */
const detailRows = 8

/** How all projects stand and the server, as `velin status` shows it. */
export class StatusPage implements Page {
  readonly refreshEvery = intervals.front
  readonly #host: Host
  readonly #list: ListPage<ProjectOverview>
  readonly #timer: NodeJS.Timeout
  #latest: { overview: Overview; at: number } | undefined
  #hasFailed = false

  constructor(host: Host) {
    this.#host = host
    const open = (project: ProjectOverview): void => host.go(gravestOf(project))
    this.#list = new ListPage<ProjectOverview>(host, {
      title: 'Status',
      columns: statusColumns(Infinity),
      columnsAt: statusColumns,
      keyOf: ({ id }) => id,
      load: (signal) => this.#read(signal),
      empty: 'Add a project with: velin project add NAME',
      actions: [
        onEnter('open', 'What needs a person: its alarms, or else its devices or messages', open),
        ...projectLeads(host, (project: ProjectOverview) => project),
        { keys: ['d'], help: 'All that is said of it, uncut', run: (row) => this.#openWhole(row) },
      ],
    })
    const readBehind = (): void => void (host.page !== this && this.show())
    this.#timer = setInterval(readBehind, intervals.behind).unref()
  }

  /** The latest reading, which may be old. */
  get overview(): Overview | undefined {
    return this.#latest?.overview
  }

  get isInDoubt(): boolean {
    const age = this.#latest ? performance.now() - this.#latest.at : 0
    return this.#hasFailed || age > longestTrusted
  }

  title(): string {
    const { project } = this.#host
    return project ? `Status of ${project.name}` : 'Status'
  }

  status(): Notice[] {
    const time = this.overview ? formatClock(this.overview.time) : ''
    return [...this.#list.status(), { text: time, tone: 'muted' }]
  }

  footnote(): Notice | undefined {
    const omitted = this.overview?.omitted
    const cut: Notice = { text: `${omitted} more projects are not shown.`, tone: 'warning' }
    return this.#list.footnote() ?? (omitted ? cut : undefined)
  }

  bindings(): Binding[] {
    return this.#list.bindings()
  }

  show(): void {
    this.#list.show()
  }

  hide(): void {
    this.#list.hide()
  }

  close(): void {
    clearInterval(this.#timer)
    this.#list.close()
  }

  draw({ width, height }: Size): ReactElement {
    const { shown, selected } = this.#list.model
    const head = this.#headRows(width).slice(0, Math.max(1, height - 3))
    const room = height - head.length
    const tableRows = Math.max(shown.length + 1, shown.length > 0 ? 0 : room)
    const ofAll = shown.length < room ? shown.flatMap((row) => this.#detailRows(row, width)) : []
    const fitsAll = tableRows + ofAll.length <= room
    const details = fitsAll ? ofAll : selected ? this.#detailRows(selected, width) : []
    const listRows = Math.min(
      tableRows,
      fitsAll ? room : Math.max(room - detailRows, Math.ceil(room / 2)),
    )
    return (
      <>
        <Lines lines={head} />
        <Box flexDirection="column" height={listRows} flexShrink={0}>
          {this.#list.draw({ width, height: listRows })}
        </Box>
        <Lines lines={this.#cut(details, room - listRows)} />
      </>
    )
  }

  #cut(rows: string[], height: number): string[] {
    if (rows.length <= height) return rows
    return [
      ...rows.slice(0, Math.max(0, height - 1)),
      this.#host.colors.dim('   … d shows the rest'),
    ]
  }

  #headRows(width: number): string[] {
    const { overview } = this
    const { colors } = this.#host
    if (!overview) return []
    const old = `Not known now. This is how it was at ${formatClock(overview.time)}.`
    const headline: Notice = this.isInDoubt ? { text: old, tone: 'bad' } : headlineOf(overview)
    const rowsOf = ({ text, tone }: Notice): string[] =>
      wrapText(text, width - 2).map((row) => ` ${paint(colors, tone, row)}`)
    return [...rowsOf(headline).map(colors.bold), ...serverLines(overview).flatMap(rowsOf), '']
  }

  #detailRows(project: ProjectOverview, width: number): string[] {
    const { colors } = this.#host
    const lines = this.overview ? detailsOf(project, this.overview.time) : []
    const rows = lines.flatMap(({ label, text, tone }) =>
      wrapText(text, width - labelWidth - 3).map(
        (row, at) =>
          `   ${colors.dim(fit(at ? '' : label, labelWidth))}${paint(colors, tone, row)}`,
      ),
    )
    const name = ` ${colors.bold(fit(visible(project.name), width - 1))}`
    return rows.length > 0 ? ['', name, ...rows] : []
  }

  #openWhole(project: ProjectOverview): void {
    const lines = this.overview ? detailsOf(project, this.overview.time) : []
    const paragraphs = lines.length > 0 ? lines : [{ text: 'There is nothing to say of it.' }]
    this.#host.open(new TextPage(this.#host, project.name, paragraphs))
  }

  async #read(signal: AbortSignal): Promise<ProjectOverview[]> {
    const host = this.#host
    try {
      const overview = await readOverview(host.client, {
        projectId: host.project?.id,
        signal,
        listProjects: () => listProjects(host, signal),
      })
      this.#latest = { overview, at: performance.now() }
      this.#hasFailed = false
      return overview.projects
    } catch (error) {
      this.#hasFailed = true
      throw error
    }
  }
}

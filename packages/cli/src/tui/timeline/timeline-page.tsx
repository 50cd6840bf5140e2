import type { TimelineEntry } from '@velin/sdk'
import type { ReactElement } from 'react'
import { paint } from '../../output/colors.ts'
import { wrapText } from '../../output/wrap.ts'
import { briefTime } from '../brief-time.ts'
import { Lines } from '../lines.tsx'
import type { Host } from '../page.ts'
import { AroundList } from '../pages/around-list.ts'
import type { ListPage } from '../pages/list-page.tsx'
import type { Places } from '../place.ts'
import type { Size } from '../terminal/screen.ts'
import { findingsOf } from './findings.ts'
import { type Subject, timelineList } from './timeline-list.ts'

/** The share of the page that the findings may take. */
const findingsShare = 0.6

/** What the evidence shows of a device, and under it the timeline that shows it. */
export class TimelinePage extends AroundList<TimelineEntry> {
  readonly #host: Host
  readonly #subject: Subject
  protected readonly list: ListPage<TimelineEntry>

  constructor(host: Host, place: Places['timeline']) {
    super()
    this.#host = host
    this.#subject = { ...place }
    this.list = timelineList(host, this.#subject)
  }

  draw({ width, height }: Size): ReactElement {
    const above = this.#findings(width, Math.floor(height * findingsShare))
    return (
      <>
        <Lines lines={above} />
        {this.list.draw({ width, height: height - above.length })}
      </>
    )
  }

  #findings(width: number, room: number): string[] {
    const { colors } = this.#host
    const { diagnosis } = this.#subject
    if (!diagnosis) return []
    const rows = findingsOf(diagnosis, (time) => briefTime(this.#host, time)).flatMap(
      ({ mark, text, tone }, index) =>
        wrapText(text, width - (mark ? 4 : 2)).map((words, at) => {
          const row = mark ? `${at === 0 ? mark : ' '} ${words}` : words
          return ` ${index === 0 ? colors.bold(row) : paint(colors, tone, row)}`
        }),
    )
    if (rows.length < room) return [...rows, '']
    if (rows.length === room) return rows
    return [...rows.slice(0, room - 1), colors.dim(' … f shows all findings')]
  }
}

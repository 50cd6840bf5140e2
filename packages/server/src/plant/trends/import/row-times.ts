import { aboutTrendImport, quote } from '@velin/sdk/internal'
import { minute } from '../../../platform/time.ts'
import { type Findings, Refusal, Unreadable } from './findings.ts'
import { type Header, textAt, timeTextOf, withoutNote } from './header.ts'
import type { Moment } from './intake.ts'
import { type DateOrder, readTime } from './written-times.ts'
import { Zone } from './zone.ts'

const mostZones = 1000

/** The zone that a title such as `Time (UTC)` names. `CET` may or may not mean summer time too. */
export function zoneOfTitle({ titles, places, line }: Header): Zone | undefined {
  const { name, note = '' } = withoutNote(titles[places.time] ?? '')
  if (/^utc|(utc|gmt)$/i.test(name)) return Zone.named('UTC')
  if (!/^(?!UTC|GMT|ISO)\p{Lu}{3,4}$/u.test(note)) return Zone.named(note)
  throw new Unreadable(aboutTrendImport.badZone({ zone: quote(note) }), { line })
}

/** Reads the time of each row, by its own offset, its zone's column, or the zone of the file. */
export class RowTimes {
  readonly #header: Header
  readonly #terms: { zone: Zone; order: DateOrder | undefined; findings: Findings }
  readonly #zones = new Map<string, Zone | undefined>()
  #hasToldZone = false

  constructor(
    header: Header,
    terms: { zone: Zone; order: DateOrder | undefined; findings: Findings },
  ) {
    this.#header = header
    this.#terms = terms
  }

  #zoneOf(name: string): Zone | undefined {
    const { zone, findings } = this.#terms
    if (name === '') {
      if (!this.#hasToldZone)
        findings.warn('zone', aboutTrendImport.localTimes({ zone: zone.name }))
      this.#hasToldZone = true
      return zone
    }
    if (this.#zones.size > mostZones) this.#zones.clear()
    if (!this.#zones.has(name)) this.#zones.set(name, Zone.named(name))
    return this.#zones.get(name)
  }

  of(cells: string[]): Moment | Refusal {
    const text = timeTextOf(cells, this.#header)
    const written = readTime(text, this.#terms.order)
    if (written instanceof Refusal) return written
    if (written.offset !== undefined) return { time: written.wall - written.offset * minute, text }
    const name = textAt(cells, this.#header.places.zone)
    const zone = this.#zoneOf(name)
    if (!zone) return new Refusal('badZone', () => aboutTrendImport.badZone({ zone: quote(name) }))
    const [time, later] = zone.momentsOf(written.wall)
    if (time !== undefined) return { time, later, text, zone: zone.name }
    const about = { text: quote(text), zone: zone.name }
    return new Refusal('skippedHour', () => aboutTrendImport.skippedHour(about))
  }
}

import { aboutTables, aboutTrendImport, type CsvRow, cellText, quote } from '@velin/sdk/internal'
import type { Trend } from '../chosen-trends.ts'
import { Refusal, Unreadable } from './findings.ts'
import { type Header, textAt, valuePlaces, withoutNote } from './header.ts'
import { Intake, type Moment, type Terms } from './intake.ts'
import { type Meaning, type Names, unitRefusal } from './names.ts'
import type { RowTimes } from './row-times.ts'

const namesRemembered = 100_000

/** A column of values. Where each variable has its own, it has a name. */
interface Column {
  place: number
  name?: string
  unit: string
}

/** Whether a value can be used. Numbers mean other things in each system, but for OPC's 192. */
function isGood(quality: string): boolean | Refusal {
  if (quality === '' || /^(good|ok$|192$|dobr)/i.test(quality)) return true
  if (/^(bad|uncertain|špatn)/i.test(quality)) return false
  return new Refusal('quality', () => aboutTrendImport.unknownQuality({ text: quote(quality) }))
}

/** Hands each value of a file's rows to its trend's intake. */
export class TableReader {
  /** By the trend's Code. */
  readonly intakes = new Map<number, Intake>()
  /** The cells that were looked at for a value. */
  values = 0
  readonly #header: Header
  readonly #names: Names
  readonly #times: RowTimes
  readonly #terms: Terms & { doubled: { count: number } }
  readonly #columns: Column[]
  readonly #meanings = new Map<string, Meaning>()
  /** How many cells the first row has, once it has been read. */
  #width: number | undefined

  constructor(header: Header, names: Names, times: RowTimes, terms: Terms) {
    this.#header = header
    this.#names = names
    this.#times = times
    this.#terms = { ...terms, doubled: { count: 0 } }
    const isLong = header.places.variable !== undefined
    this.#columns = valuePlaces(header).map((place) => {
      const title = header.titles[place] ?? ''
      const { name, note = '' } = names.has(title) ? { name: title, note: '' } : withoutNote(title)
      return { place, name: isLong ? undefined : name, unit: note }
    })
    for (const title of isLong ? header.others.map((place) => header.titles[place]) : []) {
      const advice = aboutTables.notes()
      if (title)
        terms.findings.warn('column', aboutTables.ignoredColumn({ title: quote(title), advice }))
    }
  }

  async #learnNames(rows: CsvRow[]): Promise<void> {
    const { variable } = this.#header.places
    if (this.#meanings.size > namesRemembered) this.#meanings.clear()
    const names =
      variable === undefined
        ? this.#columns.map(({ name = '' }) => name)
        : rows.map(({ cells }) => textAt(cells, variable))
    for (const name of names) {
      if (!this.#meanings.has(name)) this.#meanings.set(name, await this.#names.meaningOf(name))
    }
  }

  /** Whether a row without a time is a comment, the header again, or the units below it. */
  #isAside({ cells, line }: CsvRow): boolean {
    const { titles, places } = this.#header
    const texts = cells.map(cellText)
    if (texts.every((text) => text === '') || texts[0]?.startsWith('#')) return true
    if (titles.every((title, at) => title === (texts[at] ?? ''))) return true
    const time = texts[places.time] ?? ''
    if (time !== '' && time === titles[places.time]) {
      throw new Unreadable(aboutTrendImport.otherHeader(), { line })
    }
    const units = this.#columns.map(({ place }) => texts[place] ?? '')
    const isFirst = this.#width === undefined && places.variable === undefined
    if (!isFirst || /\d/.test(time) || units.some((unit) => /^[+-]?[\d\s.,]+$/.test(unit)))
      return false
    for (const [at, column] of this.#columns.entries()) {
      column.unit ||= units[at]?.replace(/^[[(](.*)[\])]$/, '$1') ?? ''
    }
    this.#width = cells.length
    return true
  }

  /** A decimal comma without quotes moves the cells after it, even if the last of them is empty. */
  #shapeRefusal(cells: string[]): Refusal | undefined {
    const { titles, delimiter, places } = this.#header
    this.#width ??= cells.length
    if (cells.length <= (places.value ?? -1)) return new Refusal('short', aboutTrendImport.shortRow)
    if (cells.length <= titles.length) return undefined
    const isShifted = delimiter === ',' && cells.length > this.#width
    const isStray = isShifted || cells.slice(titles.length).some((cell) => cell.trim() !== '')
    return isStray ? new Refusal('stray', aboutTables.strayCell) : undefined
  }

  #intakeOf(trend: Trend): Intake {
    let intake = this.intakes.get(trend.id)
    if (!intake) {
      intake = new Intake(trend, this.#terms)
      this.intakes.set(trend.id, intake)
    }
    return intake
  }

  #takeValue({ cells, line }: CsvRow, column: Column, moment: Moment, text: string): void {
    const { places } = this.#header
    const { findings } = this.#terms
    const trend = this.#meanings.get(column.name ?? textAt(cells, places.variable))
    const refuse = (refusal: Refusal, place = column.place): void =>
      findings.refuse(refusal, line, place + 1)
    if (!trend) {
      findings.count('unwanted', line)
    } else if (trend instanceof Refusal) {
      refuse(trend, places.variable)
    } else {
      const otherUnit = unitRefusal(trend, textAt(cells, places.unit) || column.unit)
      const quality = isGood(textAt(cells, places.quality))
      if (otherUnit) refuse(otherUnit, places.unit)
      else if (quality instanceof Refusal) refuse(quality, places.quality)
      else this.#intakeOf(trend).take(moment, quality ? text : '', line, column.place + 1)
    }
  }

  #takeRow(row: CsvRow): void {
    const { cells, line } = row
    const { findings } = this.#terms
    if (cells.length === 1 && cells[0] === '') return
    const moment = this.#times.of(cells)
    if (moment instanceof Refusal && this.#isAside(row)) return
    const misshapen = this.#shapeRefusal(cells)
    if (misshapen) {
      findings.refuse(misshapen, line)
      return
    }
    for (const column of this.#columns) {
      const text = textAt(cells, column.place)
      // Where each variable has a column, most rows may be about other variables.
      if (text === '' && column.name !== undefined) continue
      this.values++
      if (moment instanceof Refusal) findings.refuse(moment, line, this.#header.places.time + 1)
      else this.#takeValue(row, column, moment, text)
    }
  }

  async take(rows: CsvRow[]): Promise<void> {
    await this.#learnNames(rows)
    for (const row of rows) this.#takeRow(row)
    await this.#terms.staging.spillIfFull()
  }
}

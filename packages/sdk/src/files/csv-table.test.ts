import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { cellText, formatRow } from './csv.ts'
import { csvTable, type TableCell } from './csv-table.ts'

const prague = { timeZone: 'Europe/Prague' }
const seed = 19

function timeLine(iso: string, timeZone = 'Europe/Prague', toSeconds = false): string {
  return csvTable({ time: { time: Date.parse, toSeconds } }, { timeZone })
    .line(iso)
    .trimEnd()
}

const cells = csvTable({ value: (cell: TableCell) => cell }, prague)
const cellLine = (cell: TableCell): string => cells.line(cell).slice(0, -1)

describe('A table for a European spreadsheet', () => {
  it('keeps the columns in their places, and adds the zone of each time', () => {
    const columns = { from: { time: () => 0 }, to: { time: () => null }, mean: () => 4.5 }
    const { header, line } = csvTable(columns, prague)
    expect(header).toBe('from;to;mean;fromZone;toZone\n')
    expect(line({})).toBe('1970-01-01 01:00:00;;4,5;UTC+01:00;\n')
  })

  it.each([
    ['2026-10-25T00:30:00Z', 'Europe/Prague', '2026-10-25 02:30:00;UTC+02:00'],
    ['2026-10-25T01:30:00Z', 'Europe/Prague', '2026-10-25 02:30:00;UTC+01:00'],
    ['2026-03-29T00:59:59.999Z', 'Europe/Prague', '2026-03-29 01:59:59,999;UTC+01:00'],
    ['2026-03-29T01:00:00Z', 'Europe/Prague', '2026-03-29 03:00:00;UTC+02:00'],
    ['2026-12-31T23:00:00Z', 'Asia/Kathmandu', '2027-01-01 04:45:00;UTC+05:45'],
    ['2027-01-01T00:00:00Z', 'America/St_Johns', '2026-12-31 20:30:00;UTC-03:30'],
    ['2027-01-01T00:00:00Z', 'UTC', '2027-01-01 00:00:00;UTC+00:00'],
  ])('writes %s in %s as %s', (iso, zone, line) => {
    expect(timeLine(iso, zone)).toBe(line)
  })

  it('cuts milliseconds off where it is told to, and never into the next day', () => {
    expect(timeLine('2026-12-31T23:59:59.999Z', 'UTC', true)).toBe('2026-12-31 23:59:59;UTC+00:00')
  })

  it.each<[TableCell, string]>([
    [-1234.5, '-1234,5'],
    [1.5e-7, '1,5E-7'],
    [1e21, '1E+21'],
    [null, ''],
    [{ digits: '-12.5' }, '-12,5'],
    [{ digits: '123456789012345' }, '123456789012345'],
    [{ digits: '0.000123456789012345' }, '0,000123456789012345'],
    [{ digits: '-922337203685477580.7' }, "'-922337203685477580,7"],
    [{ digits: '=1+1' }, "'=1+1"],
    ['1.10', "'1.10"],
    ['=SUM(A1;A2)', `"'=SUM(A1;A2)"`],
    ['v1.2, spare', '"v1.2, spare"'],
  ])('writes %j as %s', (cell, line) => {
    expect(cellLine(cell)).toBe(line)
  })

  it("gives back every time, number and text, with the time that the zone's clocks show", () => {
    const zone = fc.constantFrom('Europe/Prague', 'Australia/Lord_Howe', 'America/Santiago')
    const changes = ['2026-10-25T01:00Z', '2026-04-04T15:00Z', '2026-09-06T04:00Z'].map(Date.parse)
    const time = fc
      .tuple(fc.constantFrom(...changes), fc.integer({ min: -2e8, max: 2e8 }))
      .map(([change, away]) => change + away)
    const value = fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0)
    const text = fc.string({ unit: fc.constantFrom(...'a1,.;"\'=- \n') })
    type Row = { time: number; value: number; text: string }
    fc.assert(
      fc.property(zone, fc.array(fc.record({ time, value, text })), (timeZone, rows) => {
        const table = csvTable<Row>(
          { time: { time: (row) => row.time }, value: (row) => row.value, text: (row) => row.text },
          { timeZone },
        )
        const lines: string[][] = parse(rows.map(table.line).join(''), { delimiter: ';' })
        const read = lines.map(([local = '', number = '', words = '', offset = '']) => ({
          time: Date.parse(local.replace(' ', 'T').replace(',', '.') + offset.slice(3)),
          value: Number(number.replace(',', '.')),
          text: cellText(words),
        }))
        expect(read).toEqual(rows)
        expect(lines.map(([local]) => local?.slice(0, 19))).toEqual(
          rows.map((row) => new Date(row.time).toLocaleString('sv', { timeZone })),
        )
      }),
      { seed },
    )
  })
})

describe('A table in the usual form', () => {
  it('has the lines that the plain writer gives', () => {
    const cell = fc.oneof(fc.double(), fc.string(), fc.boolean(), fc.constant(null))
    fc.assert(
      fc.property(fc.nat(), cell, fc.bigInt().map(String), (time, value, digits) => {
        const table = csvTable({ a: { time: () => time }, b: () => value, c: () => ({ digits }) })
        expect(table.line({})).toBe(formatRow([new Date(time).toISOString(), value, digits], ','))
      }),
      { seed },
    )
  })
})

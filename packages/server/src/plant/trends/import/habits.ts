import type { TrendImportOptions } from '@velin/sdk'
import { aboutTrendImport, quote } from '@velin/sdk/internal'
import type { FileText } from './file-text.ts'
import type { Findings } from './findings.ts'
import { type Header, textAt, timeTextOf, valuePlaces } from './header.ts'
import { rowsBelow } from './rows.ts'
import { type DecimalMark, type Decimals, markShownBy } from './written-numbers.ts'
import { type DateOrder, needsOrder, orderShownBy } from './written-times.ts'

const valuesSearched = 200_000
const datesSearched = 10_000
const marksBeside: Record<string, DecimalMark> = { ',': 'point', ';': 'comma' }

/** How a file writes what can be read in two ways. */
export interface Habits {
  order: DateOrder | undefined
  decimals: Decimals
}

/** A file by the minute reaches its first 13th only after many rows. */
async function findOrder(
  file: FileText,
  header: Header,
  findings: Findings,
): Promise<DateOrder | undefined> {
  let [isNeeded, seen] = [false, 0]
  for await (const { rows } of rowsBelow(file, header)) {
    for (const { cells } of rows) {
      const text = timeTextOf(cells, header)
      isNeeded ||= needsOrder(text)
      if (!isNeeded && ++seen > datesSearched) return undefined
      const order = isNeeded && orderShownBy(text)
      if (!order) continue
      const say = aboutTrendImport[order === 'dmy' ? 'dayFirst' : 'monthFirst']
      findings.warn('order', say({ text: quote(text) }))
      return order
    }
  }
  return undefined
}

/** With no number to tell, a comma between cells leaves the point, and a semicolon the comma. */
async function findDecimals(file: FileText, header: Header): Promise<Decimals> {
  const places = valuePlaces(header)
  const marks = new Set<DecimalMark | undefined>()
  let seen = 0
  for await (const { rows } of rowsBelow(file, header)) {
    for (const { cells } of rows) {
      for (const place of places) marks.add(markShownBy(textAt(cells, place)))
    }
    seen += rows.length * places.length
    if (seen > valuesSearched) break
  }
  marks.delete(undefined)
  if (marks.size > 0)
    return { mark: marks.size === 1 ? [...marks][0] : undefined, source: 'numbers' }
  return { mark: marksBeside[header.delimiter], source: 'separator' }
}

export async function findHabits(
  file: FileText,
  header: Header,
  { dateOrder, decimal }: TrendImportOptions,
  findings: Findings,
): Promise<Habits> {
  return {
    order: dateOrder ?? (await findOrder(file, header, findings)),
    decimals: decimal ? { mark: decimal, source: 'user' } : await findDecimals(file, header),
  }
}

import type { RecordRow } from '../project-schema.ts'
import { toRecord, toRow } from '../record-rows.ts'

type Parts = Pick<RecordRow, 'facts' | 'digest'>

/** A row with its facts and its digest worked out from its record. */
export const workedOut = (row: RecordRow): RecordRow => toRow(row.kind, toRecord(row.kind, row))

/**
 * A release that knew no links, expressions or later kinds kept them all the same, and left them
 * out of a display's facts and digest. Only today's facts name its links, be there none.
 */
const isEarlier = ({ facts }: Pick<Parts, 'facts'>): boolean => !facts.includes('"links":')

/** By the stored facts, which hold a hash of the whole display. Nearly always the digest was right. */
const known = new Map<string, Partial<Parts>>()
const mostKnown = 100_000

/** Rows of displays as they would be stored today. One from before is read whole, once. */
export async function withTodaysParts<Row extends Pick<RecordRow, 'id' | 'facts'>>(
  rows: Row[],
  read: (id: number) => Promise<RecordRow | undefined>,
): Promise<Row[]> {
  const today: Row[] = []
  for (const row of rows) {
    if (!isEarlier(row)) {
      today.push(row)
      continue
    }
    const parts = known.get(row.facts)
    const whole = parts ? undefined : await read(row.id)
    if (parts) today.push({ ...row, ...parts })
    else if (whole) today.push({ ...row, ...learn(whole) })
  }
  return today
}

/** Gives all of the row, since it may have been saved anew between the two reads. */
function learn(stored: RecordRow): RecordRow {
  const fresh = workedOut(stored)
  if (known.size >= mostKnown) known.clear()
  const { facts, digest } = fresh
  known.set(stored.facts, digest === stored.digest ? { facts } : { facts, digest })
  return fresh
}

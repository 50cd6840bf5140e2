import { cellText } from '../../output/columns.ts'
import { gap, widthOf } from '../../output/fit.ts'
import type { ListColumn } from './list-model.ts'

/** A longer text is still of use when it is cut to this. */
const usefulWidth = 20

/** All the columns that must be there, and of the optional ones those that have text and room. */
export function columnsThatFit<Row>(
  columns: readonly ListColumn<Row>[],
  widest: readonly Row[],
  width: number,
): ListColumn<Row>[] {
  const textWidth = ({ value }: ListColumn<Row>): number =>
    Math.max(0, ...widest.map((row) => widthOf(cellText(value(row), true))))
  const needed = (column: ListColumn<Row>, most = Infinity): number =>
    Math.max(Math.min(textWidth(column), most), widthOf(column.header)) + gap
  let room = columns.reduce(
    (left, each) => left - (each.isOptional ? 0 : needed(each)),
    width + gap,
  )
  return columns.filter((column) => {
    if (!column.isOptional) return true
    const wanted = needed(column, usefulWidth)
    if (textWidth(column) === 0 || wanted > room) return false
    room -= wanted
    return true
  })
}

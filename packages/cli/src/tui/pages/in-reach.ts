import type { ListModel } from './list-model.ts'

/** Until a list is drawn, it does not know how many rows fit. */
const usualRows = 24

/** The rows that can be on the screen, for what costs too much to be read of them all. */
export function rowsInReach<Row>({ shown, index, visibleRows }: ListModel<Row>): Row[] {
  const reach = Math.max(visibleRows, usualRows)
  return shown.slice(Math.max(0, index - reach), index + reach)
}

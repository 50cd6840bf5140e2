import type { OfProject } from '@velin/sdk'
import { projectColumn } from '../../status/all-projects.ts'
import type { ListColumn } from './list-model.ts'

const roomyWidth = 100

/** A narrow list names the project in each row only while its rows are of several. */
export function withProjectIfNeeded<Row extends OfProject<object>>(
  columns: readonly ListColumn<Row>[],
  rows: readonly Row[],
  width: number,
): readonly ListColumn<Row>[] {
  const isMixed = rows.some(({ projectId }) => projectId !== rows[0]?.projectId)
  return isMixed || width >= roomyWidth ? columns : columns.filter((one) => one !== projectColumn)
}

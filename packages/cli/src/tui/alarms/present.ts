import { readAcrossProjects, type VelinClient } from '@velin/sdk'
import { withPresentValues } from '../../commands/alarm/present-values.ts'
import { valueNow } from '../../commands/value/columns.ts'
import { projectOf } from '../place.ts'
import { type AlarmRow, keyOf } from './alarm-row.ts'

/** What the variables of some alarms show now, by each alarm's key. */
export async function readPresent(
  client: VelinClient,
  rows: AlarmRow[],
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const measured = rows.filter(({ variable }) => variable !== null)
  const projects = new Map(measured.map((row) => [row.projectId, projectOf(row)]))
  const read = await readAcrossProjects(client, [...projects.values()], (own, { id }) => {
    const alarms = measured.filter(({ projectId }) => projectId === id)
    return withPresentValues(own, alarms, signal)
  })
  return new Map(
    read.rows.map((row) => [keyOf(row), row.present ? valueNow(row.present, row.unit) : '']),
  )
}

import { trendTable, trendTableQuery } from '../../wire/plant/trend-tables.ts'
import { call } from '../call.ts'
import { choosing, csv, exporting, inProject } from './traits.ts'

export const trendTables = {
  table: call('GET /v1/trends/table', {
    summary: 'Read trends by the hour, day or month',
    ...inProject,
    heavy: true,
    ...choosing(trendTableQuery),
    returns: trendTable,
  }),
  exportTable: call('GET /v1/trends/table/csv', {
    summary: 'Export trends by the hour, day or month',
    ...inProject,
    ...exporting(trendTableQuery),
    returns: csv,
  }),
}

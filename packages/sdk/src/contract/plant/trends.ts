import * as z from 'zod'
import * as wire from '../../wire/plant/trends.ts'
import { call } from '../call.ts'
import { choosing, csv, exporting, inProject } from './traits.ts'
import { marks } from './trend-marks.ts'
import { trendTables } from './trend-tables.ts'

export const trends = {
  read: call('GET /v1/trends', {
    summary: 'Read trends, thinned for a chart',
    ...inProject,
    heavy: true,
    ...choosing(wire.trendQuery),
    returns: z.array(wire.trendSeries),
  }),
  exportCsv: call('GET /v1/trends/csv', {
    summary: 'Export every sample of trends',
    ...inProject,
    ...exporting(wire.trendFilter),
    returns: csv,
  }),
  ...trendTables,
  marks,
}

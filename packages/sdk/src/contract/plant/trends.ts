import * as z from 'zod'
import * as wire from '../../wire/plant/trends.ts'
import { call } from '../call.ts'
import { csv, inProject } from './traits.ts'

export const trends = {
  read: call('GET /v1/trends', {
    summary: 'Read trends, thinned for a chart',
    ...inProject,
    heavy: true,
    query: wire.trendQuery,
    returns: z.array(wire.trendSeries),
  }),
  exportCsv: call('GET /v1/trends/csv', {
    summary: 'Export every sample of trends',
    ...inProject,
    query: wire.trendFilter,
    returns: csv,
  }),
}

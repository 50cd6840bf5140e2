import { trendMarks as returns } from '../../wire/plant/trend-marks.ts'
import { trendFilter } from '../../wire/plant/trends.ts'
import { call } from '../call.ts'
import { choosing, inProject } from './traits.ts'

export const marks = call('GET /v1/trends/marks', {
  summary: 'Read the alarms and changes that concern up to 200 trends',
  ...inProject,
  heavy: true,
  ...choosing(trendFilter),
  returns,
})

import type { TrendFilter, TrendMarks, VariableChoice } from '@velin/sdk'
import { aboutTrendMarks, errorOf } from '@velin/sdk/internal'
import { day } from '../../../platform/time.ts'
import { retentionOf } from '../../../projects/retention.ts'
import type { Scope } from '../../scope.ts'
import { chooseTrends, rangeOf } from '../chosen-trends.ts'
import { readAlarmMarks } from './alarm-marks.ts'
import { readChangeMarks } from './change-marks.ts'

const mostTrends = 200

/** The project's history is for admins, so a plain user is given only the alarms. */
export async function readMarks(
  scope: Scope & { signal?: AbortSignal },
  filter: TrendFilter & VariableChoice,
  { withChanges }: { withChanges: boolean },
): Promise<TrendMarks> {
  const range = rangeOf(filter)
  const trends = await chooseTrends(scope, filter)
  if (trends.length === 0) return { alarms: [], changes: [] }
  if (trends.length > mostTrends) {
    throw errorOf(
      'invalid',
      aboutTrendMarks.tooManyTrends({ most: mostTrends, count: trends.length }),
    )
  }
  const { historyDays } = retentionOf(scope.settings, await scope.project.fields())
  const keptFrom = Date.now() - historyDays * day
  return {
    ...(historyDays > 0 && range.from < keptFrom && { keptFrom: new Date(keptFrom) }),
    ...(await readAlarmMarks(scope, trends, range)),
    ...(withChanges ? await readChangeMarks(scope, trends, range) : { changes: [] }),
  }
}

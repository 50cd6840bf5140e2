import { compareNames } from '@velin/sdk'
import type { Scope } from '../scope.ts'
import { chooseTrends } from './chosen-trends.ts'

/** The active trends that may be seen, for a search among them. */
export async function listTrendNames(
  scope: Scope,
): Promise<{ variable: string; description: string }[]> {
  return (await chooseTrends(scope, {}))
    .map((trend) => ({
      variable: trend.fullVariable,
      description: trend.shortUserDesc || trend.longUserDesc,
    }))
    .sort((a, b) => compareNames(a.variable, b.variable))
}

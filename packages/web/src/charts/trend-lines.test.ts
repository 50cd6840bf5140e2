import { expect, test } from 'vitest'
import { linesOf } from './trend-lines.ts'

const trend = (variable, description, more = {}) => ({
  ...{ variable, description, unit: '', period: 1, times: [0], values: [1] },
  ...more,
})

test('a line names its device, and its variable where the description is not enough', () => {
  const trends = [
    trend('K1.A.FLOW', 'Flow'),
    trend('K2.A.FLOW', 'Flow'),
    trend('K2.A.TEMP', 'Temperature'),
    trend('K2.B.TEMP', 'Temperature'),
    trend('K2.B.RAW', ''),
  ]
  expect(linesOf(trends, 0).map(({ label }) => label)).toEqual([
    'K1 · Flow',
    'K2 · Flow',
    'K2.A.TEMP',
    'K2.B.TEMP',
    'K2.B.RAW',
  ])
})

test('where the server does not say, a line has stopped after two missed samples', () => {
  const trends = [{ period: 1 }, { period: 60 }, { period: 60, stopped: true }]
  const lines = linesOf(
    trends.map((more) => trend('K1.A.B', '', more)),
    600_000,
  )
  expect(lines.map(({ stopped }) => stopped)).toEqual([true, false, true])
})

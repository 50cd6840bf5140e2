import type { Variable, WatchedValue } from '@velin/sdk'

/** The limits that are in force: a variable keeps its own while its alarm is switched off. */
export function limitsOf(variable: Variable): WatchedValue['limits'] {
  if (!variable.alarm) return undefined
  const { lowLow, below: low, above: high, highHigh } = variable
  const set = Object.entries({ lowLow, low, high, highHigh }).filter(
    ([, limit]) => typeof limit === 'number',
  )
  return set.length > 0 ? Object.fromEntries(set) : undefined
}

import type { Variable } from '@velin/sdk'
import { notAvailableTest } from '@velin/sdk/internal'
import type { LastValues, RawTest } from './last-values.ts'
import { type Place, placesIn, type VariableList } from './variable-list.ts'

export type Declaring = Pick<Variable, 'name' | 'type' | 'sentAs' | 'notAvailable'>

/** Those of some variables that have raw values which mean "no value". */
export function declaringOf(variables: readonly Declaring[]): Declaring[] {
  return variables.filter(({ notAvailable }) => notAvailable?.length)
}

/** A bit pattern is read in the type that the variable is reported with. */
export function testAt(variable: Declaring, place: Place | undefined): RawTest | undefined {
  if (!place || !variable.notAvailable?.length) return undefined
  return notAvailableTest({ type: place.type, notAvailable: variable.notAvailable })
}

/** Has the values apply these variables' `notAvailable`, and no other. */
export function applyNotAvailable(
  values: LastValues,
  reported: () => VariableList,
  variables: readonly Declaring[],
): void {
  const list = variables.length > 0 ? reported() : []
  const places = placesIn(list, variables)
  const tests = list.map((): RawTest | undefined => undefined)
  for (const [at, variable] of variables.entries()) {
    const place = places[at]
    if (place) tests[place.index] = testAt(variable, place)
  }
  values.notAvailable = tests
}

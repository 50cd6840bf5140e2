import { searchKey } from '@velin/sdk/internal'
import { useContext } from 'react'
import { matcherOf } from '../../../ui/search.ts'
import { EditedPattern, thisDevice } from '../../patterns/edited-pattern.ts'
import { useVariablesOf } from '../queries.ts'

const most = 20

/** The variables that a half-typed name may mean. A text is none: no expression can read it. */
export function useCompletions(
  typed: string | undefined,
  devices: string[],
): { variable: string; about: string }[] {
  const own = useContext(EditedPattern) ? [thisDevice] : []
  const variables = useVariablesOf(typed ? [...own, ...typed.split('.', 1), ...devices] : [])
  const matches = matcherOf(typed ?? '')
  return [...variables.values()]
    .flat()
    .filter((row) => !row.type.startsWith('STRING') && matches(searchKey(row.variable)))
    .slice(0, most)
    .map(({ variable, type, description }) => ({ variable, about: `${description} ${type}` }))
}

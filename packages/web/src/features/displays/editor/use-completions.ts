import { nameKey } from '@velin/sdk'
import { useVariableSearch } from '../variables/use-variable-search.ts'

const most = 20

/** The variables that a half-typed name may mean. A text is none: no expression can read it. */
export function useCompletions(
  typed: string | undefined,
  devices: string[],
): { variable: string; about: string }[] {
  const enabled = !!typed && !/^(true|false)$/i.test(typed)
  const { variables } = useVariableSearch(typed ?? '', { devices, enabled })
  // Or Enter would turn a whole name into a longer one.
  const isWhole = variables.some(({ variable }) => nameKey(variable) === nameKey(typed ?? ''))
  if (!enabled || isWhole) return []
  return variables
    .filter(({ type }) => !type.startsWith('STRING'))
    .slice(0, most)
    .map(({ variable, type, description, userDescription, phUnit }) => ({
      variable,
      about: [userDescription || description, type, phUnit].filter(Boolean).join(' · '),
    }))
}

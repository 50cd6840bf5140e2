import { useDebouncedValue } from '@mantine/hooks'
import type { AlarmReplay } from '@velin/sdk'
import { useProjectQuery } from '../../app/api.ts'
import type { Loadable } from '../../ui/Loaded.tsx'
import type { Settings } from './proposal.ts'

const typingPause = 300
const mostEpisodes = 5000

/**
 * The replay of exactly this proposal, asked for once the typing rests. Each proposal is a query of
 * its own, so the request for the one before is aborted, and its answer is never given for this one.
 * Only a lone variable's episodes are drawn, and so asked for.
 */
export function useReplay(
  variables: string[],
  proposed: Settings | undefined,
): Loadable<AlarmReplay> {
  const typed = JSON.stringify(proposed)
  const [rested] = useDebouncedValue(typed, typingPause)
  const episodes = variables.length === 1 ? mostEpisodes : 0
  const { data, error, refetch } = useProjectQuery(
    ['replay', variables, typed],
    (api, request) => api.alarms.replay({ matching: variables, proposed, episodes }, request),
    // "Today" is another after each save, so no answer is kept for later.
    { enabled: proposed !== undefined && variables.length > 0 && rested === typed, gcTime: 0 },
  )
  return { data: error ? undefined : data, error, refetch }
}

import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { Checklist, Overview } from '@velin/sdk'
import { useServerQuery, useSupports } from '../../app/api.ts'
import { projectQuery } from '../../app/client.ts'

/** Milliseconds. A frozen server must not leave "In order" standing. */
const overviewTiming = { every: 10_000, timeout: 10_000 }
const checklistEvery = 60_000

/** How one project stands, or with no id all of the admin's. */
export function useOverview(projectId?: number): UseQueryResult<Overview> {
  const { every, timeout } = overviewTiming
  return useServerQuery(
    ['overview', projectId],
    (client, request) => client.with({ retries: 0, timeout }).overview.get({ projectId }, request),
    { refetchInterval: every },
  )
}

/** A checklist takes one of the server's few workers, so a page of projects asks for one at a time. */
let turn: Promise<unknown> = Promise.resolve()

function inTurn<Result>(read: () => Promise<Result>): Promise<Result> {
  const result = turn.then(read)
  turn = result.catch(() => undefined)
  return result
}

export function useChecklist(projectId: number): UseQueryResult<Checklist> {
  return useQuery({
    ...projectQuery(projectId, [
      ['checklist'],
      (client, request) => inTurn(() => client.overview.checklist({}, request)),
    ]),
    enabled: useSupports('overview.checklist') === true,
    refetchInterval: checklistEvery,
  })
}

import { isDeepStrictEqual } from 'node:util'
import { aboutAccess, errorOf } from '@velin/sdk/internal'
import type { Events } from '../../platform/events.ts'
import type { Admission } from '../calls/job.ts'

/** Tokens also expire, and no event says so. */
const recheckInterval = 30_000

export interface AccessWatch {
  /** Resolves once no check is under way, so nothing is sent on rights that may just have gone. */
  settled(): Promise<void>
  stop(): void
}

/** Checks an open stream's access again whenever it may have changed, and aborts it if it has. */
export function watchAccess(
  events: Events,
  admitted: Admission,
  admitAgain: () => Promise<Admission>,
  abort: AbortController,
): AccessWatch {
  let checking = Promise.resolve()

  function recheck(): void {
    checking = checking
      .then(async () => {
        const { member, selected } = await admitAgain()
        if (isDeepStrictEqual([member, selected], [admitted.member, admitted.selected])) return
        throw errorOf('unavailable', aboutAccess.rightsChanged())
      })
      .catch((error) => abort.abort(error))
  }

  const timer = setInterval(recheck, recheckInterval)
  const unsubscribes = [
    events.on('accountChanged', ({ accountId }) => accountId === admitted.caller?.id && recheck()),
    events.on('projectRemoved', ({ projectId }) => projectId === admitted.projectId && recheck()),
    events.on('projectChanged', ({ projectId, kinds }) => {
      const mayBeRelabelled = admitted.selected !== undefined && kinds.includes('device')
      const isAboutAccess = kinds.includes('member') || kinds.includes('project') || mayBeRelabelled
      if (projectId === admitted.projectId && isAboutAccess) recheck()
    }),
    events.on('resync', recheck),
  ]
  return {
    settled: () => checking,
    stop() {
      clearInterval(timer)
      for (const unsubscribe of unsubscribes) unsubscribe()
    },
  }
}

import { messageOf } from '@velin/sdk'
import { aboutReplay } from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import { day } from '../../platform/time.ts'
import type { Rescaled } from '../../projects/changes/rescaled.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { lackOf, runTrial, type Trial, type Tried } from './trial.ts'
import { lineOf, proposalOf, subjectOf } from './wording.ts'

/** A plan reads no further trend once it has read so many, or unpacked so many samples. */
const mostTrends = 200
const mostUnpacked = 5_000_000
/** More kinds of change than this share one line. */
const mostLines = 5

async function linesOf(scope: Scope, trials: Trial[], signal?: AbortSignal): Promise<string[]> {
  const to = Date.now()
  const range = { from: to - scope.settings.replayDays * day, to }
  const terms = { db: await openLive(scope), projectId: scope.project.id, range, signal }
  const tried: Tried[] = []
  const leftOut: Trial[] = []
  let [trends, unpacked] = [0, 0]
  for (const trial of trials) {
    if (!lackOf(trial) && (++trends > mostTrends || unpacked >= mostUnpacked)) {
      leftOut.push(trial)
      continue
    }
    const one = await runTrial(trial, terms)
    unpacked += one.unpacked
    tried.push(one)
  }
  const replayed = tried.filter(({ result }) => !result.lack)
  const lacking = tried.filter(({ result }) => result.lack)
  const alike = [...groupBy(replayed, (one) => String(proposalOf(one))).values()]
  const groups = [...(alike.length > mostLines ? [replayed] : alike), lacking]
  return [
    ...groups.filter((some) => some.length > 0).map((some) => lineOf(some, range)),
    ...(leftOut.length > 0 ? [aboutReplay.leftOut({ subject: subjectOf(leftOut) })] : []),
  ]
}

/** What the limits that a change sets would have raised. The change may be stored already. */
export async function foreseeLimits(
  scope: Scope & { signal?: AbortSignal },
  { limits }: Rescaled,
): Promise<string[]> {
  if (limits.size === 0 || scope.settings.replayDays === 0) return []
  try {
    return await linesOf(scope, [...limits.values()], scope.signal)
  } catch (error) {
    // An error here would pass for a refusal of the change.
    if (!scope.signal?.aborted) {
      scope.log.error(`Replaying limits failed: ${messageOf(error)}`, {
        projectId: scope.project.id,
      })
    }
    return [aboutReplay.failed()]
  }
}

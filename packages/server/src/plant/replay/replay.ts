import {
  type AlarmReplay,
  fullVariableName,
  nameKey,
  type ReplayQuery,
  type VariableSettings,
} from '@velin/sdk'
import {
  aboutDevices,
  aboutPlant,
  aboutReplay,
  anyNameMatcher,
  changeVariable,
  errorOf,
  mayMatchIn,
  validateEditedSettings,
  variableWarnings,
  verbatim,
} from '@velin/sdk/internal'
import { breathe } from '../../platform/breathe.ts'
import { day } from '../../platform/time.ts'
import { limitsOf } from '../alarms/condition.ts'
import { chosenBy } from '../choice.ts'
import { isVisible, type Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import type { Range } from '../trends/store/index.ts'
import { runTrial, type Trial, type Tried } from './trial.ts'
import { lineOf, subjectOf } from './wording.ts'

const usualDays = 30
const mostVariables = 10_000
/** In one answer, shared evenly among its outcomes. */
const mostEpisodes = 100_000
const mostWarnings = 10

type Stored = Omit<Trial, 'after'> & { device: string }

function rangeOf(query: ReplayQuery): Range {
  const now = Date.now()
  const to = Math.min(query.to?.getTime() ?? now, now)
  const from = query.from?.getTime() ?? to - usualDays * day
  if (from >= now) throw errorOf('invalid', aboutReplay.future())
  if (from >= to) throw errorOf('invalid', aboutPlant.backwardRange())
  return { from, to }
}

/** The chosen variables, defined or not, a device at a time. */
async function* chooseVariables(scope: Scope, query: ReplayQuery): AsyncGenerator<Stored[]> {
  const { matching = [] } = query
  const isChosen = await chosenBy(scope, query)
  const mayMatch = matching.length > 0 ? mayMatchIn(matching) : () => true
  const unmatched = new Map(matching.map((pattern) => [pattern, anyNameMatcher([pattern])]))
  for (const { id, shortname: device, timeout } of await scope.project.list('device')) {
    if (!mayMatch(device)) continue
    const { variables = [] } = (await scope.project.find('device', id)) ?? {}
    const all = variables
      .map((before) => ({
        variable: fullVariableName(device, before.name),
        device,
        timeout,
        before,
      }))
      .filter((one) => isVisible(scope, one))
    for (const [pattern, fits] of unmatched) {
      if (all.some(({ variable }) => fits(variable))) unmatched.delete(pattern)
    }
    yield all.filter(({ variable }) => isChosen(variable))
  }
  const [pattern] = unmatched.keys()
  if (pattern !== undefined) throw errorOf('not-found', aboutDevices.noVariableMatches({ pattern }))
}

/** It refuses what a save would refuse. */
function trialOf(stored: Stored, proposed: Partial<VariableSettings>): Stored & Trial {
  const { variable, before } = stored
  const after = changeVariable(before, { ...proposed, alarm: true })
  const [problem] = Object.values(validateEditedSettings(before, after))
  if (!problem) return { ...stored, after }
  throw errorOf('invalid', aboutDevices.refusedFor({ cause: verbatim(problem), variable }))
}

/**
 * A variable with no alarm is tried if it is named in full or is given a condition. Otherwise a
 * delay for `*` would be tried on every measurement, as an alarm that is on while it is not 0.
 */
async function chooseTrials(
  scope: Scope & { signal?: AbortSignal },
  query: ReplayQuery,
): Promise<{ trials: (Stored & Trial)[]; warnings: string[] }> {
  const { matching = [], proposed = {} } = query
  const named = new Set(matching.map(nameKey))
  const hasCondition = limitsOf(proposed).length > 0 || proposed.inverse !== undefined
  const trials: (Stored & Trial)[] = []
  const skipped: Pick<Trial, 'variable'>[] = []
  for await (const some of chooseVariables(scope, query)) {
    for (const stored of some) {
      const { variable, before } = stored
      if (before.alarm) trials.push(trialOf(stored, proposed))
      else if (matching.length === 0) continue
      else if (hasCondition || named.has(nameKey(variable))) trials.push(trialOf(stored, proposed))
      else skipped.push({ variable })
    }
    if (trials.length > mostVariables) {
      throw errorOf('invalid', aboutReplay.tooMany({ max: mostVariables }))
    }
    await breathe(scope.signal)
  }
  if (trials.length === 0) {
    const isNarrowedAway = matching.length > 0 && skipped.length === 0
    throw errorOf('not-found', isNarrowedAway ? aboutReplay.noneLeft() : aboutReplay.noAlarms())
  }
  const subject = subjectOf(skipped)
  return { trials, warnings: skipped.length > 0 ? [aboutReplay.withoutAlarm({ subject })] : [] }
}

/** Runs today's and the proposed settings of some alarms over their trends. */
export async function replayAlarms(
  scope: Scope & { signal?: AbortSignal },
  query: ReplayQuery,
): Promise<AlarmReplay> {
  const range = rangeOf(query)
  const { trials, warnings } = await chooseTrials(scope, query)
  const episodes = Math.min(query.episodes ?? 0, Math.floor(mostEpisodes / trials.length / 2))
  const { signal, project } = scope
  const terms = { db: await openLive(scope), projectId: project.id, range, episodes, signal }
  const tried: Tried[] = []
  for (const trial of trials) tried.push(await runTrial(trial, terms))
  const doubts = trials.flatMap(({ device, after }) => variableWarnings(device, [after]))
  const count = doubts.splice(mostWarnings).length
  return {
    from: new Date(range.from),
    to: new Date(range.to),
    summary: lineOf(tried, range),
    alarms: tried.map(({ result }) => result),
    warnings: [...warnings, ...doubts, ...(count > 0 ? [aboutReplay.moreWarnings({ count })] : [])],
  }
}

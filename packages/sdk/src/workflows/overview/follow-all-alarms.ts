import type { VelinClient } from '../../client/client.ts'
import type { VelinError } from '../../domain/errors.ts'
import type { ActiveAlarm } from '../../wire/plant/alarms.ts'
import { followAlarms } from '../follow-alarms.ts'
import {
  type AcrossProjects,
  isOfOneProject,
  type NamedProject,
  type OfProject,
  ofProject,
  ownProjects,
  type ProjectsOptions,
} from './across-projects.ts'

/** One project's stream. With neither alarms nor an error, it has yet to answer. */
interface Followed {
  project: NamedProject
  ending: AbortController
  alarms?: OfProject<ActiveAlarm>[] | undefined
  error?: VelinError | undefined
}

/** Milliseconds between looks for projects that are new or gone, and tries of those that failed. */
const relistInterval = 5000

export function newestAlarmsFirst<Alarm extends ActiveAlarm>(alarms: readonly Alarm[]): Alarm[] {
  return alarms.toSorted((a, b) => b.raisedAt.getTime() - a.raisedAt.getTime())
}

/**
 * The active alarms of all of an admin's projects, newest first, and again after each change.
 * Projects that are added meanwhile join in, and one that cannot be read is tried again. It throws
 * when the server is lost.
 */
export async function* followAllAlarms(
  client: VelinClient,
  options: ProjectsOptions = {},
): AsyncGenerator<AcrossProjects<ActiveAlarm>> {
  const followed = new Map<number, Followed>()
  let failure: { error: unknown } | undefined
  let [hasNews, isListDue] = [true, true]
  let wake = (): void => {}

  async function follow(one: Followed): Promise<void> {
    const { project, ending } = one
    const { alarms: calls } = client.forProject(project.id)
    try {
      for await (const alarms of followAlarms(calls, { signal: ending.signal })) {
        one.alarms = alarms.map((alarm) => ofProject(project, alarm))
        one.error = undefined
        hasNews = true
        wake()
      }
    } catch (error) {
      if (ending.signal.aborted) return
      if (isOfOneProject(error)) Object.assign(one, { error, alarms: undefined })
      else failure ??= { error }
      hasNews = true
    }
    ending.abort()
    wake()
  }

  async function relist(): Promise<void> {
    const projects = await ownProjects(client, options)
    const names = new Map(projects.map(({ id, name }) => [id, name]))
    for (const [id, { project, ending }] of followed) {
      if (names.get(id) === project.name) continue
      ending.abort()
      followed.delete(id)
      hasNews = true
    }
    for (const project of projects) {
      const before = followed.get(project.id)
      if (before && !before.ending.signal.aborted) continue
      const one = { ...before, project, ending: new AbortController() }
      followed.set(project.id, one)
      void follow(one)
    }
  }

  function askForList(): void {
    isListDue = true
    wake()
  }

  const timer = setInterval(askForList, relistInterval)
  options.signal?.addEventListener('abort', askForList)
  try {
    while (!options.signal?.aborted) {
      if (failure) throw failure.error
      const all = [...followed.values()]
      if (isListDue) {
        isListDue = false
        await relist()
      } else if (hasNews && all.every(({ alarms, error }) => alarms ?? error)) {
        hasNews = false
        yield {
          rows: newestAlarmsFirst(all.flatMap(({ alarms = [] }) => alarms)),
          unread: all.flatMap(({ project, error }) => (error ? ofProject(project, { error }) : [])),
        }
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve
        })
      }
    }
  } finally {
    clearInterval(timer)
    options.signal?.removeEventListener('abort', askForList)
    for (const { ending } of followed.values()) ending.abort()
  }
}

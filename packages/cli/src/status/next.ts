import { nameKey, type Overview, type ProjectOverview } from '@velin/sdk'
import { shellWord } from '@velin/sdk/internal'

const longestName = 28

/** Whether a command would take a name for an id or a flag, or a terminal could not show it. */
const isAwkward = (name: string): boolean => /^(\d+$|-|id:|name:)|\p{C}/u.test(name)

function projectFlag({ id, name }: ProjectOverview, { projects }: Overview): string {
  const isShared = projects.some(
    (other) => other.id !== id && nameKey(other.name) === nameKey(name),
  )
  return `-p ${isShared || isAwkward(name) || name.length > longestName ? id : shellWord(name)}`
}

/** The commands that lead on from what needs a person, as they can be pasted. At most three. */
export function nextCommands(overview: Overview): string[] {
  const { projects, server } = overview

  function leadsOf(project: ProjectOverview): Record<string, string> {
    const flag = projectFlag(project, overview)
    const scope = (need: string): string =>
      projects.some((other) => other !== project && other.needs.includes(need))
        ? '--all-projects'
        : flag
    const { silent = [], partlyRead = [], neverHeard = [] } = project.devices?.first ?? {}
    const device = [...silent, ...partlyRead, ...neverHeard][0]?.shortname
    const canAskWhy = server && device && !isAwkward(device)
    return {
      alarms: `velin alarm active ${scope('alarms')}`,
      devices: canAskWhy ? `velin why ${shellWord(device)} ${flag}` : `velin watchdog ${flag}`,
      messages: `velin notification list --unsent ${scope('messages')}`,
    }
  }

  const commands = ['alarms', 'devices', 'messages'].flatMap((need) => {
    const worst = projects.find(({ needs }) => needs.includes(need))
    return (worst && leadsOf(worst)[need]) ?? []
  })
  const isFaulty = server?.needs.length || projects.some(({ unreadable }) => unreadable)
  // Only a super admin is told the database, and only they may read the log.
  const log = isFaulty && server?.database ? ['velin logs tail --level warn'] : []
  return [...log, ...commands].slice(0, 3)
}

import { type VelinClient, VelinError } from '@velin/sdk'
import type { Context } from '../../framework/context.ts'
import { runSteps, type Step } from '../../framework/steps.ts'
import { findMember, type Member } from './members.ts'

interface Changes {
  level?: number
  extraConf?: string
}

function stepsOf(
  context: Context,
  client: VelinClient,
  { id: userId, username, version, level: formerLevel }: Member,
  { level, extraConf }: Changes,
  suffix: string,
): Step[] {
  async function versionAfterExtraConf(): Promise<string | undefined> {
    const now = await findMember(client, username, 'user')
    if (now.level === formerLevel) return now.version
    throw new VelinError('stale', 'Someone has just changed the level.')
  }

  const steps: Step[] = []
  if (extraConf !== undefined) {
    steps.push({
      label: `set the extraConf${suffix}`,
      async run(options) {
        const answer = await client.members.setExtraConf({ userId, extraConf, version }, options)
        for (const warning of answer?.warnings ?? []) context.output.warn(warning)
      },
    })
  }
  if (level !== undefined) {
    steps.push({
      label: `set the level${suffix} to ${level}`,
      async run(options) {
        const latest = extraConf === undefined ? version : await versionAfterExtraConf()
        await client.members.setRights({ userId, level, version: latest }, options)
      },
    })
  }
  return steps
}

/** Edits users through the specification's calls, which take one field of one user each. */
export function editInSteps(
  context: Context,
  client: VelinClient,
  members: Member[],
  changes: Changes,
): Promise<void> {
  const suffixOf = ({ username }: Member): string => (members.length > 1 ? ` of ${username}` : '')
  const steps = members.flatMap((one) => stepsOf(context, client, one, changes, suffixOf(one)))
  return runSteps(context, steps)
}

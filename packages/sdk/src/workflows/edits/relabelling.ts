import type { VelinClient } from '../../client/client.ts'
import type { Labels } from '../../domain/duty/labels.ts'
import { uncoveredWarnings } from '../../domain/duty/warnings.ts'
import { relabellingEffects, selectorWarnings } from '../../domain/member-warnings.ts'
import { isSameValue } from './merge.ts'

/** A device's labels before and after an edit. */
export interface Relabelling {
  id: number
  shortname: string
  before: Labels
  after: Labels
}

async function effectsOnMembers(client: VelinClient, edits: Relabelling[]): Promise<string[]> {
  if (!(await client.supports('members.edit'))) return []
  const members = (await client.members.listUsers()).map((one) => ({ ...one, ...one.user }))
  const devices = edits.map(({ shortname, before, after }) => ({
    before: { shortname, labels: before },
    after: { shortname, labels: after },
  }))
  return selectorWarnings(members, (member) => relabellingEffects(member, devices))
}

/**
 * Names the devices that new labels take from a policy, which then tells nobody of their alarms,
 * and those that they give to a member or take from one.
 */
export async function relabellingWarnings(
  client: VelinClient,
  edits: readonly Relabelling[],
): Promise<string[]> {
  const changed = edits.filter(({ before, after }) => !isSameValue(before, after))
  if (changed.length === 0 || !(await client.supports('policies.list'))) return []
  const policy = await client.policies.list()
  const coverage = (side: 'before' | 'after') => ({
    policy,
    device: changed.map((edit) => ({ ...edit, labels: edit[side] })),
  })
  return [
    ...uncoveredWarnings(coverage('before'), coverage('after')),
    ...(await effectsOnMembers(client, changed)),
  ]
}

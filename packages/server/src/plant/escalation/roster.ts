import {
  type Labels,
  nameKey,
  onDuty,
  type Priority,
  parseSelector,
  type Selector,
  selects,
} from '@velin/sdk'
import {
  aboutEscalations,
  coversPriority,
  type GroupRecord,
  type PolicyRecord,
  recipientOfMember,
} from '@velin/sdk/internal'
import type { Telling } from '../notifications/telling.ts'
import { type Duty, planOf } from './duty.ts'

/** One whom a group reaches, with why they are on duty, or the reason that it reaches nobody. */
export interface Reached {
  to: Telling['to']
  duty?: ReturnType<typeof onDuty>[number]
}

const nobody = (reason: string): Reached => ({ to: { channel: null, nobody: reason } })

/** A project's policies and who is on duty, at one moment. A storm works each out only once. */
export class Roster {
  readonly duty: Duty
  readonly time: number
  readonly #groups: Map<string, GroupRecord>
  readonly #policies: Map<number, PolicyRecord>
  readonly #selectors = new Map<string, Selector>()
  readonly #reached = new Map<string, Reached[]>()
  #plan: string | undefined

  constructor({ groups, policies, locale }: Duty, time: number) {
    this.duty = { groups, policies, locale }
    this.time = time
    this.#groups = new Map(groups.map((group) => [nameKey(group.name), group]))
    this.#policies = new Map(policies.map((policy) => [policy.id, policy]))
  }

  get plan(): string {
    this.#plan ??= planOf(this.duty.policies)
    return this.#plan
  }

  policy(id: number): PolicyRecord | undefined {
    return this.#policies.get(id)
  }

  /** A renamed group keeps it. One that is missing has 0. */
  groupId(name: string): number {
    return this.#groups.get(nameKey(name))?.id ?? 0
  }

  /** What of an alarm keeps a policy from running for it, if anything does. */
  mismatch(
    policy: PolicyRecord,
    priority: Priority,
    labels: Labels,
  ): 'priority' | 'labels' | undefined {
    const { selector: text } = policy
    if (!coversPriority(policy, priority)) return 'priority'
    const selector = this.#selectors.get(text) ?? parseSelector(text)
    this.#selectors.set(text, selector)
    return selects(selector, labels) ? undefined : 'labels'
  }

  /** It is never empty, so that telling a group always leaves a trace. */
  reach(group: string): Reached[] {
    const reached = this.#reached.get(group) ?? this.#find(group)
    this.#reached.set(group, reached)
    return reached
  }

  #find(name: string): Reached[] {
    const group = this.#groups.get(nameKey(name))
    if (!group) return [nobody(aboutEscalations.noGroup({ group: name }))]
    const members = onDuty(group, this.time, this.duty.locale.timeZone)
    if (members.length === 0) {
      const isEmpty = group.rota.length === 0 && group.members.length === 0
      const say = isEmpty ? aboutEscalations.emptyGroup : aboutEscalations.nobodyOnDuty
      return [nobody(say({ group: group.name }))]
    }
    return members.map((duty) => {
      const { member } = duty
      const to = recipientOfMember(member)
      return to ? { to, duty } : nobody(aboutEscalations.noRecipient({ member, group: group.name }))
    })
  }
}

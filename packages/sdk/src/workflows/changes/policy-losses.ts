import type { Labels } from '../../domain/duty/labels.ts'
import { coversPriority } from '../../domain/duty/policy.ts'
import { groupsOfPolicy } from '../../domain/duty/references.ts'
import { allMembers, memberKey } from '../../domain/duty/rota.ts'
import { parseSelector, type Selector, selects } from '../../domain/duty/selector.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import {
  deviceAlarmPriority,
  type Priority,
  priorities,
  priorityAt,
  usualPriority,
} from '../../domain/priority.ts'
import type { DeviceRecord, Records } from '../../domain/records/records.ts'
import { fullVariableName, type StoredVariable } from '../../domain/variable.ts'
import type { Consequence } from '../../wire/changes.ts'
import { recipientsOf } from './device-consequences.ts'

/** A project's policies and groups, on one side of a change. */
export interface Duties {
  policy: readonly Records['policy'][]
  group: readonly Records['group'][]
}

interface Sides<Value> {
  before: Value
  after: Value
}

/** What decides whom the policies tell of the alarms that a change leaves to a device. */
export interface AlarmsAtStake {
  labels: Sides<Labels | undefined>
  alarms: {
    subject: string
    /** That of its mildest level, and that of its gravest. */
    priorities: Sides<Priority[]>
    /** Those whom its own settings tell afterwards. */
    own: string[]
  }[]
}

const membersNamed = 10

function prioritiesOf(alarm: StoredVariable): Priority[] {
  const { priority = usualPriority, above, below, highHigh, lowLow } = alarm
  const hasOuter = typeof (highHigh ?? lowLow) === 'number'
  const hasInner = typeof (above ?? below) === 'number'
  const gravest = hasOuter ? priorityAt('highHigh', priority) : priority
  return [hasInner ? priority : gravest, gravest]
}

/** The device's own alarms come first. `activeNumbers` are those after the change. */
export function alarmsAtStake(
  before: DeviceRecord,
  after: DeviceRecord,
  activeNumbers: string[],
): AlarmsAtStake {
  const { shortname, smsUsers } = after
  const alarms: AlarmsAtStake['alarms'] = [
    {
      subject: shortname,
      priorities: { before: [deviceAlarmPriority], after: [deviceAlarmPriority] },
      own: [...activeNumbers, ...smsUsers],
    },
  ]
  const survivors = byNameKey(after.variables, ({ name }) => name)
  for (const old of before.variables) {
    const fresh = survivors.get(nameKey(old.name))
    if (!old.alarm || !fresh?.alarm) continue
    alarms.push({
      subject: fullVariableName(shortname, fresh.name),
      priorities: { before: prioritiesOf(old), after: prioritiesOf(fresh) },
      own: recipientsOf(fresh, after, activeNumbers),
    })
  }
  return { labels: { before: before.labels, after: after.labels }, alarms }
}

/** Members as they are written, by their keys. */
type Members = Map<string, string>

interface Reach {
  selector: Selector
  priorities: readonly Priority[]
  members: Members
}

function reachesOf({ policy: policies, group: groups }: Duties): Reach[] {
  return policies.map((policy) => {
    const told = new Set(groupsOfPolicy(policy).map(nameKey))
    // Stand-ins come and go by design.
    const members = groups
      .filter(({ name }) => told.has(nameKey(name)))
      .flatMap((group) => allMembers({ ...group, swaps: [] }))
    return {
      selector: parseSelector(policy.selector),
      priorities: priorities.filter((one) => coversPriority(policy, one)),
      members: new Map(members.map((member) => [memberKey(member), member])),
    }
  })
}

function toldBy(reaches: Reach[], labels: Labels | undefined, priority?: Priority): Members {
  const running = reaches.filter(
    (one) => priority && one.priorities.includes(priority) && selects(one.selector, labels),
  )
  return new Map(running.flatMap(({ members }) => [...members]))
}

/** Finds those whom the policies told of an alarm, and whom nothing tells of it after a change. */
export class PolicyLosses {
  private readonly reaches: Sides<Reach[]>

  constructor(before: Duties, after: Duties) {
    this.reaches = { before: reachesOf(before), after: reachesOf(after) }
  }

  of({ labels, alarms }: AlarmsAtStake): Consequence[] {
    const known = new Map<string, Members>()
    return alarms.flatMap(({ subject, priorities, own }) => {
      const key = `${priorities.before} ${priorities.after}`
      const dropped = known.get(key) ?? this.dropped(labels, priorities)
      known.set(key, dropped)
      if (dropped.size === 0) return []
      const staying = new Set(own.map(memberKey))
      const lost = [...dropped].flatMap(([key, member]) => (staying.has(key) ? [] : member))
      if (lost.length === 0) return []
      const more = lost.length > membersNamed ? [`… (${lost.length})`] : []
      const detail = [...lost.slice(0, membersNamed), ...more].join(', ')
      return { kind: 'recipientsLost', exactKind: 'policyRecipientsLost', subject, detail }
    })
  }

  private dropped(labels: AlarmsAtStake['labels'], levels: Sides<Priority[]>): Members {
    return new Map(
      levels.before.flatMap((priority, level) => {
        const told = toldBy(this.reaches.after, labels.after, levels.after[level])
        const former = toldBy(this.reaches.before, labels.before, priority)
        return [...former].filter(([key]) => !told.has(key))
      }),
    )
  }
}

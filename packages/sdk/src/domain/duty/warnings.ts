import { aboutDuty } from '../../sentences/catalogues/duty.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { compareNames, nameKey } from '../names.ts'
import { priorityAt } from '../priority.ts'
import type { GroupFields, Swap } from './group.ts'
import { rotaGaps, roundOf } from './holes.ts'
import { coversPriority, type PolicyFields } from './policy.ts'
import { groupsOfPolicy, webhooksOfGroup } from './references.ts'
import { allMembers, memberKey, timetableOf, turnsOf } from './rota.ts'
import { type Labelled, parseSelector, selects, unknownInSelector } from './selector.ts'
import { formatWallTime, type WallTime, wallTimeAt, weekdayOf } from './wall-clock.ts'

/** What a group is judged against. */
export interface GroupSetting {
  now: number
  timeZone: string
  /** The `nameKey` of each webhook that has a URL. */
  withUrl: ReadonlySet<string>
}

const holesNamed = 3
const typosNamed = 3
const devicesNamed = 10

/** Such as `Sat 2027-01-02 18:00`. */
export function dayAndTime(wall: WallTime): Sentence {
  const time = formatWallTime(wall).replace('T', ' ')
  return aboutDuty.dayAndTime({ day: aboutDuty[weekdayOf(wall)](), time })
}

function holeWarnings(group: GroupFields, { now, timeZone }: GroupSetting): Sentence[] {
  const holes = rotaGaps(timetableOf(group), wallTimeAt(now, timeZone))
  const say = group.members.length > 0 ? aboutDuty.holeWithMembers : aboutDuty.hole
  const warnings = holes
    .slice(0, holesNamed)
    .map(({ from, to }) =>
      say({ group: group.name, from: dayAndTime(from), to: dayAndTime(to), zone: timeZone }),
    )
  const count = holes.length - holesNamed
  return count > 0 ? [...warnings, aboutDuty.moreHoles({ group: group.name, count })] : warnings
}

/** The swaps still to end whose absent member would not have been on duty. */
export function idleSwaps(group: GroupFields, now: WallTime): Swap[] {
  const table = timetableOf(group)
  const keyed = <Part extends { members: string[] }>(part: Part): Part & { keys: Set<string> } => ({
    ...part,
    keys: new Set(part.members.map(memberKey)),
  })
  const [{ keys: permanent }, shifts, swaps] = [
    keyed(table),
    table.shifts.map(keyed),
    table.swaps.map(keyed),
  ]
  return group.swaps.filter((_, at) => {
    const swap = swaps[at]
    if (!swap?.away || swap.to <= now) return false
    const [{ from, to }, away] = [swap, memberKey(swap.away)]
    const oneRound = { from, to: Math.min(to, from + roundOf(table)) }
    const isOnDuty =
      permanent.has(away) ||
      swaps.some((other) => other.keys.has(away) && other.from < to && from < other.to) ||
      shifts.some((shift) => shift.keys.has(away) && turnsOf(shift, oneRound).length > 0)
    return !isOnDuty
  })
}

/** What may keep a group from telling anybody. */
export function groupWarnings(group: GroupFields, setting: GroupSetting): Sentence[] {
  const { name, members, rota } = group
  const { now, timeZone, withUrl } = setting
  return [
    ...(members.length + rota.length === 0 ? [aboutDuty.emptyGroup({ group: name })] : []),
    ...holeWarnings(group, setting),
    ...idleSwaps(group, wallTimeAt(now, timeZone)).map(({ from, away = '' }) =>
      aboutDuty.idleSwap({ group: name, from: from.replace('T', ' '), member: away }),
    ),
    ...webhooksOfGroup(group)
      .filter((webhook) => !withUrl.has(nameKey(webhook)))
      .map((webhook) => aboutDuty.noUrl({ group: name, webhook })),
  ]
}

function selectorWarnings(
  { name: policy, selector }: PolicyFields,
  devices: Labelled[],
): Sentence[] {
  const terms = parseSelector(selector)
  const isIdle = terms.length > 0 && !devices.some(({ labels }) => selects(terms, labels))
  return [
    ...(isIdle ? [aboutDuty.noDevice({ policy, selector })] : []),
    ...unknownInSelector(terms, devices)
      .slice(0, typosNamed)
      .map((cause) => aboutDuty.doubtfulSelector({ policy, cause })),
  ]
}

/** An outer limit makes an alarm one step graver, which must not take it from everybody. */
function graverWarnings(
  policy: PolicyFields,
  all: PolicyFields[],
  devices: Labelled[],
): Sentence[] {
  const chosenBy = ({ selector }: PolicyFields): Labelled[] => {
    const terms = parseSelector(selector)
    return devices.filter(({ labels }) => selects(terms, labels))
  }
  return policy.priorities.flatMap((priority) => {
    const graver = priorityAt('highHigh', priority)
    if (coversPriority(policy, graver)) return []
    const covered = new Set(all.filter((other) => coversPriority(other, graver)).flatMap(chosenBy))
    const count = chosenBy(policy).filter((device) => !covered.has(device)).length
    return count > 0
      ? aboutDuty.graverUncovered({ policy: policy.name, priority, graver, count })
      : []
  })
}

/** What may keep a policy from telling anybody. */
export function policyWarnings(
  policy: PolicyFields,
  project: { group: GroupFields[]; device: Labelled[]; policy: PolicyFields[] },
): Sentence[] {
  const { group: groups, device: devices, policy: policies } = project
  const told = new Set(groupsOfPolicy(policy).map(nameKey))
  const empty = groups.filter((one) => told.has(nameKey(one.name)) && allMembers(one).length === 0)
  return [
    ...selectorWarnings(policy, devices),
    ...graverWarnings(policy, policies, devices),
    ...empty.map(({ name }) => aboutDuty.tellsEmptyGroup({ policy: policy.name, group: name })),
  ]
}

interface Coverage {
  policy: (PolicyFields & { id: number })[]
  device: (Labelled & { id: number; shortname: string })[]
}

/** Names the devices that stay in a project, and that a new label or selector takes from a policy. */
export function uncoveredWarnings(before: Coverage, after: Coverage): Sentence[] {
  const former = new Map(before.device.map((device) => [device.id, device]))
  return after.policy.flatMap(({ id, name: policy, selector }) => {
    const old = before.policy.find((one) => one.id === id)
    if (!old) return []
    const [was, is] = [parseSelector(old.selector), parseSelector(selector)]
    const lost = after.device
      .filter((one) => former.has(one.id) && selects(was, former.get(one.id)?.labels))
      .filter(({ labels }) => !selects(is, labels))
      .map(({ shortname }) => shortname)
      .sort(compareNames)
    const names = [...lost.slice(0, devicesNamed), ...(lost.length > devicesNamed ? ['…'] : [])]
    if (lost.length === 0) return []
    return aboutDuty.uncovered({ policy, count: lost.length, names: names.join(', ') })
  })
}

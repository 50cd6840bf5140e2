import { aboutMembers } from '../sentences/catalogues/members.ts'
import type { Sentence } from '../sentences/keys.ts'
import { fewNames } from '../workflows/renames/lookalikes.ts'
import { parseSelector, selects, unknownInSelector } from './duty/selector.ts'
import { parseExtraConf, visibilityOf } from './extra-conf.ts'
import type { Station } from './member-access.ts'

/** All of a member that decides which stations they see. */
export interface Viewer {
  username: string
  extraConf: string
  selector?: string
}

/** A device before and after a change of its labels. */
export interface Relabelled {
  before: Station
  after: Station
}

/** What is wrong with a selector for these devices: a typo, mostly. */
export function selectorFaults(
  { extraConf, selector = '' }: Omit<Viewer, 'username'>,
  devices: readonly Station[],
): Sentence[] {
  const terms = parseSelector(selector)
  if (terms.length === 0) return []
  const unknown = unknownInSelector(terms, devices)
  const chosen = devices.filter(({ labels }) => selects(terms, labels))
  if (chosen.length === 0) return unknown.length > 0 ? unknown : [aboutMembers.choosesNone()]
  const allowed = visibilityOf(parseExtraConf(extraConf))
  const seesAny = chosen.some(({ shortname }) => allowed.station(shortname))
  return seesAny ? unknown : [...unknown, aboutMembers.nothingInCommon()]
}

/** The stations that new labels give a member, and those that they take. */
export function relabellingEffects(
  { extraConf, selector = '' }: Viewer,
  devices: readonly Relabelled[],
): Sentence[] {
  const terms = parseSelector(selector)
  const allowed = visibilityOf(parseExtraConf(extraConf))
  const [gained, lost]: [string[], string[]] = [[], []]
  for (const { before, after } of devices) {
    const isChosen = selects(terms, after.labels)
    if (isChosen === selects(terms, before.labels) || !allowed.station(after.shortname)) continue
    const stations = isChosen ? gained : lost
    stations.push(after.shortname)
  }
  return [
    ...(gained.length > 0 ? [aboutMembers.gains({ stations: fewNames(gained) })] : []),
    ...(lost.length > 0 ? [aboutMembers.loses({ stations: fewNames(lost) })] : []),
  ]
}

/** Says each finding once for all who have the same selector, so a district is one line. */
export function selectorWarnings<Member extends Viewer>(
  members: readonly Member[],
  findingsOf: (member: Member) => Sentence[],
): Sentence[] {
  const groups = new Map<string, { selector: string; fault: Sentence; names: string[] }>()
  for (const member of members) {
    const { selector, username } = member
    if (!selector) continue
    for (const fault of findingsOf(member)) {
      const group = groups.get(`${selector}\n${fault}`) ?? { selector, fault, names: [] }
      group.names.push(username)
      groups.set(`${selector}\n${fault}`, group)
    }
  }
  return [...groups.values()].map(({ names, ...group }) =>
    aboutMembers.ofSelector({ ...group, names: fewNames(names) }),
  )
}

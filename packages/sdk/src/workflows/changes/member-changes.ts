import type { Station } from '../../domain/member-access.ts'
import {
  type Relabelled,
  relabellingEffects,
  selectorFaults,
  selectorWarnings,
} from '../../domain/member-warnings.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import type { RecordChange, Records } from '../../domain/records/records.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { ProjectOutline } from './record-store.ts'

type Member = Records['member']

const byId = <Item extends { id: number }>(items: readonly Item[]): Map<number, Item> =>
  new Map(items.map((item) => [item.id, item]))

const stationOf = ({ shortname, labels }: Station): Station => ({ shortname, labels })

/** Follows what a change does to the members who have a selector. */
export class MemberChanges {
  private readonly members: Map<number, Member>
  private readonly devices: Map<number, Station>
  private readonly relabelled: Relabelled[] = []
  private hasOtherDevices = false

  constructor(private readonly original: Pick<ProjectOutline, 'member' | 'device'>) {
    this.members = byId(original.member)
    this.devices = byId(original.device)
  }

  note({ kind, before, after }: RecordChange): void {
    if (kind === 'member') {
      if (after) this.members.set(after.id, after)
      else if (before) this.members.delete(before.id)
    } else if (kind === 'device') {
      if (after) this.devices.set(after.id, stationOf(after))
      else if (before) this.devices.delete(before.id)
      if (before && after && sameJson(before.labels, after.labels)) return
      this.hasOtherDevices = true
      if (before && after)
        this.relabelled.push({ before: stationOf(before), after: stationOf(after) })
    }
  }

  /** A changed selector is judged whole, and any other only for what this change does to it. */
  warnings(): Sentence[] {
    const former = byId(this.original.member)
    const devices = [...this.devices.values()]
    // A district's operators have the same access, and a plant may have thousands of devices.
    const known = new Map<string, Sentence[]>()
    return selectorWarnings([...this.members.values()], (member) => {
      const old = former.get(member.id)
      const key = JSON.stringify([member, old].map((one) => [one?.selector, one?.extraConf]))
      const findings = known.get(key) ?? this.findingsOf(member, old, devices)
      known.set(key, findings)
      return findings
    })
  }

  private findingsOf(member: Member, old: Member | undefined, devices: Station[]): Sentence[] {
    if (!old || old.selector !== member.selector) return selectorFaults(member, devices)
    if (!this.hasOtherDevices && old.extraConf === member.extraConf) return []
    const wasSound = selectorFaults(old, this.original.device).length === 0
    const faults = wasSound ? selectorFaults(member, devices) : []
    return [...relabellingEffects(member, this.relabelled), ...faults]
  }
}

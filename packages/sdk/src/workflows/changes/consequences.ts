import { parseExtraConf } from '../../domain/extra-conf.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import {
  nameOf,
  type RecordChange,
  type RecordKind,
  type Records,
} from '../../domain/records/records.ts'
import type { ReferenceNames } from '../../domain/records/references.ts'
import { presetsOfDisplay, variablesOfDisplay } from '../../elements/bindings.ts'
import { protocolOf } from '../../protocols/protocols.ts'
import { untoldAlarms } from '../../rules/untold-alarms.ts'
import type { Consequence } from '../../wire/changes.ts'
import {
  type ActiveNumbers,
  etalonChange,
  lossesOf,
  recordingsLost,
} from './device-consequences.ts'
import { LinkConsequences } from './link-consequences.ts'
import { type AlarmsAtStake, alarmsAtStake, PolicyLosses } from './policy-losses.ts'
import type { ProjectOutline } from './record-store.ts'

/** A project as it is after a change. */
export interface ChangedProject {
  readonly names: ReferenceNames
  find<Kind extends RecordKind>(kind: Kind, name: string): Promise<Records[Kind] | undefined>
  has(kind: RecordKind, name: string): boolean
  records<Kind extends RecordKind>(kind: Kind): AsyncIterable<Records[Kind]>
}

const namesInDetail = 10

function splitModule(fullName: string): [moduleKey: string, nameKey: string] {
  const key = nameKey(fullName)
  const dot = key.indexOf('.')
  return dot < 0 ? [key, ''] : [key.slice(0, dot), key.slice(dot + 1)]
}

function push<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key)
  if (group) group.push(value)
  else groups.set(key, [value])
}

async function allOf<Kind extends RecordKind>(
  project: ChangedProject,
  kind: Kind,
): Promise<Records[Kind][]> {
  const records: Records[Kind][] = []
  for await (const record of project.records(kind)) records.push(record)
  return records
}

/**
 * Works out what follows from a change, one record at a time, keeping only what was lost. SMS sets
 * have to be noted before devices, because an alarm's recipients depend on them.
 */
export class Consequences {
  /** The warnings of alarms in the noted devices that have nobody to tell. */
  readonly untold: string[] = []
  private readonly found: Consequence[] = []
  private readonly active: ActiveNumbers
  private activeSetId: number | undefined
  private readonly notedDevices = new Set<number>()
  private readonly notedMembers = new Set<string>()
  /** By device. `all` stands for a device that is removed. */
  private readonly lostVariables = new Map<string, Set<string> | 'all'>()
  private readonly lostTrends = new Set<number>()
  /** The former names of what is removed or renamed, by kind and id. */
  private readonly lostNames = new Map<RecordKind, Map<number, string>>()
  /** The variables that displays are newly bound to, by device. */
  private readonly newBindings = new Map<string, [display: string, variable: string][]>()
  /** Of the noted devices. They wait for the groups and policies, which are noted later. */
  private readonly atStake: AlarmsAtStake[] = []
  private mayLoseDuty = false
  private readonly links: LinkConsequences
  private readonly missing = new Map<string, string[]>()

  constructor(
    private readonly original: ProjectOutline,
    private readonly wasHeard: (deviceId: number) => Promise<boolean>,
  ) {
    const activeSet = original.smsSet.find(({ active }) => active)
    const numbers = activeSet?.phoneNumbers ?? []
    this.active = { before: numbers, after: numbers }
    this.activeSetId = activeSet?.id
    this.links = new LinkConsequences(original)
  }

  async note(change: RecordChange, project: ChangedProject): Promise<void> {
    const { kind, before, after } = change
    if (kind === 'smsSet') this.noteSmsSet(before, after)
    if (kind === 'device' && after) this.notedDevices.add(after.id)
    if (kind === 'device' && after)
      this.untold.push(...untoldAlarms(after, after.variables, this.active.after))
    if (kind === 'device' && before) await this.noteDevice(before, after)
    if (kind === 'display' && after) this.noteBindings(before, after, project)
    if (kind === 'display') this.links.note(before, after)
    if (kind === 'member' && after) this.notedMembers.add(`${after.role} ${after.id}`)
    if (!before) return
    if (kind === 'group' || kind === 'policy') this.mayLoseDuty = true
    const name = nameOf(kind, before)
    if (!after || name !== nameOf(kind, after)) this.lostNamesOf(kind).set(before.id, name)
  }

  private lostNamesOf(kind: RecordKind): Map<number, string> {
    const names = this.lostNames.get(kind) ?? new Map()
    this.lostNames.set(kind, names)
    return names
  }

  /** All consequences, once every record has been noted. */
  async all(project: ChangedProject): Promise<Consequence[]> {
    await this.checkOtherAlarms(project)
    await this.checkPolicies(project)
    await this.checkBrokenBindings(project)
    await this.checkNewBindings(project)
    for (const { id, trends } of this.original.preset) {
      const name = project.names.presets.get(id)
      if (name === undefined) continue
      for (const code of trends.filter((trend) => this.lostTrends.has(trend))) {
        this.add('presetTrendLost', name, project.names.trends.get(code) ?? String(code))
      }
    }
    for await (const member of project.records('member')) await this.checkMember(member, project)
    return [...this.found, ...(await this.links.all(() => project.records('display')))]
  }

  private add(kind: Consequence['kind'], subject: string, detail: string): void {
    this.found.push({ kind, subject, detail })
  }

  private noteSmsSet(before?: Records['smsSet'], after?: Records['smsSet']): void {
    if (after?.active) {
      this.activeSetId = after.id
      this.active.after = after.phoneNumbers
    } else if (before && before.id === this.activeSetId) {
      this.active.after = []
    }
  }

  private async noteDevice(before: Records['device'], after?: Records['device']): Promise<void> {
    const losses = lossesOf(before, after, this.active)
    for (const consequence of losses.consequences) this.found.push(consequence)
    for (const code of losses.trends) this.lostTrends.add(code)
    if (!after || losses.variables.size > 0) {
      this.lostVariables.set(nameKey(before.shortname), after ? losses.variables : 'all')
    }
    for (const one of await recordingsLost(before, after, this.wasHeard)) this.found.push(one)
    if (after && this.original.policy.length > 0) {
      this.atStake.push(alarmsAtStake(before, after, this.active.after))
    }
    const etalons = after && protocolOf(after).hasEtalon && etalonChange(before, after)
    if (!etalons) return
    const heard = await this.wasHeard(before.id)
    this.add(heard ? 'heardEtalonChanged' : 'etalonChanged', before.shortname, etalons)
  }

  private noteBindings(
    before: Records['display'] | undefined,
    after: Records['display'],
    project: ChangedProject,
  ): void {
    const known = new Set(
      before && [...variablesOfDisplay(before.elements), ...presetsOfDisplay(before.elements)],
    )
    for (const variable of variablesOfDisplay(after.elements)) {
      if (!known.has(variable))
        push(this.newBindings, splitModule(variable)[0], [after.name, variable])
    }
    for (const preset of presetsOfDisplay(after.elements)) {
      if (!known.has(preset) && !this.presetExists(preset, project)) {
        push(this.missing, after.name, String(preset))
      }
    }
    const { background } = after
    if (background && background !== before?.background && !project.has('background', background)) {
      push(this.missing, after.name, background)
    }
  }

  private presetExists(preset: string | number, project: ChangedProject): boolean {
    if (typeof preset === 'number') return project.names.presets.has(preset)
    return project.has('preset', String(preset))
  }

  private async checkOtherAlarms(project: ChangedProject): Promise<void> {
    if (this.active.before.every((number) => this.active.after.includes(number))) return
    for await (const device of project.records('device')) {
      if (this.notedDevices.has(device.id)) continue
      for (const one of lossesOf(device, device, this.active).consequences) this.found.push(one)
    }
  }

  private async checkPolicies(project: ChangedProject): Promise<void> {
    if (this.original.policy.length === 0) return
    const after = { policy: await allOf(project, 'policy'), group: await allOf(project, 'group') }
    const losses = new PolicyLosses(this.original, after)
    const check = (alarms: AlarmsAtStake): void => {
      for (const one of losses.of(alarms)) this.found.push(one)
    }
    this.atStake.forEach(check)
    for await (const device of this.mayLoseDuty ? project.records('device') : []) {
      if (!this.notedDevices.has(device.id)) check(alarmsAtStake(device, device, this.active.after))
    }
  }

  private isLost(variable: string): boolean {
    const [module, name] = splitModule(variable)
    const lost = this.lostVariables.get(module)
    return lost === 'all' || (lost?.has(name) ?? false)
  }

  private async checkBrokenBindings(project: ChangedProject): Promise<void> {
    const [presets, backgrounds] = [this.lostNamesOf('preset'), this.lostNamesOf('background')]
    if (this.lostVariables.size + presets.size + backgrounds.size === 0) return
    const presetNames = byNameKey(presets.values(), (name) => name)
    const backgroundNames = byNameKey(backgrounds.values(), (name) => name)
    for await (const display of project.records('display')) {
      const lostPresets = presetsOfDisplay(display.elements)
        .filter((preset) => !this.presetExists(preset, project))
        .map((preset) =>
          typeof preset === 'number' ? presets.get(preset) : presetNames.get(nameKey(`${preset}`)),
        )
      const hasBackground = project.has('background', display.background)
      const broken = [
        ...variablesOfDisplay(display.elements).filter((variable) => this.isLost(variable)),
        ...lostPresets,
        hasBackground ? undefined : backgroundNames.get(nameKey(display.background)),
      ]
      for (const name of broken) if (name) this.add('bindingBroken', display.name, name)
    }
  }

  private async checkNewBindings(project: ChangedProject): Promise<void> {
    for (const [module, bindings] of this.newBindings) {
      const device = await project.find('device', module)
      const present = new Set(device?.variables.map(({ name }) => nameKey(name)))
      for (const [display, variable] of bindings) {
        const exists = present.has(splitModule(variable)[1])
        if (!exists && !this.isLost(variable)) push(this.missing, display, variable)
      }
    }
    for (const [display, names] of this.missing) {
      const more = names.length > namesInDetail ? [`… (${names.length})`] : []
      this.add('bindingMissing', display, [...names.slice(0, namesInDetail), ...more].join(', '))
    }
  }

  /** A changed extraConf is checked whole, and any other only for what this change took away. */
  private async checkMember(member: Records['member'], project: ChangedProject): Promise<void> {
    const isChanged = this.notedMembers.has(`${member.role} ${member.id}`)
    const { stations, displays } = parseExtraConf(member.extraConf)
    const dangles = (name: string): void => this.add('extraConfDangling', member.username, name)
    for (const { name, objects } of stations ?? []) {
      const lost = this.lostVariables.get(nameKey(name))
      if (!isChanged && !lost) continue
      if (!project.has('device', name)) {
        dangles(name)
      } else if (objects) {
        const device = await project.find('device', name)
        const present = new Set(device?.variables.map((one) => splitModule(one.name)[0]))
        const former = new Set(
          [...(lost instanceof Set ? lost : [])].map((key) => splitModule(key)[0]),
        )
        for (const object of objects.filter((one) => !present.has(nameKey(one)))) {
          if (isChanged || former.has(nameKey(object))) dangles(`${name}=${object}`)
        }
      }
    }
    for (const token of displays ?? []) {
      // The runner compares the text, so neither 1e3 nor 01000 names the display 1000.
      const id = String(Number(token)) === token ? Number(token) : Number.NaN
      if (project.names.displays.has(id)) continue
      const former =
        this.lostNamesOf('display').get(id) ?? this.lostNamesOf('displayPattern').get(id)
      if (former ?? isChanged) dangles(former ?? token)
    }
  }
}

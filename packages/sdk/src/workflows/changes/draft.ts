import { errorOf, InvalidFilesError } from '../../domain/errors.ts'
import { faultsText } from '../../domain/expressions/fault-text.ts'
import type { DeviceLookup } from '../../domain/expressions/project.ts'
import { formatProblem, type Problem } from '../../domain/file.ts'
import { compareNames, nameKey } from '../../domain/names.ts'
import { recordKinds } from '../../domain/records/kind-names.ts'
import {
  changeOf,
  nameOf,
  type RecordChange,
  type RecordKind,
  type RecordOutline,
  type Records,
} from '../../domain/records/records.ts'
import { learnTrends, type ReferenceNames, trendCodesOf } from '../../domain/records/references.ts'
import { exactThing, thingOf } from '../../domain/records/thing.ts'
import type { ListedTemplate } from '../../files/template-files.ts'
import { boundWarnings } from '../../rules/bounds.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutMembers } from '../../sentences/catalogues/members.ts'
import { aboutRecipients } from '../../sentences/catalogues/recipients.ts'
import { aboutTables } from '../../sentences/catalogues/tables.ts'
import type { Consequence, Difference, Plan, Thing } from '../../wire/changes.ts'
import { alignInstances } from '../patterns/alignment.ts'
import { Instances } from '../patterns/instances.ts'
import { openedDisplays } from '../patterns/opened.ts'
import { DraftRenames } from '../renames/draft-renames.ts'
import { LinkFollowing } from '../renames/follow-links.ts'
import { DraftTemplates } from '../templates/draft-templates.ts'
import { ComputedChanges } from './computed-changes.ts'
import { type ChangedProject, Consequences } from './consequences.ts'
import { differenceOf, shortenDifference } from './difference.ts'
import { type FilesByDevice, placeFaults } from './expression-problems.ts'
import { MemberChanges } from './member-changes.ts'
import { foldLastDifference, inPlanOrder } from './plan-differences.ts'
import {
  boundWarningsInPlan,
  consequencesInPlan,
  fileWarningsInPlan,
  firstOf,
  linesInDifference,
  linesInPlan,
  selectorWarningsInPlan,
  untoldAlarmsInPlan,
} from './plan-limits.ts'
import { consequenceOrder, exactKindOf } from './plan-text.ts'
import { RecordIndex } from './record-index.ts'
import type { ProjectOutline, RecordStore } from './record-store.ts'
import { Ripples } from './ripples.ts'

async function outlineOf(store: RecordStore): Promise<ProjectOutline> {
  const lists = []
  for (const kind of recordKinds) lists.push([kind, await store.list(kind)])
  return Object.fromEntries(lists)
}

/**
 * A change in the making. Each record that is put is compared, written to the store and forgotten,
 * so a plan and the change that it describes come from the same steps.
 */
export class Draft implements ChangedProject {
  /** What is wrong in the files. With any, there is no plan. */
  readonly problems: Problem[] = []
  /** What the files hold in vain. */
  readonly ignored: Problem[] = []
  /** What the plan says beside its differences and consequences. */
  readonly notes: Pick<Plan, 'unchanged' | 'left' | 'kept' | 'conflicts' | 'warnings'> = {
    unchanged: [],
    left: [],
    kept: [],
    conflicts: [],
    warnings: [],
  }
  /** What the devices were read from, so that a refused expression can be pointed at. */
  readonly deviceFiles: FilesByDevice = new Map()
  /** What the templates were read from, by the keys of their names. */
  readonly templateFiles = new Map<string, ListedTemplate>()
  readonly computed: ComputedChanges
  readonly ripples = new Ripples()
  readonly renames = new DraftRenames()
  readonly links = new LinkFollowing()
  readonly templates: DraftTemplates = new DraftTemplates(this)
  /** The records that have been put, and so have had their ripples. */
  private readonly settled = new Set<string>()
  readonly instances: Instances
  private readonly differences: Difference[] = []
  private readonly consequences: Consequences
  private readonly members: MemberChanges
  private readonly index: RecordIndex
  private readonly deletedTrends = new Set<number>()
  private readonly outOfBounds: string[] = []
  private linesLeft = linesInPlan

  private constructor(
    readonly store: RecordStore,
    /** The records as they were when the draft was opened. */
    readonly original: ProjectOutline,
    readonly names: ReferenceNames,
  ) {
    this.consequences = new Consequences(original, store.wasHeard)
    this.members = new MemberChanges(original)
    this.instances = new Instances(original, this.ripples)
    this.computed = new ComputedChanges(original.device)
    this.index = new RecordIndex(names)
    for (const kind of recordKinds) {
      for (const record of original[kind]) this.index.add(kind, record)
    }
  }

  /** Starts a change of the project in a store. */
  static async open(store: RecordStore): Promise<Draft> {
    const original = await outlineOf(store)
    const trends = await store.trendNames(original.preset.flatMap(({ trends }) => trends))
    return new Draft(store, original, { trends, displays: new Map(), presets: new Map() })
  }

  idOf(kind: RecordKind, name: string): number | undefined {
    return this.index.idOf(kind, name)
  }

  has(kind: RecordKind, name: string): boolean {
    return this.idOf(kind, name) !== undefined
  }

  async find<Kind extends RecordKind>(
    kind: Kind,
    name: string,
  ): Promise<Records[Kind] | undefined> {
    const id = this.idOf(kind, name)
    return id === undefined ? undefined : this.store.get(kind, id)
  }

  async *records<Kind extends RecordKind>(kind: Kind): AsyncIterable<Records[Kind]> {
    for (const id of this.index.idsOf(kind)) {
      const record = await this.store.get(kind, id)
      if (record) yield record
    }
  }

  /** Adds, changes or removes a record. Tells whether that made a difference. */
  async put<Kind extends RecordKind>(given: RecordChange<Kind>): Promise<boolean> {
    let change = this.withoutDeletedTrends(this.renames.read(given as RecordChange))
    change = this.links.read(change, this, this.renames.aliases.map.devices)
    if (change.kind === 'device')
      change = { ...change, after: await this.templates.complete(change) }
    this.settled.add(`${change.kind} ${(change.after ?? change.before)?.id}`)
    const difference = differenceOf(change, this.names)
    if (!difference) return false
    this.list(difference)
    if (change.after) this.outOfBounds.push(...boundWarnings(change.after, difference.name))
    if (change.kind === 'device' && change.before) {
      for (const code of trendCodesOf(change.before)) this.deletedTrends.add(code)
      for (const code of change.after ? trendCodesOf(change.after) : [])
        this.deletedTrends.delete(code)
    }
    if (change.kind === 'template') await this.templates.note(change)
    const rest = this.renames.note(change)
    if (rest.kind === 'device') this.computed.note(rest.before, rest.after, rest !== change)
    if (change.kind === 'display' && change.after) this.computed.noteDisplay(change.after)
    await this.consequences.note(rest, this)
    this.members.note(change)
    this.links.note(change)
    this.instances.note(rest)
    if (change.before) this.index.remove(change.kind, change.before)
    if (change.after) this.index.add(change.kind, change.after)
    await this.store.write(change)
    return true
  }

  /** Changes a record that may have been put already. The plan still lists it once. */
  async putAgain<K extends RecordKind>(kind: K, before: Records[K], after: Records[K]) {
    const wasPut = this.isSettled(kind, after.id)
    if (!(await this.put(changeOf(kind, before, after)))) return false
    this.noLongerAsItWas(kind, new Set([nameKey(nameOf(kind, after))]))
    if (wasPut) foldLastDifference(this.differences)
    return true
  }

  /** Whether a record has been put. */
  isSettled(kind: RecordKind, id: number): boolean {
    return this.settled.has(`${kind} ${id}`)
  }

  /** Puts each record of a kind that a ripple reaches and nobody has put. */
  async settle<Kind extends RecordKind>(kind: Kind): Promise<void> {
    if (kind === 'preset' || kind === 'display') await alignInstances(this, kind)
    const outlines: RecordOutline<Kind>[] = this.original[kind]
    const altered = new Set<string>()
    for (const outline of outlines) {
      if (!this.ripples.reaches(kind, outline) || this.settled.has(`${kind} ${outline.id}`))
        continue
      const before = await this.store.get(kind, outline.id)
      const after = before && (await this.ripples.follow(kind, before))
      if (!after || !(await this.put(changeOf(kind, before, after)))) continue
      for (const side of [outline, after]) altered.add(nameKey(nameOf(kind, side)))
    }
    this.noLongerAsItWas(kind, altered)
  }

  /** Takes records, by the keys of their names, out of those that the plan says it leaves alone. */
  noLongerAsItWas(kind: RecordKind, altered: ReadonlySet<string>): void {
    if (altered.size === 0) return
    const stays = (thing: Thing): boolean => {
      const exact = exactThing(thing)
      return exact.kind !== kind || !altered.has(nameKey(exact.name))
    }
    this.notes.unchanged = this.notes.unchanged.filter(stays)
    this.notes.left = this.notes.left.filter(stays)
  }

  /** From now on the renamed devices are found by their new names, also before they are put. */
  async beginRenames(): Promise<void> {
    const { devices } = this.renames.made
    const renamed = this.original.device.filter(({ id }) => devices.has(id))
    for (const device of renamed) this.index.remove('device', device)
    for (const one of renamed)
      this.index.add('device', { ...one, shortname: this.nameNow('device', one) })
    await this.store.beginRenames?.([...devices.keys()])
  }

  /** What a stored record is called once the draft's renames are made. */
  nameNow<Kind extends RecordKind>(kind: Kind, stored: RecordOutline<Kind>): string {
    const rename = kind === 'device' ? this.renames.made.devices.get(stored.id) : undefined
    return rename?.to ?? nameOf(kind, stored)
  }

  /** Enters a difference into the plan. */
  list(difference: Difference): void {
    const shown = shortenDifference(difference, Math.min(linesInDifference, this.linesLeft))
    this.linesLeft -= shown.fields.length
    this.differences.push(shown)
  }

  /** Notes that the records of a kind which the files do not have are left alone. */
  leaveOthers(kind: RecordKind, uploaded: { name: string }[]): void {
    const keys = new Set(uploaded.map(({ name }) => nameKey(name)))
    const names = this.original[kind].map((record) => this.nameNow(kind, record))
    for (const name of names.sort(compareNames)) {
      if (!keys.has(nameKey(name))) this.notes.left.push(thingOf(kind, name))
    }
  }

  /** Learns the names of a device's trends, for presets that are about to hold them. */
  learnTrends(device: Records['device']): void {
    learnTrends(this.names.trends, device)
  }

  /** The plan of all that was put, but for its fingerprint. Throws if the files had problems. */
  async finish(): Promise<Plan> {
    for (const kind of recordKinds) await this.settle(kind)
    if (this.problems.length > 0) throw new InvalidFilesError(this.problems)
    await this.links.follow(this)
    this.notes.warnings.push(...this.templates.finish())
    for await (const preset of this.deletedTrends.size > 0 ? this.records('preset') : []) {
      await this.put({ kind: 'preset', before: preset, after: preset })
    }
    const all = [...(await this.checkComputed()), ...(await this.consequences.all(this))]
    all.push(...(await this.renames.finish(this)), ...(await openedDisplays(this)))
    const consequences = consequenceOrder.flatMap((kind) =>
      all.filter((one) => exactKindOf(one) === kind),
    )
    this.notes.warnings.push(
      ...firstOf(this.ignored.map(formatProblem), fileWarningsInPlan, aboutTables.moreWarnings),
      ...firstOf(this.outOfBounds, boundWarningsInPlan, aboutChanges.moreOutOfBounds),
      ...firstOf(this.consequences.untold, untoldAlarmsInPlan, aboutRecipients.moreUntold),
      ...firstOf(this.members.warnings(), selectorWarningsInPlan, aboutMembers.moreWarnings),
    )
    return {
      differences: inPlanOrder(this.differences),
      ...this.notes,
      consequences: consequences.slice(0, consequencesInPlan),
      omittedConsequences: Math.max(consequences.length - consequencesInPlan, 0),
      fingerprint: '',
    }
  }

  /** Refuses wrong expressions, and gives what follows for the others. */
  private async checkComputed(): Promise<Consequence[]> {
    const devices: DeviceLookup = {
      find: (key) => this.find('device', key),
      shortnames: async () => [...this.index.shortnames.values()],
    }
    const { faults, excused } = await this.computed.judge(devices)
    if (faults.length > 0) {
      // With no files, it is an undo that later changes stand in the way of.
      if (this.deviceFiles.size === 0) throw errorOf('conflict', faultsText(faults))
      throw new InvalidFilesError(placeFaults(faults, this.deviceFiles))
    }
    const warnings = await this.computed.commandWarnings(devices, this.records('display'))
    this.notes.warnings.push(...warnings)
    return this.computed.consequences(devices, excused)
  }

  /** A deleted trend leaves its presets, and the plan has to show that too. */
  private withoutDeletedTrends(change: RecordChange): RecordChange {
    if (change.kind !== 'preset' || !change.after) return change
    const trends = change.after.trends.filter((code) => !this.deletedTrends.has(code))
    return { ...change, after: { ...change.after, trends } }
  }
}

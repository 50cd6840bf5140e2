import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import { followsPattern, withInstance } from '../../domain/records/instance.ts'
import { type PatternFields, patternName } from '../../domain/records/patterns.ts'
import { changeOf, type RecordChange } from '../../domain/records/records.ts'
import { type InstanceKind, instanceName, patternKinds } from '../../domain/templates/each.ts'
import { fillsAlike } from '../../domain/templates/placeholders.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { namesText } from '../changes/groups/wording.ts'
import { kindName } from '../changes/plan-text.ts'
import type { Drafting } from './drafting.ts'
import { type JudgedPlace, placeFaults } from './faults.ts'
import type { Instances } from './instances.ts'
import { displayMaker, type InstanceRecord, type Maker, presetMaker, trendCodes } from './makers.ts'
import { presetNamesRipple } from './names-ripple.ts'
import { keptFrom } from './opened.ts'
import { type Holder, type InstancePlace, tieOf } from './places.ts'

/** One pass that brings the displays or the presets of a draft in line with their patterns. */
class Alignment {
  private readonly instances: Instances
  private readonly makers = new Map<number, Maker>()
  private readonly codesOf: ReturnType<typeof trendCodes>
  /** Records that have given up their name early, as they were before that. */
  private readonly parked = new Map<number, InstanceRecord>()
  private readonly renamed = new Map<string, string>()
  private readonly altered = new Set<string>()
  private readonly told = {
    passedBy: new Map<PatternFields, string[]>(),
    takesPlace: new Map<PatternFields, string[]>(),
  }

  constructor(
    private readonly draft: Drafting,
    private readonly kind: InstanceKind,
  ) {
    this.instances = draft.instances
    this.codesOf = trendCodes(draft)
  }

  async run(): Promise<void> {
    const { draft, kind, instances } = this
    const places = instances.places(kind)
    const held = new Set(places.map(({ holder }) => holder?.id))
    const others = instances.records[kind].all().filter(({ id }) => !held.has(id))
    const due = new Set<InstancePlace>()
    for (const place of places) if (await this.isDue(place)) due.add(place)
    if (!(await this.accepts(places, due, others))) return

    await this.release(others.filter(({ instance }) => instance))
    const fresh = places.filter(({ holder }) => !holder)
    draft.store.expect?.(kind, fresh.length)
    for (const place of places) {
      if (due.has(place)) await this.fill(place)
      else if (place.holder?.instance?.own) this.notePassedBy(place)
    }
    draft.noLongerAsItWas(kind, this.altered)
    if (kind === 'preset') this.followInGraphs()
    this.warn()
  }

  private async makerOf({ id }: PatternFields): Promise<Maker> {
    let maker = this.makers.get(id)
    if (!maker) {
      const pattern = await this.draft.store.get(patternKinds[this.kind], id)
      if (!pattern) throw new Error(`The pattern ${id} is listed and not stored.`)
      maker =
        'trends' in pattern ? presetMaker(this.draft, pattern, this.codesOf) : displayMaker(pattern)
      this.makers.set(id, maker)
    }
    return maker
  }

  /** Whether the record of a place has to be looked at. Most changes concern few of them. */
  private async isDue(place: InstancePlace): Promise<boolean> {
    const { draft, kind, instances } = this
    const { holder, device, pattern } = place
    if (!holder?.instance || instances.isReset(kind, holder.id)) return true
    if (!sameJson(holder.instance, tieOf(place, Boolean(holder.instance.own)))) return true
    if (draft.isSettled(kind, holder.id)) return false
    if (holder.instance.own) return this.finalName(place) !== holder.name
    const former = instances.devices.former(device.id)
    if (instances.patterns[kind].changed.has(pattern.id)) return true
    if (!former || !fillsAlike(former, device)) return true
    const outline = instances.records[kind].former(holder.id)
    if (outline && draft.ripples.reaches(kind, outline as InstanceRecord)) return true
    return kind === 'preset' && (await this.makerOf(pattern)).readsChangedDevice(place)
  }

  /** One that was edited keeps its name, unless that is the one which the pattern gave it. */
  private finalName({ holder, pattern, device, name }: InstancePlace): string {
    const { draft, kind, instances } = this
    if (!holder || instances.isReset(kind, holder.id)) return name
    if (draft.isSettled(kind, holder.id) || !holder.instance) return holder.name
    if (!holder.instance.own) return name
    const formerPattern = instances.patterns[kind].former(pattern.id) ?? pattern
    const given = instanceName(formerPattern, instances.devices.former(device.id) ?? device)
    return holder.name === given ? name : holder.name
  }

  private stays(holder: Holder): boolean {
    const isPut = this.draft.isSettled(this.kind, holder.id)
    return !followsPattern(holder) || isPut || this.instances.keepsOrphans
  }

  /** Reports what stands in the way: in its file, or else as the error of the change. */
  private async accepts(places: InstancePlace[], due: Set<InstancePlace>, others: Holder[]) {
    const { draft, kind, instances } = this
    const judged: JudgedPlace[] = []
    for (const place of places) {
      const { holder, pattern } = place
      const isFilled = !holder?.instance?.own || instances.isReset(kind, holder.id)
      const texts = due.has(place) && isFilled ? (await this.makerOf(pattern)).texts : undefined
      judged.push({ ...place, finalName: this.finalName(place), texts })
    }
    const taken = others.filter((one) => this.stays(one)).map(({ name }) => name)
    const faults = placeFaults(patternKinds[kind], judged, taken)
    for (const pattern of instances.patterns[kind].all()) {
      if (draft.has('template', pattern.forEach)) continue
      const subject = { kind: kindName(patternKinds[kind]), name: patternName(pattern) }
      const message = aboutPatterns.templateInUse({ ...subject, template: pattern.forEach })
      faults.push({ pattern, message })
    }
    for (const { pattern, message } of faults) {
      const file = instances.fileOf(kind, patternName(pattern))
      if (file === undefined) throw errorOf('conflict', message)
      draft.problems.push({ file, message })
    }
    return faults.length === 0
  }

  /** What has lost its place goes, unless somebody's work would go with it. */
  private async release(orphans: Holder[]): Promise<void> {
    const { draft, kind, instances } = this
    const [staying, hidden]: [string[], string[]] = [[], []]
    for (const orphan of orphans) {
      const before = await this.stored(orphan.id)
      if (!before) continue
      const after = this.stays(orphan) ? withInstance(await this.rippled(before)) : undefined
      if (orphan.instance?.own) staying.push(orphan.name)
      const mayHide = instances.hidesOrphans && kind === 'display' && after && 'active' in after
      const hides = mayHide && after.active && keptFrom(draft, orphan.id).length > 0
      if (hides) hidden.push(orphan.name)
      await this.store(before, hides ? { ...after, active: false } : after)
    }
    const { warnings } = draft.notes
    if (staying.length > 0) warnings.push(aboutPatterns.staysBehind({ names: namesText(staying) }))
    if (hidden.length > 0) warnings.push(aboutPatterns.switchedOff({ names: namesText(hidden) }))
  }

  private async stored(id: number): Promise<InstanceRecord | undefined> {
    return this.parked.get(id) ?? this.draft.store.get(this.kind, id)
  }

  private async rippled(stored: InstanceRecord): Promise<InstanceRecord> {
    const { draft, kind } = this
    return draft.isSettled(kind, stored.id) ? stored : draft.ripples.follow(kind, stored)
  }

  /** An instance that returns has the id that it had, which extraConfs may still hold. */
  private async idFor({ name, device }: InstancePlace): Promise<number> {
    const { draft, kind } = this
    const removed = await draft.store.lastRemoved?.(kind, name)
    return removed?.instance?.device === device.id ? removed.id : draft.store.newId(kind)
  }

  private async fill(place: InstancePlace): Promise<void> {
    const { draft, kind, instances } = this
    const maker = await this.makerOf(place.pattern)
    const stored = place.holder && (await this.stored(place.holder.id))
    const made = await maker.make(place, stored?.id ?? (await this.idFor(place)))
    const following = withInstance(made, tieOf(place, false))
    if (!stored || instances.isReset(kind, stored.id)) return this.store(stored, following)

    const rippled = await this.rippled(stored)
    const keep = (record: InstanceRecord): Promise<void> =>
      this.store(
        stored,
        withInstance({ ...record, name: this.finalName(place) }, tieOf(place, true)),
      )
    if (draft.isSettled(kind, stored.id)) return keep(stored)
    if (followsPattern(stored)) {
      const apart = await maker.renamedApart(place, { stored, rippled, made })
      return apart ? keep(apart) : this.store(stored, following)
    }
    if (stored.instance) {
      this.notePassedBy(place)
      return keep(rippled)
    }
    const isAlike = sameJson({ ...rippled, order: 0 }, { ...made, order: 0 })
    if (isAlike) return this.store(stored, following)
    this.tell('takesPlace', place)
    return keep(rippled)
  }

  private async store(before?: InstanceRecord, after?: InstanceRecord): Promise<void> {
    const { draft, kind } = this
    const change = changeOf(kind, before, after) as RecordChange
    if (after) await this.vacate(after)
    if (before && after && before.name !== after.name) {
      this.renamed.set(nameKey(before.name), after.name)
    }
    // A draft lists a record once, and a plan has no words for the ids of a tie.
    const isListed = before && draft.isSettled(kind, before.id)
    if (!isListed && (await draft.put(change))) {
      for (const side of [before, after]) if (side) this.altered.add(nameKey(side.name))
    } else if (!sameJson(before, after) || this.parked.has(before?.id ?? 0)) {
      await draft.store.write(change)
      this.instances.note(change)
    }
  }

  /** In a swap or a chain of names, the one that still has the name makes way until its turn. */
  private async vacate({ id, name }: InstanceRecord): Promise<void> {
    const { draft, kind } = this
    const holder = draft.idOf(kind, name)
    if (holder === undefined || holder === id || this.parked.has(holder)) return
    const before = await draft.store.get(kind, holder)
    if (!before) return
    this.parked.set(holder, before)
    await draft.store.write(
      changeOf(kind, before, { ...before, name: `\t${holder}` }) as RecordChange,
    )
  }

  private followInGraphs(): void {
    const { patterns } = this.instances
    for (const [id, now] of patterns.preset.changed) {
      const former = patterns.preset.former(id)
      if (now && former && former.name !== now.name) {
        this.renamed.set(nameKey(former.name), now.name)
      }
    }
    if (this.renamed.size > 0) this.draft.ripples.add(presetNamesRipple(this.renamed))
  }

  private notePassedBy(place: InstancePlace): void {
    const { draft, instances, kind } = this
    const id = place.holder?.id ?? 0
    // Its own file has just changed it, maybe with what that leaves to the pattern.
    if (draft.isSettled(kind, id) && instances.records[kind].changed.has(id)) return
    if (instances.isReshaped(kind, place.pattern.id)) this.tell('passedBy', place)
  }

  private tell(what: keyof Alignment['told'], { pattern, holder }: InstancePlace): void {
    const names = this.told[what].get(pattern) ?? []
    this.told[what].set(pattern, names)
    if (holder) names.push(holder.name)
  }

  private warn(): void {
    const warnings: Sentence[] = []
    const kind = kindName(patternKinds[this.kind])
    for (const what of ['passedBy', 'takesPlace'] as const) {
      for (const [pattern, names] of this.told[what]) {
        warnings.push(
          aboutPatterns[what]({ kind, name: patternName(pattern), names: namesText(names) }),
        )
      }
    }
    for (const pattern of this.instances.patterns[this.kind].all()) {
      warnings.push(...(this.makers.get(pattern.id)?.warnings(patternName(pattern)) ?? []))
    }
    const { notes } = this.draft
    notes.warnings.push(...warnings.filter((one) => !notes.warnings.includes(one)))
  }
}

/** Adds, changes and removes the instances of a kind, as its patterns and their devices ask. */
export async function alignInstances(draft: Drafting, kind: InstanceKind): Promise<void> {
  // After a problem some devices or patterns are missing, and the rest would be false alarms.
  if (!draft.instances.isDue(kind) || draft.problems.length > 0) return
  await new Alignment(draft, kind).run()
  draft.instances.noteAligned(kind)
}

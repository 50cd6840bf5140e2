import { nameKey } from '../../domain/names.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import type { PatternFields } from '../../domain/records/patterns.ts'
import type { RecordChange, RecordKind } from '../../domain/records/records.ts'
import { type InstanceKind, instanceKinds, patternKinds } from '../../domain/templates/each.ts'
import type { ProjectOutline } from '../changes/record-store.ts'
import type { Ripples } from '../changes/ripples.ts'
import { namesRipple } from './names-ripple.ts'
import { Overlay } from './overlay.ts'
import { type Holder, type InstancePlace, type PatternDevice, placesOf } from './places.ts'

const bearsOnInstances = new Set<RecordKind>([
  'template',
  'device',
  ...instanceKinds,
  ...Object.values(patternKinds),
])

/**
 * The displays and presets of a draft that patterns make. It watches what is put, so that they are
 * brought in line when their kind is settled, which is after the devices and the patterns.
 */
export class Instances {
  readonly templates: Overlay<{ id: number; name: string }>
  readonly devices: Overlay<PatternDevice>
  readonly patterns: Record<InstanceKind, Overlay<PatternFields>>
  readonly records: Record<InstanceKind, Overlay<Holder>>
  /** The files that patterns were read from, by kind and name, so that a fault can name its file. */
  readonly files = new Map<string, string>()
  /** What a removed pattern made stays, as ordinary displays and presets. */
  keepsOrphans = false
  /** A display that stays without its device is switched off, where more users would see it. */
  hidesOrphans = false
  /** Whether there were problems before any pattern was read, so that devices may be missing. */
  lacksDevices: boolean | undefined
  private lastOrder: number | undefined
  private readonly reshaped = new Set<string>()
  private readonly resets = new Set<string>()
  private readonly due = new Set<InstanceKind>()

  constructor(
    private readonly original: ProjectOutline,
    ripples: Ripples,
  ) {
    const { template, device, preset, display, presetPattern, displayPattern } = original
    this.templates = new Overlay(template)
    this.devices = new Overlay(device)
    this.patterns = { preset: new Overlay(presetPattern), display: new Overlay(displayPattern) }
    this.records = { preset: new Overlay(preset), display: new Overlay(display) }
    if (presetPattern.length + displayPattern.length > 0)
      ripples.add(namesRipple(this.templates, this.devices))
  }

  note({ kind, before, after }: RecordChange): void {
    const id = (after ?? before)?.id
    if (id === undefined || !bearsOnInstances.has(kind)) return
    if (kind === 'device') this.noteDevice(id, after)
    if (kind === 'template') this.templates.changed.set(id, after && { id, name: after.name })
    if (kind === 'presetPattern') this.patterns.preset.changed.set(id, after)
    if (kind === 'displayPattern') this.patterns.display.changed.set(id, after)
    if ((kind === 'presetPattern' || kind === 'displayPattern') && before && after) {
      const aside = { forEach: '', except: [], orders: {}, file: '' }
      const isAlike = sameJson({ ...before, ...aside }, { ...after, ...aside })
      if (!isAlike) this.reshaped.add(`${kind} ${id}`)
    }
    if (kind === 'preset' || kind === 'display') {
      const active = kind === 'display' ? after?.active : undefined
      const holder = after && { id, name: after.name, instance: after.instance, active }
      this.records[kind].changed.set(id, holder)
      this.due.add(kind)
    } else {
      if (kind !== 'displayPattern') this.due.add('preset')
      this.due.add('display')
    }
  }

  noteDevice(id: number, device: PatternDevice | undefined): void {
    const outline = device && {
      id,
      shortname: device.shortname,
      longname: device.longname,
      location: device.location,
      labels: device.labels,
      template: device.template,
    }
    this.devices.changed.set(id, outline)
    for (const kind of instanceKinds) this.due.add(kind)
  }

  /** Makes an instance follow its pattern again. Nobody else may put it. */
  reset(kind: InstanceKind, id: number): void {
    this.resets.add(`${kind} ${id}`)
    this.due.add(kind)
  }

  isReset(kind: InstanceKind, id: number): boolean {
    return this.resets.has(`${kind} ${id}`)
  }

  /** Whether a pattern has changed in what it makes. */
  isReshaped(kind: InstanceKind, id: number): boolean {
    return this.reshaped.has(`${patternKinds[kind]} ${id}`)
  }

  /** The order of a new display or pattern that gives none, which goes last. */
  nextOrder(given?: number): number {
    const { display, displayPattern } = this.original
    this.lastOrder ??= [...display, ...displayPattern].reduce(
      (last, { order }) => Math.max(last, order),
      0,
    )
    const order = given ?? this.lastOrder + 1
    this.lastOrder = Math.max(this.lastOrder, order)
    return order
  }

  /** The places as they are now. They are final once the devices and the patterns are. */
  places(kind: InstanceKind): InstancePlace[] {
    const patterns = this.patterns[kind].all()
    if (patterns.length === 0) return []
    return placesOf(patterns, this.devices.all(), this.records[kind].all())
  }

  fileOf(kind: InstanceKind, name: string): string | undefined {
    return this.files.get(`${kind} ${nameKey(name)}`)
  }

  /** Whether anything has been put that may bear on a kind's instances, since it was last aligned. */
  isDue(kind: InstanceKind): boolean {
    const { changed } = this.patterns[kind]
    return this.due.has(kind) && this.original[patternKinds[kind]].length + changed.size > 0
  }

  noteAligned(kind: InstanceKind): void {
    this.due.delete(kind)
  }
}

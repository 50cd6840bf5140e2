import { byNameKey, nameKey } from '../../domain/names.ts'
import type { RecordOutline } from '../../domain/records/records.ts'
import { dueRenames } from '../../domain/renames/rows.ts'
import type { Rename } from '../../domain/variable-identity.ts'
import type { ListedDevice } from '../../files/device-folder.ts'
import { nearestWord } from '../../files/near-words.ts'
import { baseNameRule } from '../../rules/new-names.ts'
import { aboutExpressions } from '../../sentences/catalogues/expressions.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Draft } from '../changes/draft.ts'
import type { FolderPast } from './folder-past.ts'

type Stored = RecordOutline<'device'>

/** What a list of devices says of their names. */
interface FoundDevices {
  /** The new shortnames, by id. */
  due: Map<number, string>
  /** The stored device that each listed one is. */
  ids: Map<ListedDevice, number>
  /** The names that are no device's any more, each with what it stands for. */
  aliases: Rename[]
}

/** Tells which stored device each listed one is. An identificator never changes, and so decides. */
class DeviceNames {
  private readonly stored: Map<string, Stored>
  private readonly listed: Map<string, ListedDevice>
  private readonly byIdentificator: Map<number, Stored>
  /** The devices that the server has renamed, by the keys of the names that the folder last had. */
  private readonly renamedThere = new Map<string, Stored>()

  constructor(
    private readonly draft: Draft,
    listed: readonly ListedDevice[],
    private readonly past: FolderPast | undefined,
  ) {
    const { device: devices } = draft.original
    this.stored = byNameKey(devices, ({ shortname }) => shortname)
    this.listed = byNameKey(listed, ({ shortname }) => shortname)
    this.byIdentificator = new Map(devices.map((one) => [one.identificator, one]))
    for (const device of devices) {
      const known = past?.shortnames.get(device.id) ?? device.shortname
      if (nameKey(known) !== nameKey(device.shortname))
        this.renamedThere.set(nameKey(known), device)
    }
  }

  private refuse({ row, files }: ListedDevice, message: Sentence): void {
    this.draft.problems.push({ file: files[0]?.name ?? '', ...row, message })
  }

  /** The folder has seen it under its present name, so another name is the folder's doing. */
  private async returnsTo(device: Stored, names: string[]): Promise<boolean> {
    const { past } = this
    if (!past?.hasRenames) return false
    const known = past.hasMet ? past.shortnames.get(device.id) : device.shortname
    if (nameKey(known ?? '') !== nameKey(device.shortname)) return false
    const earlier = (await past.earlierShortnames(device.id)).map(nameKey)
    return names.some((name) => earlier.includes(nameKey(name)))
  }

  private async sourceOf(device: ListedDevice): Promise<Stored | undefined> {
    const { shortname, renamedFrom = '', fields } = device
    // A row that is as the folder had it says nothing against what the server has done since.
    if (this.renamedThere.has(nameKey(shortname))) return undefined
    const named = this.stored.get(nameKey(renamedFrom))
    const names = renamedFrom ? [shortname, renamedFrom] : [shortname]
    if (fields.identificator !== undefined) {
      const holder = this.byIdentificator.get(fields.identificator)
      // With an identificator that is not its own, reading the row says so.
      if (!holder) return this.stored.has(nameKey(shortname)) ? undefined : named
      if (holder === named || holder === this.renamedThere.get(nameKey(renamedFrom))) return holder
      const isNamesake = nameKey(holder.shortname) === nameKey(shortname)
      return !isNamesake && (await this.returnsTo(holder, names)) ? holder : undefined
    }
    if (named || this.stored.has(nameKey(shortname))) return named
    for (const [key, one] of this.past?.hasRenames ? this.stored : []) {
      if (!this.listed.has(key) && (await this.returnsTo(one, names))) return one
    }
    return undefined
  }

  private isRingDue(ring: Rename[]): boolean {
    const devices = ring.flatMap(({ to }) => this.listed.get(nameKey(to)) ?? [])
    const unsure = devices.find(({ fields }) => fields.identificator === undefined)
    if (unsure) this.refuse(unsure, aboutRenames.needsIdentificators({ to: unsure.shortname }))
    return !unsure
  }

  private check(device: ListedDevice, isKnown: boolean): void {
    const { shortname: to, renamedFrom: from } = device
    if (!from || nameKey(from) === nameKey(to)) return
    const namesake = this.listed.get(nameKey(from))
    if (namesake && !namesake.renamedFrom) this.refuse(device, aboutRenames.bothNames({ from, to }))
    else if (!isKnown && this.stored.size > 0) {
      const cause = aboutRenames.unknownFormer({ name: to, from })
      const meant = nearestWord(
        from,
        this.draft.original.device.map(({ shortname }) => shortname),
      )
      this.draft.renames.warnings.push(meant ? aboutExpressions.perhaps({ cause, meant }) : cause)
    }
  }

  async find(): Promise<FoundDevices> {
    const candidates = new Map<Rename, [ListedDevice, Stored]>()
    for (const device of this.listed.values()) {
      const source = await this.sourceOf(device)
      if (!source || source.shortname === device.shortname) continue
      candidates.set({ from: source.shortname, to: device.shortname }, [device, source])
    }
    const names = { stored: [...this.stored.keys()], given: [...this.listed.keys()] }
    const due = new Set(dueRenames([...candidates.keys()], names, (ring) => this.isRingDue(ring)))
    const found: FoundDevices = { due: new Map(), ids: new Map(), aliases: [...due] }
    for (const [rename, [device, source]] of candidates) {
      const isBoth = !device.renamedFrom && this.listed.has(nameKey(rename.from))
      const fault = due.has(rename)
        ? device.renamedFrom && baseNameRule(rename.to)
        : isBoth && aboutRenames.bothNames(rename)
      if (fault) this.refuse(device, fault)
      if (!due.has(rename)) continue
      found.due.set(source.id, rename.to)
      found.ids.set(device, source.id)
    }
    const nameOf = ({ id, shortname }: Stored): string => found.due.get(id) ?? shortname
    for (const [key, device] of this.listed) {
      const stored = this.renamedThere.get(key) ?? this.stored.get(key)
      if (stored && !found.ids.has(device) && !found.due.has(stored.id))
        found.ids.set(device, stored.id)
      this.check(device, found.ids.has(device))
      const to = stored && found.ids.get(device) === stored.id ? stored.shortname : device.shortname
      if (device.renamedFrom) found.aliases.push({ from: device.renamedFrom, to })
    }
    for (const [from, device] of this.renamedThere) found.aliases.push({ from, to: nameOf(device) })
    const living = new Set([...this.stored.values()].map((one) => nameKey(nameOf(one))))
    for (const [key, device] of this.listed) if (!found.ids.has(device)) living.add(key)
    return { ...found, aliases: found.aliases.filter(({ from }) => !living.has(nameKey(from))) }
  }
}

/** The devices that a list renames, by `renamedFrom` or by going back to an earlier name. */
export function renamedDevices(
  draft: Draft,
  listed: readonly ListedDevice[],
  past: FolderPast | undefined,
): Promise<FoundDevices> {
  return new DeviceNames(draft, listed, past).find()
}

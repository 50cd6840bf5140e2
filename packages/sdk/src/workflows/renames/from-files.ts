import type { NamedFile } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { DeviceFacts } from '../../domain/records/device.ts'
import { newNamesOf } from '../../domain/renames/name-map.ts'
import type { ListedDevice, ListingTerms } from '../../files/device-folder.ts'
import { listDevices } from '../changes/device-sources.ts'
import type { Draft } from '../changes/draft.ts'
import { listTemplates } from '../changes/template-sources.ts'
import { declareRenames, enterVariables, RenameSet } from './declare.ts'
import { renamedDevices } from './devices-in-files.ts'
import type { FolderPast } from './folder-past.ts'
import { namesInHeader, rowsOfDevice } from './rows-in-files.ts'
import { type Found, type Owner, renamedVariables } from './variables-in-files.ts'

/** The files of one upload or folder, as far as they can rename. */
export interface RenamingFiles {
  devices?: readonly NamedFile[]
  templates?: readonly NamedFile[]
  terms?: ListingTerms
  limits: Limits
  /** For a project folder, which is right about names. An upload's old names rename nothing back. */
  past?: FolderPast
}

const nothing: Found = { due: [], aliases: [] }

/** Gathers what the files say of variables' names. */
class VariableReading {
  readonly due = new RenameSet()
  readonly old = new RenameSet()
  /** By the key of a template's name: what its files say, and every name that its variables have. */
  private readonly templates = new Map<string, Found & { names: string[] }>()

  constructor(
    private readonly draft: Draft,
    private readonly given: RenamingFiles,
  ) {}

  private keyOf(template: string): string {
    return nameKey(this.draft.templates.nameNow(template))
  }

  private enter(list: 'variables' | 'templates', id: number, { due, aliases }: Found): void {
    if (due.length > 0) this.due[list].set(id, due)
    if (aliases.length > 0) this.old[list].set(id, aliases)
  }

  async readTemplates(): Promise<void> {
    const { draft, given } = this
    const { templates = [], limits, past } = given
    for (const { name, files, read } of listTemplates(templates, limits)) {
      const reading = read()
      if (!reading.ok) continue
      const { variables } = reading.value
      const stored = await draft.templates.find(name)
      const owner: Owner = { kind: 'template', name, stored, files, limits }
      const found = await renamedVariables(draft, owner, variables, past)
      this.templates.set(this.keyOf(name), { ...found, names: variables.map((one) => one.name) })
      if (stored) this.enter('templates', stored.id, found)
      else if (found.aliases.length > 0)
        draft.renames.aliases.map.templates.set(nameKey(name), newNamesOf(found.aliases))
    }
  }

  private async sharedOf(template: string): Promise<Owner['shared']> {
    const stored = await this.draft.templates.find(template)
    const listed = this.templates.get(this.keyOf(template))
    if (!stored && !listed) return undefined
    const inherited = [...(listed?.due ?? []), ...(listed?.aliases ?? [])]
    const names = [
      ...(stored?.variables ?? []).map(({ name }) => name),
      ...(listed?.names ?? []),
      ...inherited.flatMap(({ from, to }) => [from, to]),
    ]
    return { template, names: byNameKey(names, (name) => name), inherited }
  }

  private async foundIn(device: ListedDevice, id: number | undefined): Promise<Found> {
    const { draft } = this
    const { limits, past } = this.given
    const stored = id === undefined ? undefined : await draft.store.get('device', id)
    const shared = await this.sharedOf(device.fields.template ?? stored?.template ?? '')
    const rows = rowsOfDevice(device, Boolean(shared), limits)
    const { shortname: name, files } = device
    const owner: Owner = { kind: 'device', name, stored, files, limits, shared }
    return rows ? renamedVariables(draft, owner, rows, past) : nothing
  }

  /** A new device renames nothing. Its old names count all the same, as on a server that had it. */
  async readDevice(device: ListedDevice, id: number | undefined, isRead: boolean): Promise<void> {
    const found = isRead ? await this.foundIn(device, id) : nothing
    if (id !== undefined) return this.enter('variables', id, found)
    const inherited = this.templates.get(this.keyOf(device.fields.template ?? ''))?.aliases ?? []
    const names = newNamesOf([...inherited, ...found.aliases])
    if (names.size > 0)
      this.draft.renames.aliases.map.variables.set(nameKey(device.shortname), names)
  }
}

/**
 * Declares what some files rename, and which old names they may still use. Call it before anything
 * is put.
 */
export async function declareFileRenames(draft: Draft, given: RenamingFiles): Promise<void> {
  const { devices = [], templates = [], terms, limits, past } = given
  const marked = new Set([...devices, ...templates].filter(namesInHeader).map(({ bytes }) => bytes))
  const facts = new Map<number | undefined, Partial<DeviceFacts> & { shortname: string }>(
    draft.original.device.map((one) => [one.id, one]),
  )
  const hasSentAs = [...facts.values()].some(({ sentAsCount }) => sentAsCount)
  if (marked.size === 0 && !hasSentAs && !past?.hasRenames) return

  const variables = new VariableReading(draft, given)
  await variables.readTemplates()
  const listed = listDevices(devices, limits, terms).devices
  const found = await renamedDevices(draft, listed, past)
  for (const [id, name] of found.due) variables.due.devices.set(id, name)
  for (const device of listed) {
    const id = found.ids.get(device)
    const mayReturn = Boolean(facts.get(id)?.sentAsCount || (id !== undefined && past?.hasRenames))
    const isRead = device.files.some(({ bytes }) => mayReturn || marked.has(bytes))
    await variables.readDevice(device, id, isRead)
  }

  await declareRenames(draft, variables.due)
  const { aliases, made } = draft.renames
  for (const { from, to } of found.aliases) aliases.map.devices.set(nameKey(from), to)
  await enterVariables(draft, aliases, variables.old, false)
  // The stored variables still have the names that this change takes from them.
  for (const [station, moves] of made.moves) aliases.moves.set(station, moves)
}

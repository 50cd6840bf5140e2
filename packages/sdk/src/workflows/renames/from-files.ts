import type { NamedFile } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { DeviceFacts } from '../../domain/records/device.ts'
import type { Rename } from '../../domain/variable-identity.ts'
import type { ListingTerms } from '../../files/device-folder.ts'
import { listDevices } from '../changes/device-sources.ts'
import type { Draft } from '../changes/draft.ts'
import { listTemplates } from '../changes/template-sources.ts'
import { declareRenames, enterVariables, RenameSet } from './declare.ts'
import { renamedDevices } from './devices-in-files.ts'
import type { FolderPast } from './folder-past.ts'
import { namesInHeader, rowsOfDevice } from './rows-in-files.ts'
import { type Found, renamedVariables } from './variables-in-files.ts'

/** The files of one upload or folder, as far as they can rename. */
export interface RenamingFiles {
  devices?: readonly NamedFile[]
  templates?: readonly NamedFile[]
  terms?: ListingTerms
  limits: Limits
  /** For a project folder, which is right about names. An upload's old names rename nothing back. */
  past?: FolderPast
}

/**
 * Declares what some files rename, and which old names they may still use. Call it before anything
 * is put.
 */
export async function declareFileRenames(
  draft: Draft,
  { devices = [], templates = [], terms, limits, past }: RenamingFiles,
): Promise<void> {
  const marked = new Set([...devices, ...templates].filter(namesInHeader).map(({ bytes }) => bytes))
  const facts = new Map<number, Partial<DeviceFacts> & { shortname: string }>(
    draft.original.device.map((one) => [one.id, one]),
  )
  const hasSentAs = [...facts.values()].some(({ sentAsCount }) => sentAsCount)
  if (marked.size === 0 && !hasSentAs && !past?.hasRenames) return

  const isMarked = (own: NamedFile[]): boolean => own.some(({ bytes }) => marked.has(bytes))
  const [due, old] = [new RenameSet(), new RenameSet()]
  function enter(list: 'variables' | 'templates', id: number | undefined, found: Found): void {
    if (id !== undefined && found.due.length > 0) due[list].set(id, found.due)
    if (id !== undefined && found.aliases.length > 0) old[list].set(id, found.aliases)
  }

  for (const { name, files: own, read } of listTemplates(templates, limits)) {
    const reading = read()
    const stored = await draft.templates.find(name)
    const owner = { kind: 'template', name, stored, files: own, limits } as const
    if (!reading.ok) continue
    enter(
      'templates',
      stored?.id,
      await renamedVariables(draft, owner, reading.value.variables, past),
    )
  }

  const listed = listDevices(devices, limits, terms).devices
  const found = await renamedDevices(draft, listed, past)
  for (const [id, name] of found.due) due.devices.set(id, name)
  for (const device of listed) {
    const id = found.ids.get(device)
    const { sentAsCount, computedCount } = facts.get(id ?? 0) ?? {}
    const mayReturn = sentAsCount || (computedCount && past?.hasRenames)
    if (device.files.length === 0 || !(mayReturn || isMarked(device.files))) continue
    const stored = id === undefined ? undefined : await draft.store.get('device', id)
    const template = await draft.templates.find(device.fields.template ?? stored?.template)
    const rows = rowsOfDevice(device, Boolean(template), limits)
    const { shortname: name, files: own } = device
    const inherited: Rename[] = [due, old].flatMap(
      (set) => set.templates.get(template?.id ?? 0) ?? [],
    )
    const names = [
      ...(template?.variables ?? []).map((one) => one.name),
      ...inherited.flatMap(Object.values),
    ]
    const shared = template && {
      template: template.name,
      names: byNameKey(names, (one) => one),
      inherited,
    }
    const owner = { kind: 'device', name, stored, files: own, limits, shared } as const
    if (rows) enter('variables', id, await renamedVariables(draft, owner, rows, past))
  }

  await declareRenames(draft, due)
  const { aliases, made } = draft.renames
  for (const { from, to } of found.aliases) aliases.map.devices.set(nameKey(from), to)
  await enterVariables(draft, aliases, old, false)
  // The stored variables still have the names that this change takes from them.
  for (const [station, moves] of made.moves) aliases.moves.set(station, moves)
}

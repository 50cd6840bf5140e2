import { nameKey } from '@velin/sdk'
import {
  declareRenames,
  dueRenames,
  type Rename,
  RenameSet,
  renamesBetween,
  type StoredVariable,
  type TemplateRecord,
} from '@velin/sdk/internal'
import { append } from '../../platform/group.ts'
import type { Bench } from '../changes/run-change.ts'
import { changeIn, type Touch } from '../history/versions.ts'
import { hasRenames } from './rename-count.ts'

/** The way back for the variables that still have the names which a revision gave them. */
function variablesBack(...[before, after, now]: StoredVariable[][]): Rename[] {
  if (!before || !after || !now) return []
  const back = renamesBetween(after, before)
  if (back.length === 0) return []
  const renamedSince = new Set(renamesBetween(after, now).map(({ from }) => from))
  const stored = now.map(({ name }) => name)
  const open = back.filter(({ from }) => stored.includes(from) && !renamedSince.has(from))
  return dueRenames(open, { stored, given: open.map(({ to }) => to) }, () => true)
}

/** A template has no Codes. Those of its instances tell of a computed variable that changed as well. */
function withTold(
  known: Rename[],
  told: Rename[],
  before: TemplateRecord,
  now: TemplateRecord,
): Rename[] {
  const [old, present] = [before, now].map((one) => new Set(one.variables.map(({ name }) => name)))
  const all = [...known]
  for (const { from, to } of told) {
    const isOpen = present?.has(from) && !old?.has(from) && old?.has(to) && !present.has(to)
    if (isOpen && !all.some((one) => one.from === from || one.to === to)) all.push({ from, to })
  }
  return all
}

/**
 * Declares the opposite of a revision's renames, so that what has come to use the new names since
 * goes back too. One that cannot be made is left out, and the undo of its record then says why.
 */
export async function declareRenamesBack(
  { draft, project }: Bench,
  revision: number,
  touches: Touch[],
): Promise<void> {
  if (!(await hasRenames(project))) return
  const set = new RenameSet()
  const devices = new Map<Rename, number>()
  const leaving = new Set<number>()
  const templates: Record<'before' | 'after', TemplateRecord>[] = []
  const ofInstances = new Map<string, Rename[]>()
  for (const touch of touches) {
    if (touch.kind !== 'device' && touch.kind !== 'template') continue
    const { kind, before, after } = await changeIn(project, revision, touch)
    const now = await draft.store.get(touch.kind, touch.id)
    if (kind === 'device' && !before) leaving.add(touch.id)
    if (!before || !after || !now || (kind !== 'device' && kind !== 'template')) continue
    const back = variablesBack(before.variables, after.variables, now.variables)
    if (back.length > 0) set[kind === 'device' ? 'variables' : 'templates'].set(now.id, back)
    if (kind === 'template') templates.push({ before, after })
    else for (const rename of back) append(ofInstances, nameKey(after.template ?? ''), rename)
    if (kind !== 'device' || before.shortname === after.shortname) continue
    if ('shortname' in now && nameKey(now.shortname) === nameKey(after.shortname)) {
      devices.set({ from: now.shortname, to: before.shortname }, now.id)
    }
  }
  for (const { before, after } of templates) {
    const [known, told] = [set.templates.get(after.id) ?? [], ofInstances.get(nameKey(after.name))]
    const now = await draft.store.get('template', after.id)
    const back = now && told ? withTold(known, told, before, now) : known
    if (back.length > 0) set.templates.set(after.id, back)
  }
  const staying = draft.original.device.filter(({ id }) => !leaving.has(id))
  const wanted = [...devices.keys()]
  const names = { stored: staying.map((one) => one.shortname), given: wanted.map(({ to }) => to) }
  const due = new Set(dueRenames(wanted, names, () => true))
  for (const [rename, id] of devices) if (due.has(rename)) set.devices.set(id, rename.to)
  await declareRenames(draft, set)
}

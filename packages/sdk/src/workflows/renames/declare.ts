import { parseExtraConf } from '../../domain/extra-conf.ts'
import { nameKey } from '../../domain/names.ts'
import type { RecordChange, RecordKind, Records } from '../../domain/records/records.ts'
import { type NewNames, newNamesOf, vacatedFor } from '../../domain/renames/name-map.ts'
import { dueRenames } from '../../domain/renames/rows.ts'
import { type Rename, renamesBetween } from '../../domain/variable-identity.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import type { Draft } from '../changes/draft.ts'
import type { Effect } from '../changes/ripples.ts'
import { objectOf } from './follow-extra-conf.ts'
import type { Renaming } from './renaming.ts'

/** Renames by the ids of stored records. Whoever makes one has checked that the names are free. */
export class RenameSet {
  /** New shortnames. */
  readonly devices = new Map<number, string>()
  /** Of devices' variables. */
  readonly variables = new Map<number, Rename[]>()
  /** Of templates' variables, and so of those of their instances. */
  readonly templates = new Map<number, Rename[]>()

  get isEmpty(): boolean {
    return this.devices.size + this.variables.size + this.templates.size === 0
  }
}

const changesObject = ({ from, to }: Rename): boolean =>
  nameKey(objectOf(from)) !== nameKey(objectOf(to))

/** The keys of the stations that some extraConf lets through only in part. */
function partedStations({ original }: Draft): Set<string> {
  const stations = original.member.flatMap((one) => parseExtraConf(one.extraConf).stations ?? [])
  return new Set(stations.filter(({ objects }) => objects).map(({ name }) => nameKey(name)))
}

/** The device may be from before the renames or from after them. */
function movesOf({ variables }: Records['device'], renames: Rename[], isBefore: boolean): Rename[] {
  const known = new Map(renames.map((one) => [nameKey(isBefore ? one.from : one.to), one]))
  return variables.map(({ name }) => known.get(nameKey(name)) ?? { from: name, to: name })
}

/** Enters the names of some variables. `isBefore` tells whether they are still to be renamed. */
export async function enterVariables(
  draft: Draft,
  renaming: Renaming,
  { variables, templates }: Pick<RenameSet, 'variables' | 'templates'>,
  isBefore: boolean,
): Promise<void> {
  const ofTemplates = new Map<string, { renames: Rename[]; names: NewNames }>()
  const joined = (known: NewNames | undefined, names: NewNames): NewNames =>
    known ? new Map([...known, ...names]) : names
  const { map } = renaming
  for (const { id, name } of draft.original.template) {
    const renames = templates.get(id)
    if (!renames) continue
    const names = newNamesOf(renames)
    ofTemplates.set(nameKey(name), { renames, names })
    map.templates.set(nameKey(name), joined(map.templates.get(nameKey(name)), names))
  }
  const parted = partedStations(draft)
  for (const { id, shortname: stored, template = '' } of draft.original.device) {
    const [own, inherited] = [variables.get(id), ofTemplates.get(nameKey(template))]
    const renames = own ? [...(inherited?.renames ?? []), ...own] : inherited?.renames
    if (!renames) continue
    const shortname = draft.renames.made.devices.get(id)?.to ?? stored
    const key = nameKey(shortname)
    const names = own || !inherited ? newNamesOf(renames) : inherited.names
    map.variables.set(key, joined(map.variables.get(key), names))
    renaming.holders.set(id, shortname)
    const isParted = parted.has(nameKey(stored)) || parted.has(key)
    const device = isParted && renames.some(changesObject) && (await draft.store.get('device', id))
    if (device) renaming.moves.set(key, movesOf(device, renames, isBefore))
  }
}

function warnOfTakenNames(draft: Draft, renames: Rename[]): void {
  for (const { username, extraConf } of draft.original.member) {
    for (const { name } of parseExtraConf(extraConf).stations ?? []) {
      const vacated = vacatedFor(name, renames)
      if (vacated)
        draft.renames.warnings.push(aboutRenames.namedInVain({ username, name, vacated }))
    }
  }
}

function effectOf<Kind extends RecordKind>(renaming: Renaming, kind: Kind): Effect<Kind> {
  return {
    reaches: (outline) => renaming.reaches(kind, outline),
    follow: (record) => renaming.follow(kind, record),
  }
}

/**
 * Makes a draft rename some devices and variables, with all that names them. Call it once, before
 * anything is put. From then on the draft finds a device by its new name.
 */
export async function declareRenames(draft: Draft, set: RenameSet): Promise<void> {
  if (set.isEmpty) return
  const { made } = draft.renames
  for (const { id, shortname: from, template: name } of draft.original.device) {
    const to = set.devices.get(id)
    if (to === undefined) continue
    made.devices.set(id, { from, to })
    made.map.devices.set(nameKey(from), to)
    const template = await draft.templates.find(name)
    if (template) made.templates.set(nameKey(template.name), template)
  }
  await enterVariables(draft, made, set, true)
  warnOfTakenNames(draft, [...made.devices.values()])
  for (const [code, name] of draft.names.trends)
    draft.names.trends.set(code, made.map.fullName(name))
  draft.ripples.add(Object.fromEntries(made.kinds.map((kind) => [kind, effectOf(made, kind)])))
  await draft.beginRenames()
}

/** The renames within some changes of devices and templates. */
export function renamesIn(changes: Iterable<RecordChange>, set = new RenameSet()): RenameSet {
  for (const { kind, before, after } of changes) {
    if (!before || !after || (kind !== 'device' && kind !== 'template')) continue
    if (kind === 'device' && before.shortname !== after.shortname) {
      set.devices.set(before.id, after.shortname)
    }
    const stored = before.variables.map(({ name }) => name)
    const all = renamesBetween(before.variables, after.variables)
    // One onto the name of a variable that goes cannot be made by itself.
    const renames = dueRenames(all, { stored, given: all.map(({ to }) => to) }, () => true)
    if (renames.length > 0)
      set[kind === 'device' ? 'variables' : 'templates'].set(before.id, renames)
  }
  return set
}

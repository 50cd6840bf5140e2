import { isComputed } from '../../domain/expressions/computed.ts'
import type { NamedFile } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { Records } from '../../domain/records/records.ts'
import { dueInRows, type NamedRow, returningNames, saidRenames } from '../../domain/renames/rows.ts'
import { fullVariableName, type StoredVariable } from '../../domain/variable.ts'
import {
  pairVariables,
  type Rename,
  renamesBetween,
  sentName,
} from '../../domain/variable-identity.ts'
import { nearestWord } from '../../files/near-words.ts'
import { aboutExpressions } from '../../sentences/catalogues/expressions.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Draft } from '../changes/draft.ts'
import type { FolderPast, OwnerKind } from './folder-past.ts'
import { fewNames } from './lookalikes.ts'
import { placeOfRow } from './rows-in-files.ts'

/** A device or a template, with its files. */
export interface Owner {
  kind: OwnerKind
  name: string
  stored: Records[OwnerKind] | undefined
  files: NamedFile[]
  limits: Limits
  /** Of an instance: the names that are its template's, and how the template's files rename them. */
  shared?: { template: string; names: ReadonlyMap<string, string>; inherited: Rename[] } | undefined
}

/** What the rows of one file say of names. */
export interface Found {
  due: Rename[]
  /** The names that are no variable's any more, each with what it stands for. */
  aliases: Rename[]
}

const keysOf = (list: readonly { name: string }[]): Set<string> =>
  new Set(list.map(({ name }) => nameKey(name)))

/** The stored variables that the rows lack, and that once had the name of a new row. */
async function returningFromHistory(
  versions: () => AsyncIterable<StoredVariable[]>,
  present: StoredVariable[],
  missing: StoredVariable[],
  added: NamedRow[],
): Promise<Rename[]> {
  if (missing.length === 0 || added.length === 0) return []
  const wanted = byNameKey(added, ({ name }) => name)
  const found: Rename[] = []
  let [later, traced] = [present, new Map(missing.map((one) => [one, one.name]))]
  for await (const earlier of versions()) {
    const pairs = pairVariables(earlier, later)
    const next = new Map<StoredVariable, string>()
    for (const [variable, from] of traced) {
      const former = pairs.get(variable)
      const row = former && wanted.get(nameKey(former.name))
      if (row && wanted.delete(nameKey(row.name))) found.push({ from, to: row.name })
      else if (former) next.set(former, from)
    }
    if (next.size === 0 || wanted.size === 0) break
    ;[later, traced] = [earlier, next]
  }
  return found
}

/** Reads the names in the rows of one device or template. */
class VariableNames {
  private readonly stored: StoredVariable[]
  private readonly rows: NamedRow[]

  constructor(
    private readonly draft: Draft,
    private readonly owner: Owner,
    private readonly given: NamedRow[],
  ) {
    const { stored, shared } = owner
    const isOwn = ({ name }: { name: string }): boolean => !shared?.names.has(nameKey(name))
    const vanished = stored && 'vanished' in stored ? stored.vanished : []
    this.stored = [...(stored?.variables ?? []), ...vanished].filter(isOwn)
    this.rows = given.filter(isOwn)
  }

  private gives(name: string): boolean {
    return this.rows.some((row) => nameKey(row.name) === nameKey(name))
  }

  private refuse(row: NamedRow, message: Sentence): void {
    const { files, name, limits } = this.owner
    this.draft.problems.push({ ...placeOfRow(files, name, row.name, limits), message })
  }

  private warn(say: (about: { owner: string; names: string }) => Sentence, names: string[]): void {
    if (names.length === 0) return
    this.draft.renames.warnings.push(say({ owner: this.owner.name, names: fewNames(names) }))
  }

  /** An instance's file may repeat its template's rename, but makes none of its variables. */
  private checkShared(): void {
    const { shared, name: owner } = this.owner
    for (const row of shared ? this.given : []) {
      const [from, to] = [nameKey(row.renamedFrom ?? ''), nameKey(row.name)]
      const name = from && shared?.names.get(from)
      const isRepeat = (one: Rename) => nameKey(one.from) === from && nameKey(one.to) === to
      if (!shared || !name || shared.inherited.some(isRepeat)) continue
      this.refuse(row, aboutRenames.ofTemplate({ owner, name, template: shared.template }))
    }
  }

  /** Says why a `renamedFrom` is not followed, unless that is because it has been. */
  private checkSaid(due: Rename[], said: Rename[]): void {
    const { name: owner, stored: record } = this.owner
    const stored = byNameKey(this.stored, ({ name }) => name)
    const rows = byNameKey(this.rows, ({ name }) => name)
    const made = new Set(due.map(({ to }) => to))
    const traded: string[] = []
    for (const row of this.rows) {
      const { name: to, renamedFrom: from } = row
      if (!from || made.has(to) || nameKey(from) === nameKey(to)) continue
      const [namesake, holder] = [rows.get(nameKey(from)), stored.get(nameKey(to))]
      const isClaimed = due.some((one) => nameKey(one.from) === nameKey(from))
      const isLive = record?.variables.some(({ name }) => nameKey(name) === nameKey(from))
      if (namesake && !namesake.renamedFrom) this.refuse(row, aboutRenames.bothNames({ from, to }))
      else if (isClaimed && !holder) this.refuse(row, aboutRenames.twice({ name: from }))
      else if (namesake) {
        const isRing = holder && !holder.sentAs && said.some((one) => one.to === to)
        if (isRing) traded.push(to)
      } else if (holder && isLive && !isClaimed) {
        this.refuse(row, aboutRenames.variableTaken({ owner, name: to }))
      } else if (!holder && record) {
        const cause = aboutRenames.unknownFormer({ name: fullVariableName(owner, to), from })
        const meant = nearestWord(
          from,
          this.stored.map(({ name }) => name),
        )
        this.draft.renames.warnings.push(meant ? aboutExpressions.perhaps({ cause, meant }) : cause)
      }
    }
    this.warn(aboutRenames.tradedAlready, traded)
  }

  /** The earlier names that a folder goes back to. A rename that it has never seen stays. */
  private async renamesBack(past: FolderPast, seen: StoredVariable[], said: Rename[]) {
    const { stored: record } = this.owner
    if (!record) return []
    const [there, known] = [renamesBetween(seen, record.variables), keysOf(seen)]
    const taken = new Set([...said.map(({ from }) => from), ...there.map(({ to }) => to)])
    const open = this.stored.filter(({ name }) => known.has(nameKey(name)) && !taken.has(name))
    const rows = this.rows.filter(({ name }) => !said.some(({ to }) => to === name))
    const sent = returningNames(open, rows)
    const [given, stored] = [keysOf(this.rows), keysOf(this.stored)]
    const missing = open.filter(
      ({ name }) => !given.has(nameKey(name)) && !sent.some(({ from }) => from === name),
    )
    const added = rows.filter(
      ({ name }) => !stored.has(nameKey(name)) && !sent.some(({ to }) => to === name),
    )
    return [...sent, ...(await this.returning(past, record, missing, added))]
  }

  /** A template has no Codes, so where its own history does not tell, an instance's may. */
  private async returning(
    past: FolderPast,
    record: Records[OwnerKind],
    missing: StoredVariable[],
    added: NamedRow[],
  ): Promise<Rename[]> {
    const { kind, name: owner } = this.owner
    const versions = () => past.earlierVariables(kind, record.id)
    const found = await returningFromHistory(versions, record.variables, missing, added)
    const lost = keysOf(
      missing.filter((one) => isComputed(one) && !found.some(({ from }) => from === one.name)),
    )
    const rest = added.filter(({ name }) => !found.some(({ to }) => to === name))
    if (kind !== 'template' || lost.size === 0 || rest.length === 0) return found
    const { original, store } = this.draft
    const oldest = original.device
      .filter(({ template = '' }) => nameKey(template) === nameKey(owner))
      .toSorted((a, b) => a.id - b.id)
    for (const { id } of oldest) {
      const { variables = [] } = (await store.get('device', id)) ?? {}
      const own = variables.filter(({ name }) => lost.has(nameKey(name)))
      if (own.length < lost.size) continue
      const earlier = () => past.earlierVariables('device', id)
      return [...found, ...(await returningFromHistory(earlier, variables, own, rest))]
    }
    return found
  }

  async find(past: FolderPast | undefined): Promise<Found> {
    const { stored, rows } = this
    const { kind, stored: record } = this.owner
    const seen = record && past?.hasMet ? await past.variablesOf(kind, record.id) : undefined
    const there = seen && record ? renamesBetween(seen, record.variables) : []
    // A row that is as the folder had it says nothing against what the server has done since.
    const isNews = ({ to }: Rename): boolean => !there.some(({ from }) => from === to)
    const said = saidRenames(stored, rows).filter(isNews)
    const known = past?.hasMet ? seen : record?.variables
    const back = past && known ? await this.renamesBack(past, known, said) : []
    const due = dueInRows([...said, ...back], stored, rows)
    this.checkShared()
    // In a ring both names are always there, and the order of the rows tells.
    const takenUp = seen
      ? dueInRows(there, seen, this.given).filter(({ to }) => this.gives(to))
      : []
    if (record && takenUp.length > 0) this.draft.renames.takeUp(kind, record.id, takenUp)
    if (there.length === 0) this.checkSaid(due, said)
    if (!past) {
      const kept = dueInRows(returningNames(stored, rows), stored, rows)
      this.warn(
        aboutRenames.keptNames,
        kept.map(({ from, to }) => `${to} → ${from}`),
      )
    }
    const sent = new Map(stored.map((one) => [one.name, sentName(one)]))
    const apart = new Set(due.filter(({ from, to }) => sent.get(from) !== to).map(({ to }) => to))
    const unwritten = rows.filter(
      (row) => (record ? apart.has(row.name) : row.renamedFrom) && !row.sentAs && !isComputed(row),
    )
    if (past || !record)
      this.warn(
        record ? aboutRenames.sentAsUnwritten : aboutRenames.sentAsOwn,
        unwritten.map(({ name }) => name),
      )
    return { due, aliases: this.aliasesOf(due, there) }
  }

  private aliasesOf(due: Rename[], there: Rename[]): Rename[] {
    const later = new Map([...there, ...due].map(({ from, to }) => [from, to]))
    const written = this.rows.flatMap(({ name, renamedFrom: from }) =>
      from ? { from, to: there.find((one) => one.from === name)?.to ?? name } : [],
    )
    const living = new Set([
      ...this.rows
        .filter(({ name }) => !there.some(({ from }) => from === name))
        .map(({ name }) => nameKey(name)),
      ...[...later.values()].map(nameKey),
    ])
    return [...due, ...there, ...written].filter(({ from }) => !living.has(nameKey(from)))
  }
}

/** The variables that the rows of a device or a template rename. Its problems go to the draft. */
export function renamedVariables(
  draft: Draft,
  owner: Owner,
  rows: NamedRow[],
  past: FolderPast | undefined,
): Promise<Found> {
  return new VariableNames(draft, owner, rows).find(past)
}

import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import {
  nameOf,
  type RecordChange,
  type RecordKind,
  type Records,
} from '../../domain/records/records.ts'
import { followInputs } from '../../domain/renames/follow-inputs.ts'
import { renameVariables } from '../../domain/renames/follow-variables.ts'
import { type NewNames, newNamesOf } from '../../domain/renames/name-map.ts'
import type { Override } from '../../domain/templates/overrides.ts'
import { renamedOverrides } from '../../domain/templates/revert.ts'
import { type Rename, sentName, sentTwice } from '../../domain/variable-identity.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Consequence, Plan } from '../../wire/changes.ts'
import type { ChangedProject } from '../changes/consequences.ts'
import { firstOf } from '../changes/plan-limits.ts'
import type { ProjectOutline } from '../changes/record-store.ts'
import { accessChanges } from './access-changes.ts'
import type { OwnerKind } from './folder-past.ts'
import { fewNames, Lookalikes } from './lookalikes.ts'
import { Renaming } from './renaming.ts'

const warningsInPlan = 20

type Finishing = ChangedProject & { original: ProjectOutline; notes: Pick<Plan, 'warnings'> }

/** Refuses variables of which a datagram could not tell one from the other. */
export function assertSentOnce(owner: string, variables: Records['device']['variables']): void {
  const [first, second] = sentTwice(variables) ?? []
  if (!first || !second) return
  const names = { owner, first: first.name, second: second.name, sentAs: sentName(second) }
  throw errorOf('invalid', aboutRenames.sentTwice(names))
}

/** The names that a draft changes. `declareRenames` fills it. */
export class DraftRenames {
  /** What this change renames. */
  readonly made = new Renaming(true)
  /** The old names that its files may still use: of these renames, and of earlier ones. */
  readonly aliases = new Renaming(false)
  readonly warnings: Sentence[] = []
  /** Without files there is nothing that its author could bring up to date. */
  hasFiles = true
  private readonly takenUp = new Map<string, NewNames>()
  private readonly outdated = new Set<string>()
  private readonly lookalikes = new Lookalikes()

  /** A change whose record has the names that things have now, though its files had older ones. */
  read(given: RecordChange): RecordChange {
    const change = this.withNewShortname(given)
    const { kind, before, after } = change
    if (!after || this.aliases.map.isEmpty) return change
    // A station that a stored extraConf names in vain must not come to mean a renamed one.
    if (kind === 'member' && before && this.made.follow(kind, before).extraConf === after.extraConf)
      return change
    const read = this.aliases.follow(kind, after)
    if (sameJson(read, after)) return change
    this.outdated.add(nameOf(kind, after))
    return { kind, before, after: read } as RecordChange
  }

  /** Notes that a folder's file has come to use names that the server gave. */
  takeUp(kind: OwnerKind, id: number, renames: Rename[]): void {
    this.takenUp.set(`${kind} ${id}`, newNamesOf(renames))
  }

  /** A record as a folder last had it, with those names, which are then no change of the folder's. */
  withTakenUp<Kind extends RecordKind>(kind: Kind, base: Records[Kind]): Records[Kind] {
    const names = this.takenUp.get(`${kind} ${base.id}`)
    if (!names) return base
    const { variables } = base as Records[OwnerKind]
    return { ...base, variables: renameVariables(variables, names) }
  }

  /** The store has let go of a renamed device's name, so it cannot be put under that again. */
  private withNewShortname(change: RecordChange): RecordChange {
    if (change.kind !== 'device' || !change.after) return change
    const shortname = this.made.devices.get(change.after.id)?.to ?? change.after.shortname
    if (shortname === change.after.shortname) return change
    return { ...change, after: { ...change.after, shortname } }
  }

  /** The overrides in the file of the device `reader`, under the names that its template has now. */
  readOverrides(overrides: Override[], template: string, reader: string): Override[] {
    const names = this.aliases.map.templates.get(nameKey(template))
    if (!names) return overrides
    const read = followInputs(renamedOverrides(overrides, names), this.aliases.map, names)
    if (!sameJson(read, overrides)) this.outdated.add(reader)
    return read
  }

  /** The full name of a variable that the files of `reader` name. */
  readName(fullName: string, reader: string): string {
    const read = this.aliases.map.isEmpty ? fullName : this.aliases.map.fullName(fullName)
    if (read !== fullName) this.outdated.add(reader)
    return read
  }

  /** Checks a change, and gives it with `before` under the new names, so that it shows true losses. */
  note(change: RecordChange): RecordChange {
    const { kind, before, after } = change
    if (after && (kind === 'device' || kind === 'template')) {
      assertSentOnce(nameOf(kind, after), after.variables)
    }
    const isReached = before && after && !this.made.map.isEmpty
    const rest = isReached
      ? ({ kind, before: this.made.follow(kind, before), after } as RecordChange)
      : change
    this.lookalikes.note(rest)
    return rest
  }

  /** Adds the warnings to a draft's, and gives what the renames do to its users. */
  async finish(draft: Finishing): Promise<Consequence[]> {
    const names = fewNames([...this.outdated])
    const all = [...this.lookalikes.hints, ...this.warnings]
    if (names && this.hasFiles) all.unshift(aboutRenames.oldNamesRead({ names }))
    draft.notes.warnings.push(...firstOf(all, warningsInPlan, aboutRenames.moreWarnings))
    const found: Consequence[] = []
    for await (const after of this.made.moves.size > 0 ? draft.records('member') : []) {
      const before = draft.original.member.find(({ id }) => id === after.id)
      if (before) found.push(...accessChanges(this.made, before, after))
    }
    return found
  }
}

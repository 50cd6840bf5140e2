import { nameKey, type ServerChange } from '@velin/sdk'
import {
  changeOf,
  type Draft,
  differenceOf,
  followsPattern,
  nameOf,
  type RecordKind,
  type Records,
  shortenDifference,
  thingOf,
} from '@velin/sdk/internal'
import { revisionOf } from '../history/versions.ts'
import type { Project } from '../project.ts'
import type { Pair } from './pairing.ts'
import type { Past } from './past.ts'

const linesInChange = 200
const linesInAll = 20_000

/** What has become of a record on the server since the folder last saw it. */
export interface Theirs<Kind extends RecordKind> extends Pair {
  kind: Kind
  action: ServerChange['action']
  /** As the folder last had it. */
  base?: Records[Kind]
  now?: Records[Kind]
}

/**
 * The folder's view of a record, with the server's word on what no folder holds: a project's status,
 * and the definitions of variables that are gone. No export could end a difference in those.
 */
export function withUnfiled<Kind extends RecordKind>(
  kind: Kind,
  view: Records[Kind],
  stored: Records[Kind] | undefined,
): Records[Kind] {
  if (!stored) return view
  if (kind === 'project' && 'status' in stored) return { ...view, status: stored.status }
  if (!('vanished' in stored && 'vanished' in view)) return view
  const listed = new Set(view.variables.map(({ name }) => nameKey(name)))
  return { ...view, vanished: stored.vanished.filter(({ name }) => !listed.has(nameKey(name))) }
}

/** Finds what others have done to the records of a baseline, and words it for a plan. */
export class ServerChanges {
  #linesLeft = linesInAll

  constructor(
    private readonly project: Project,
    private readonly draft: Draft,
    private readonly past: Past,
  ) {}

  async find<Kind extends RecordKind>(kind: Kind, pair: Pair): Promise<Theirs<Kind> | undefined> {
    const { past } = this
    const { stored, entry } = pair
    const id = stored?.id ?? entry?.id
    if (id === undefined) return undefined
    // What a pattern has made is nobody's change, so a new file may take its place.
    if (!entry && followsPattern(stored)) return undefined
    if (!entry) return { ...pair, kind, action: 'add' }
    const isUntouched = id === entry.id && past.lastChangeOf(kind, id) <= past.sinceOf(entry)
    if (isUntouched && !entry.own) return undefined
    const now = await past.stored(kind, id)
    const seen = await past.base(kind, entry)
    const base = seen && withUnfiled(kind, seen, now)
    const difference = differenceOf(changeOf(kind, base, now), this.draft.names)
    return difference && { ...pair, kind, action: difference.action, base, now }
  }

  /** Who did it and when, with the fields in which `before` and `after` differ. */
  async describe<Kind extends RecordKind>(
    { kind, action, stored, entry }: Theirs<Kind>,
    before?: Records[Kind],
    after?: Records[Kind],
  ): Promise<ServerChange> {
    const { past, draft } = this
    const id = stored?.id ?? entry?.id ?? 0
    const difference = before && after && differenceOf(changeOf(kind, before, after), draft.names)
    const revision =
      difference && entry?.id === id
        ? await past.revisionBehind(entry, difference.fields, draft.names)
        : past.lastChangeOf(kind, id)
    const { actor, time } = await revisionOf(this.project, revision)
    const name = stored ? nameOf<RecordKind>(kind, stored) : (entry?.name ?? '')
    const change = { ...thingOf(kind, name), action, revision, author: actor, time: new Date(time) }
    if (!difference) return change
    const lines = Math.min(linesInChange, this.#linesLeft)
    const { fields, omitted } = shortenDifference(difference, lines)
    this.#linesLeft -= fields.length
    return { ...change, fields, omitted }
  }
}

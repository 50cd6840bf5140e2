import { sameJson } from '../../../domain/records/field-changes.ts'
import type { RecordKind } from '../../../domain/records/kind-names.ts'
import { exactThing } from '../../../domain/records/thing.ts'
import type { ChangeAction, Difference, FieldChange } from '../../../wire/changes.ts'
import {
  type Alike,
  byWording,
  fewestInGroup,
  gather,
  mapTexts,
  type Some,
  withoutName,
  withPlace,
  wordsOf,
} from './alike.ts'

/** A line that several records of a group have. */
export interface SharedLine {
  /** With `{device}` for each one's own device. When it `varies`, it is the first record's. */
  line: FieldChange
  /** The records that have it. */
  names: string[]
  /** The others of the group that are known to lack it. */
  lacking: string[]
  /** Whether each record has values of its own in it, such as an identificator or a description. */
  varies: boolean
  /** Whether records that the server has cut short, or left out, may have it too. */
  isAtLeast: boolean
}

/** Records of one kind to which the same happens. */
export interface DifferenceGroup {
  kind: RecordKind
  action: ChangeAction
  names: string[]
  /** Whether records that the server left out may belong here too. */
  isAtLeast: boolean
  lines: SharedLine[]
  /** The records that have further lines, with only those. */
  exceptions: Difference[]
  /** The lines that the server left out, and of how many of the records. */
  omitted: { lines: number; records: number }
  /** Every record, whole. */
  differences: Difference[]
}

/** A group, or a record that has too little in common with others. */
export type GroupedDifference = DifferenceGroup | Difference

/** Whether an entry of `groupDifferences` stands for several records. */
export const isGroup = (entry: GroupedDifference): entry is DifferenceGroup => 'names' in entry

interface Line {
  owner: Difference
  line: FieldChange
  /** Its values, without the name of its owner's device. */
  values: { before: unknown; after: unknown; partName: unknown }
}

type Repeat = Alike<Line>

const nameOf = (difference: Difference): string => exactThing(difference).name

/** A display or a preset is about a device when its name holds one that it or the plan names. */
function deviceOf(difference: Difference, devices: Set<string>): string {
  const { kind, name } = exactThing(difference)
  if (kind === 'device') return name
  if (kind !== 'display' && kind !== 'preset') return ''
  const words = [name, ...wordsOf(name)]
  const values = JSON.stringify(difference.fields)
  return words.find((word) => devices.has(word) || values.includes(`"${word}.`)) ?? ''
}

function linesOf(owner: Difference, devices: Set<string>): Line[] {
  const device = deviceOf(owner, devices)
  const strip = (value: unknown): unknown => mapTexts(value, (text) => withoutName(text, device))
  return owner.fields.map((line) => ({
    owner,
    line,
    values: {
      before: strip(line.before),
      after: strip(line.after),
      partName: strip(line.partName),
    },
  }))
}

/** In a change only texts may vary: forty different limits are forty things to read. */
function shapeOf({ owner, line, values }: Line): string {
  const shape = owner.action === 'change' ? mapTexts([values.before, values.after], () => '') : null
  return JSON.stringify([line.action, line.part, line.field, shape])
}

/** A record can have several lines of one shape, such as the trends that a preset gains. */
function inTurns(lines: Line[]): Line[][] {
  const turns = new Map<Difference, number>()
  return gather(lines, ({ owner }) => {
    turns.set(owner, (turns.get(owner) ?? 0) + 1)
    return turns.get(owner)
  })
}

const wordingOf = ({ values }: Line): string => JSON.stringify(values)

function repeatsIn(lines: Line[]): Repeat[] {
  return gather(lines, shapeOf)
    .flatMap((alike): Repeat[] => {
      if (inTurns(alike).length === 1) return byWording(alike, wordingOf)
      return gather(alike, wordingOf)
        .flatMap(inTurns)
        .flatMap((same) => byWording(same, wordingOf))
    })
    .filter(({ items }) => items.length >= fewestInGroup)
}

/** What is added or removed is like the others of its template, or else of its size. */
function likenessOf({ action, fields }: Difference): unknown {
  if (action === 'change') return undefined
  const named = (...names: string[]) => fields.find(({ field }) => names.includes(field))
  return named('template') ?? named('variables', 'elements')
}

/** One that is added or removed takes a line, so a group of mostly exceptions would be longer. */
function saysLess({ action, names, exceptions }: DifferenceGroup): boolean {
  return action === 'change' || exceptions.length * 2 <= names.length
}

/** Records belong together when shared lines lead from one to the other. */
function familiesOf(records: Difference[], repeats: Repeat[]): Some<Difference>[] {
  const parents = new Map<Difference, Difference>()
  function rootOf(record: Difference): Difference {
    let root = record
    for (let up = parents.get(root); up; up = parents.get(root)) root = up
    if (root !== record) parents.set(record, root)
    return root
  }
  function join(family: Difference[]): void {
    const [root, ...others] = new Set(family.map(rootOf))
    if (root) for (const other of others) parents.set(other, root)
  }
  for (const { items } of repeats) join(items.map(({ owner }) => owner))
  // A record that the server has cut short may have any line, so every count has to allow for it.
  if (records.some(({ omitted }) => omitted > 0)) {
    join([
      ...records.filter(({ omitted }) => omitted > 0),
      ...repeats.map(({ items }) => items[0].owner),
    ])
  }
  return gather(records, rootOf)
}

function groupOf(
  family: Some<Difference>,
  repeats: Repeat[],
  mayHaveMore: boolean,
): DifferenceGroup {
  const members = new Set(family)
  const own = repeats.filter(({ items }) => members.has(items[0].owner))
  const shared = new Set(own.flatMap(({ items }) => items.map(({ line }) => line)))
  const cut = family.filter(({ omitted }) => omitted > 0)
  const lines = own.map(({ items, varies }): SharedLine => {
    const owners = new Set(items.map(({ owner }) => owner))
    const [{ line, values }] = items
    const isLiteral = varies || items.every((one) => sameJson(one.line, line))
    const [before, after] = [values.before, values.after].map((one) => mapTexts(one, withPlace))
    const named = typeof values.partName === 'string' && { partName: withPlace(values.partName) }
    return {
      line: isLiteral ? line : { ...line, before, after, ...named },
      names: [...owners].map(nameOf),
      lacking: family.filter((one) => !owners.has(one) && one.omitted === 0).map(nameOf),
      varies,
      isAtLeast: mayHaveMore || cut.some((one) => !owners.has(one)),
    }
  })
  return {
    kind: exactThing(family[0]).kind,
    action: family[0].action,
    names: family.map(nameOf),
    isAtLeast: mayHaveMore,
    lines,
    exceptions: family
      .map((one) => ({
        ...one,
        fields: one.fields.filter((line) => !shared.has(line)),
        omitted: 0,
      }))
      .filter(({ fields }) => fields.length > 0),
    omitted: { lines: cut.reduce((sum, { omitted }) => sum + omitted, 0), records: cut.length },
    differences: family,
  }
}

/**
 * Gathers what repeats in the differences of a plan or a revision. Every line of every record is in
 * the result once. `omitted` is the number of records that the server left out after these.
 */
export function groupDifferences(differences: Difference[], omitted = 0): GroupedDifference[] {
  const devices = new Set(differences.filter(({ kind }) => kind === 'device').map(nameOf))
  const last = differences.at(-1)
  const cutKind = last && omitted > 0 ? exactThing(last).kind : undefined
  const entries = new Map<Difference, GroupedDifference>()
  const sortOf = (one: Difference): string =>
    JSON.stringify([one.kind, one.exactKind, one.action, likenessOf(one)])
  for (const records of gather(differences, sortOf)) {
    const { kind } = exactThing(records[0])
    const isUnknown = kind === 'project' && records[0].exactKind !== undefined
    const repeats = isUnknown ? [] : repeatsIn(records.flatMap((one) => linesOf(one, devices)))
    for (const family of familiesOf(records, repeats)) {
      const isMany = family.length >= fewestInGroup && !isUnknown
      const group = isMany && groupOf(family, repeats, kind === cutKind)
      if (group && saysLess(group)) entries.set(family[0], group)
      else for (const one of family) entries.set(one, one)
    }
  }
  return differences.flatMap((one) => entries.get(one) ?? [])
}

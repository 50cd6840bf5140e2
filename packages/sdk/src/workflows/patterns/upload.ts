import type { NamedFile } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import type { DisplayRecord } from '../../domain/records/display.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import { followsPattern, withInstance } from '../../domain/records/instance.ts'
import { patternName } from '../../domain/records/patterns.ts'
import { changeOf, type RecordChange } from '../../domain/records/records.ts'
import { thingOf } from '../../domain/records/thing.ts'
import { displayFor, type PatternKind } from '../../domain/templates/each.ts'
import type { Draft } from '../changes/draft.ts'
import { displayReader, putSource, type Source } from '../changes/sources.ts'
import { type InstancePlace, tieOf } from './places.ts'
import { Seating } from './seating.ts'
import { type PatternSource, sortDisplayFiles } from './sources.ts'

/** Makes a pattern what its source says. */
export async function putPattern<Kind extends PatternKind>(
  draft: Draft,
  { kind, name, renames, build }: PatternSource<Kind>,
): Promise<void> {
  const id = renames ?? draft.idOf(kind, name)
  const before = id === undefined ? undefined : await draft.store.get(kind, id)
  const after = await build(before && (await draft.ripples.follow(kind, before)))
  if (after && !(await draft.put(changeOf(kind, before, after) as RecordChange))) {
    draft.notes.unchanged.push(thingOf(kind, name))
  }
}

/** What its pattern makes of the display in a place. A file there need give only what differs. */
export async function madeFor(
  draft: Draft,
  { pattern, device }: InstancePlace,
  stored: DisplayRecord | undefined,
): Promise<DisplayRecord | undefined> {
  const whole = await draft.store.get('displayPattern', pattern.id)
  if (!whole) return stored
  const id = stored?.id ?? (await draft.store.newId('display'))
  return { ...stored, id, ...displayFor(whole, device) }
}

/** An upload of just what the pattern makes is no edit, so such an instance goes on following. */
async function putInPlace(draft: Draft, source: Source<'display'>, place: InstancePlace) {
  const id = draft.idOf('display', source.name) ?? place.holder?.id
  const before = id === undefined ? undefined : await draft.store.get('display', id)
  const made = await madeFor(draft, place, before)
  const built = await source.build(before ?? made)
  if (!built) return
  const follows = followsPattern(before) && sameJson(built, made)
  const after = withInstance(built, tieOf(place, !follows))
  if (!(await draft.put({ kind: 'display', before, after }))) {
    draft.notes.unchanged.push(thingOf('display', source.name))
  }
}

/** Puts display files into a draft, patterns first. The displays that they lack are left alone. */
export async function putDisplayFiles(
  draft: Draft,
  files: readonly NamedFile[],
  { limits, tick }: { limits: Limits; tick?: (name: string) => Promise<void> | void },
): Promise<void> {
  const { patterns, others, insteadOf } = sortDisplayFiles(draft, files, limits)
  for (const { source } of patterns) {
    await putPattern(draft, source)
    await tick?.(source.name)
  }
  const seating = new Seating(draft, 'display', insteadOf)
  const read = displayReader(draft, limits)
  const uploaded: { name: string }[] = []
  for (const file of others) {
    const source = read(file)
    const place = source && seating.placeOf(source.name)
    if (source) uploaded.push({ name: source.name })
    if (source) await (place ? putInPlace(draft, source, place) : putSource(draft, source))
    await tick?.(source?.name ?? file.name)
  }
  draft.leaveOthers('display', [...uploaded, ...draft.original.display.filter(followsPattern)])
  const kept = draft.original.displayPattern.filter(
    ({ id }) => !draft.isSettled('displayPattern', id),
  )
  draft.notes.left.push(...kept.map((one) => thingOf('displayPattern', patternName(one))))
}

import { type DisplayFile, defaultDisplayFields } from '../../domain/display.ts'
import { fileName, type NamedFile, type Problem, type Reading } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import type { RecordKind, Records } from '../../domain/records/records.ts'
import { thingOf } from '../../domain/records/thing.ts'
import { readDisplayFile } from '../../files/display-file.ts'
import { isBackgroundName, validateBackgrounds } from '../../rules/displays.ts'
import { aboutDevices } from '../../sentences/catalogues/devices.ts'
import { aboutDisplays } from '../../sentences/catalogues/displays.ts'
import type { RecordChange } from './difference.ts'
import type { Draft } from './draft.ts'

/** What some files say of one record. */
export interface Source<Kind extends RecordKind> {
  kind: Kind
  name: string
  /** The record that they make of a stored one, or of none. Undefined after a problem. */
  build(stored: Records[Kind] | undefined): Promise<Records[Kind] | undefined>
  /** Once it is built, the keys and columns that they have, where one left out stays as stored. */
  keys?(): string[]
}

/** Enters problems into a draft. */
export function report(draft: Draft, problems: Problem[]): undefined {
  for (const problem of problems) draft.problems.push(problem)
}

/** The value of a reading. Its problems or warnings go to the draft. */
export function take<T>(draft: Draft, reading: Reading<T>): T | undefined {
  if (!reading.ok) return report(draft, reading.problems)
  draft.ignored.push(...(reading.warnings ?? []))
  return reading.value
}

/**
 * Makes a reader of display files, which refuses a name that comes twice. A file whose display's
 * name is already known is not read until it is built.
 */
export function displayReader(
  draft: Draft,
  limits: Limits,
): (file: NamedFile, knownName?: string) => Source<'display'> | undefined {
  const firstFiles = new Map<string, string>()

  function read(file: NamedFile): DisplayFile | undefined {
    return take(draft, readDisplayFile(file, limits))
  }

  async function build(given: DisplayFile | undefined, stored?: Records['display']) {
    if (!given) return undefined
    const { insteadOf: _place, ...display } = given
    if (stored) return { ...stored, ...display }
    const order = draft.instances.nextOrder(display.order)
    const id = await draft.store.newId('display')
    return { id, ...defaultDisplayFields, order, elements: {}, ...display }
  }

  return (file, knownName) => {
    let display = knownName === undefined ? read(file) : undefined
    const name = knownName ?? display?.name
    if (name === undefined) return undefined
    const first = firstFiles.get(nameKey(name))
    if (first !== undefined) {
      const message = aboutDisplays.alreadyInFile({ quotedName: `"${name}"`, file: first })
      return report(draft, [{ file: file.name, message }])
    }
    firstFiles.set(nameKey(name), file.name)
    return {
      kind: 'display',
      name,
      keys: () => Object.keys(display ?? {}),
      build(stored) {
        display ??= read(file)
        return build(display, stored)
      },
    }
  }
}

/** The source of a background. `keep` stores the image, or only names it, and gives its hash. */
export function backgroundSource(
  draft: Draft,
  { name, file }: { name: string; file: NamedFile },
  keep: (bytes: Uint8Array) => Promise<string>,
): Source<'background'> {
  const slash = name.lastIndexOf('/')
  const errors = validateBackgrounds({
    files: [{ name: fileName(name), bytes: file.bytes }],
    subfolder: name.slice(0, Math.max(slash, 0)),
  })
  return {
    kind: 'background',
    name,
    async build(stored) {
      const misplaced = !isBackgroundName(name) && aboutDevices.misplacedImage()
      const [message = misplaced] = Object.values(errors)
      if (message) return report(draft, [{ file: file.name, message }])
      const id = stored?.id ?? (await draft.store.newId('background'))
      return {
        id,
        name: stored?.name ?? name,
        hash: await keep(file.bytes),
        size: file.bytes.length,
      }
    },
  }
}

/** Makes a record what its source says, and tells whether that made a difference. */
export async function putSource<Kind extends RecordKind>(
  draft: Draft,
  { kind, name, build }: Source<Kind>,
): Promise<boolean> {
  const before = await draft.find(kind, name)
  const after = await build(before && (await draft.ripples.follow(kind, before)))
  if (!after) return false
  const differs = await draft.put({ kind, before, after } as RecordChange<Kind>)
  if (!differs) draft.notes.unchanged.push(thingOf(kind, name))
  return differs
}

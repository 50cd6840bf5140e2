import { type DisplayFile, defaultDisplayFields } from '../../domain/display.ts'
import { fileName, type NamedFile } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { compareNames, nameKey } from '../../domain/names.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import {
  type DisplayPatternRecord,
  type PatternFields,
  patternName,
} from '../../domain/records/patterns.ts'
import type { ListedPreset } from '../../domain/records/preset.ts'
import type { InstanceKind, PatternKind } from '../../domain/templates/each.ts'
import { readDisplayFile } from '../../files/display-file.ts'
import { type JsonProblem, placeJsonProblems } from '../../files/json-file.ts'
import { nearestWord } from '../../files/near-words.ts'
import { mayNamePattern } from '../../files/pattern-keys.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Draft } from '../changes/draft.ts'
import { unescapeFileName } from '../changes/file-names.ts'
import type { Source } from '../changes/sources.ts'

/** What a file says of one pattern. */
export interface PatternSource<Kind extends PatternKind> extends Source<Kind> {
  /** The stored pattern that this is under another name, if there is one. */
  renames?: number
}

/** Refuses something in a pattern, at the keys that lead to it. */
export type Refuse = (found: { path: JsonProblem['path']; message: Sentence }[]) => void

type Given = Pick<PatternFields, 'name' | 'forEach'> & { except?: string[] }

/** The template and the devices that a pattern names, spelt as they are stored. */
function namesIn(draft: Draft, given: Given, devices: Record<string, string[]>, refuse: Refuse) {
  const { instances } = draft
  const found: Parameters<Refuse>[0] = []
  const templates = instances.templates.all().map(({ name }) => name)
  const key = nameKey(draft.templates.nameNow(given.forEach))
  const forEach = templates.find((name) => nameKey(name) === key)
  if (forEach === undefined) {
    const [name, meant] = [given.forEach, nearestWord(given.forEach, templates)]
    const message = meant
      ? aboutPatterns.nearTemplate({ name, meant })
      : aboutPatterns.noTemplate({ name })
    found.push({ path: ['forEach'], message })
  }
  const shortnameOf = (name: string): string | undefined =>
    instances.devices.now(draft.idOf('device', name) ?? 0)?.shortname
  for (const [key, names] of Object.entries(devices)) {
    for (const name of names.filter((one) => !shortnameOf(one))) {
      found.push({ path: [key], message: aboutPatterns.noDevice({ key, name }) })
    }
  }
  // A template or a device whose own file has a problem would seem to be missing.
  if (found.length > 0 && !draft.instances.lacksDevices) refuse(found)
  if (found.length > 0 || forEach === undefined) return undefined
  const except = new Set(given.except?.flatMap((name) => shortnameOf(name) ?? []))
  return { forEach, except: [...except].sort(compareNames), shortnameOf }
}

/** The source of a preset with `forEach`. Trends that it leaves out stay as they are stored. */
export function presetPatternSource(
  draft: Draft,
  given: ListedPreset & Given,
  refuse: Refuse,
): PatternSource<'presetPattern'> {
  return {
    kind: 'presetPattern',
    name: patternName(given),
    async build(stored) {
      const names = namesIn(draft, given, { except: given.except ?? [] }, refuse)
      if (!names) return undefined
      const id = stored?.id ?? (await draft.store.newId('presetPattern'))
      const trends = [...new Set(given.trends ?? stored?.trends)]
      return { id, name: given.name, forEach: names.forEach, except: names.except, trends }
    },
  }
}

/** The source of a display with `forEach`. `file` is its file's name without the extension. */
export function displayPatternSource(
  draft: Draft,
  given: DisplayFile & Given & { file: string },
  refuse: Refuse,
): PatternSource<'displayPattern'> {
  async function blank(): Promise<Omit<DisplayPatternRecord, keyof Given | 'orders' | 'file'>> {
    const order = draft.instances.nextOrder(given.order)
    return { ...defaultDisplayFields, id: await draft.store.newId('display'), order, elements: {} }
  }

  return {
    kind: 'displayPattern',
    name: patternName(given),
    async build(stored) {
      const { except = [], orders = {}, insteadOf: _none, ...fields } = given
      const names = namesIn(draft, given, { except, orders: Object.keys(orders) }, refuse)
      if (!names) return undefined
      const moved = Object.entries(orders).map(([name, order]) => [names.shortnameOf(name), order])
      return {
        ...(stored ?? (await blank())),
        ...fields,
        // An export numbers the files of patterns that came from files of one name.
        file: fields.file.replace(/ \(\d+\)$/, '') === stored?.file ? stored.file : fields.file,
        forEach: names.forEach,
        except: names.except,
        orders: Object.fromEntries(moved),
      }
    },
  }
}

/** Marks each source that is a stored pattern under a new name, which keeps its instances' ids. */
export function findRenames<Pattern extends PatternFields, One extends { source: Named }>(
  stored: readonly Pattern[],
  given: readonly One[],
  isSame: (pattern: Pattern, one: One) => boolean,
): void {
  const keyOf = (pattern: Pattern): string => nameKey(patternName(pattern))
  const givenKeys = new Set(given.map(({ source }) => nameKey(source.name)))
  const storedKeys = new Set(stored.map(keyOf))
  const missing = new Set(stored.filter((pattern) => !givenKeys.has(keyOf(pattern))))
  for (const one of given.filter(({ source }) => !storedKeys.has(nameKey(source.name)))) {
    const pattern = [...missing].find((other) => isSame(other, one))
    if (pattern) missing.delete(pattern)
    one.source.renames = pattern?.id
  }
}

type Named = Pick<PatternSource<PatternKind>, 'name' | 'renames'>

function refuseIn(draft: Draft, file: NamedFile, limits: Limits, at: JsonProblem['path']): Refuse {
  return (found) => {
    const placed = found.map(({ path, message }) => ({ path: [...at, ...path], message }))
    draft.problems.push(...placeJsonProblems(file, placed, limits))
  }
}

/** Whether no earlier file or item has given this pattern. */
function isFirst(draft: Draft, kind: InstanceKind, name: string, file: NamedFile, refuse: Refuse) {
  const isRepeated = draft.instances.fileOf(kind, name) !== undefined
  if (isRepeated) refuse([{ path: ['name'], message: aboutPatterns.twice({ name }) }])
  else draft.instances.files.set(`${kind} ${nameKey(name)}`, file.name)
  return !isRepeated
}

/** Whether a stored pattern is of a template, which this draft may have renamed. */
function isFor(draft: Draft, { forEach }: PatternFields, template: string): boolean {
  const former = draft.original.template.find(({ name }) => nameKey(name) === nameKey(forEach))
  return former !== undefined && former.id === draft.idOf('template', template)
}

/** The presets of `project.json` that have `forEach`. */
export function presetPatternSources(
  draft: Draft,
  { file, presets = [] }: { file: NamedFile; presets?: readonly ListedPreset[] },
  limits: Limits,
): { source: PatternSource<'presetPattern'>; item: ListedPreset }[] {
  draft.instances.lacksDevices ??= draft.problems.length > 0
  const given = presets.flatMap((item, at) => {
    const { forEach } = item
    if (forEach === undefined) return []
    const refuse = refuseIn(draft, file, limits, ['presets', at])
    const source = presetPatternSource(draft, { trends: [], ...item, forEach }, refuse)
    return isFirst(draft, 'preset', source.name, file, refuse) ? { source, item, forEach } : []
  })
  findRenames(
    draft.original.presetPattern,
    given,
    (pattern, { item, forEach }) =>
      isFor(draft, pattern, forEach) &&
      (pattern.name === item.name || sameJson(pattern.trends, item.trends)),
  )
  return given
}

/** The instance that a preset of `project.json` stands instead of, for those that say so. */
export function presetPlaces(
  draft: Draft,
  { file, presets }: { file: NamedFile; presets: readonly ListedPreset[] },
  limits: Limits,
): DisplayFiles['insteadOf'] {
  const places: DisplayFiles['insteadOf'] = new Map()
  for (const [at, { name, insteadOf }] of presets.entries()) {
    if (insteadOf === undefined) continue
    places.set(nameKey(name), {
      name: insteadOf,
      refuse: refuseIn(draft, file, limits, ['presets', at]),
    })
  }
  return places
}

/** What the command line calls a file that it reads from standard input. */
const nameOfInput = 'stdin'

/** Some display files, sorted into patterns and the rest. */
export interface DisplayFiles {
  patterns: { source: PatternSource<'displayPattern'>; file: NamedFile }[]
  others: NamedFile[]
  /** The instance that a display stands instead of, for those that say so, by its name's key. */
  insteadOf: Map<string, { name: string; refuse: Refuse }>
}

/** Reads the patterns among display files. The other files are left to be read one at a time. */
export function sortDisplayFiles(
  draft: Draft,
  files: readonly NamedFile[],
  limits: Limits,
): DisplayFiles {
  draft.instances.lacksDevices ??= draft.problems.length > 0
  const others: NamedFile[] = []
  const insteadOf: DisplayFiles['insteadOf'] = new Map()
  const patterns = files.flatMap((file) => {
    const reading = mayNamePattern(file, limits) ? readDisplayFile(file, limits) : undefined
    const display = reading?.ok ? reading.value : undefined
    const refuse = refuseIn(draft, file, limits, [])
    if (!reading?.ok || display?.forEach === undefined) {
      const name = display?.insteadOf
      if (display && name !== undefined) insteadOf.set(nameKey(display.name), { name, refuse })
      others.push(file)
      return []
    }
    draft.ignored.push(...(reading.warnings ?? []))
    const stem = unescapeFileName(fileName(file.name).replace(/\.json$/i, '')).normalize('NFC')
    const { forEach } = display
    // A file is the whole pattern, so that taking a key out of it takes effect.
    const whole = { ...defaultDisplayFields, elements: {}, ...display }
    const given = { ...whole, forEach, file: stem === nameOfInput ? forEach : stem }
    const source = displayPatternSource(draft, given, refuse)
    return isFirst(draft, 'display', source.name, file, refuse) ? { source, file, given, stem } : []
  })
  findRenames(
    draft.original.displayPattern,
    patterns,
    (pattern, { given, stem }) =>
      isFor(draft, pattern, given.forEach) &&
      (pattern.name === given.name || nameKey(pattern.file) === nameKey(stem)),
  )
  return { patterns, others, insteadOf }
}

import type { DisplayFile } from '../domain/display.ts'
import { accepted, fileName, type NamedFile, type Problem, type Reading } from '../domain/file.ts'
import { isJsonObject } from '../domain/json.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { compareNames, nameKey } from '../domain/names.ts'
import { countElements, type DisplayElements, elementKinds } from '../elements/kinds.ts'
import { validateDisplay } from '../rules/displays.ts'
import { checkElements, describeElementProblem } from '../rules/elements.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import { aboutDisplays } from '../sentences/catalogues/displays.ts'
import { aboutRules } from '../sentences/catalogues/rules.ts'
import { verbatim } from '../sentences/keys.ts'
import { BadCell, readFlag, readNumber } from './cells.ts'
import { nearElementKeys, nearKeys, strayKeys } from './display-keys.ts'
import { vainValues } from './display-values.ts'
import { type JsonProblem, placeJsonProblems, readJsonFile, readJsonText } from './json-file.ts'
import { titleKey } from './near-words.ts'
import { patternKeyFaults, patternKeys, readPatternKeys } from './pattern-keys.ts'
import { quote, refuse } from './text.ts'

const fieldOrder = [
  'name',
  'title',
  'active',
  'order',
  'background',
  'positionX',
  'positionY',
  'width',
  'height',
  'elements',
] as const

type Field = (typeof fieldOrder)[number]

const otherSpellings = new Map<string, Field>([
  ['posx', 'positionX'],
  ['posy', 'positionY'],
  ['blobobject', 'elements'],
])

/** Whether a file's extension is a display's. */
export function isDisplayFileName(name: string): boolean {
  return /.\.json$/i.test(fileName(name))
}

function fieldOf(key: string): Field | undefined {
  const folded = titleKey(key)
  return fieldOrder.find((field) => field.toLowerCase() === folded) ?? otherSpellings.get(folded)
}

function faultAt(key: string, message: string): JsonProblem {
  return { path: [key], message: aboutRules.at({ place: key, message: verbatim(message) }) }
}

function isElements(value: unknown, key: string, found: JsonProblem[]): value is DisplayElements {
  const problems = checkElements(value)
  for (const problem of problems) {
    const path = [key, ...problem.path]
    found.push({ path, message: describeElementProblem({ ...problem, path }) })
  }
  return problems.length === 0
}

function readElements(
  given: unknown,
  key: string,
  found: JsonProblem[],
  limits: Limits,
): DisplayElements | undefined {
  let elements = given
  if (typeof given === 'string') {
    const inner = readJsonText('', given.trim() || '{}', limits)
    if (!inner.ok) {
      found.push(...inner.problems.slice(0, 1).map(({ message }) => faultAt(key, message)))
      return undefined
    }
    elements = inner.value
  }
  if (!isElements(elements, key, found)) return undefined
  const count = countElements(elements)
  if (count > limits.elements) {
    const message = aboutDisplays.tooManyElements({ count, limit: limits.elements })
    found.push({ path: [key], message })
  }
  return elements
}

/** Sets a field from a plain value, or says why it cannot. */
function setField(
  display: DisplayFile,
  field: Exclude<Field, 'elements'>,
  value: unknown,
): BadCell | undefined {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value)
  if (field === 'name' || field === 'title' || field === 'background') {
    if (typeof value !== 'string' && typeof value !== 'number')
      return new BadCell(aboutDisplayRules.notText())
    display[field] = text
  } else if (field === 'active') {
    const flag = readFlag(text.trim())
    if (flag instanceof BadCell) return flag
    display.active = flag
  } else {
    const number = readNumber(text.trim())
    if (number instanceof BadCell) return number
    display[field] = number
  }
  return undefined
}

function readDisplay(json: Record<string, unknown>, found: JsonProblem[], limits: Limits) {
  const display: DisplayFile = { name: '' }
  const keys = new Map<string, string>()
  for (const [key, value] of Object.entries(json)) {
    const field = fieldOf(key)
    if (elementKinds.some((kind) => kind === key)) {
      found.push({ path: [key], message: aboutDisplays.strayList({ key }) })
    }
    if (!field || value === null || (keys.has(field) && key !== field)) continue
    keys.set(field, key)
    if (field === 'elements') {
      display.elements = readElements(value, key, found, limits)
    } else {
      const bad = setField(display, field, value)
      if (bad) found.push(faultAt(key, bad.message))
    }
  }
  for (const [field, message] of Object.entries(validateDisplay(display))) {
    found.push({ path: [keys.get(field) ?? field], message })
  }
  Object.assign(display, readPatternKeys(json, found))
  for (const {
    path: [field = '', ...rest],
    message,
  } of patternKeyFaults(display)) {
    found.push({ path: [keys.get(String(field)) ?? field, ...rest], message })
  }
  return display
}

function ignoredKeys(json: Record<string, unknown>, display: DisplayFile): JsonProblem[] {
  const keys = Object.keys(json)
  const unknown = keys.filter((key) => !fieldOf(key) && !patternKeys.some((one) => one === key))
  const known = [...fieldOrder, ...(display.forEach ? patternKeys : ['forEach', 'insteadOf'])]
  const at = keys.find((key) => fieldOf(key) === 'elements') ?? 'elements'
  const { elements = {}, forEach } = display
  return [
    ...nearKeys(display, unknown, known),
    ...strayKeys(json),
    ...nearElementKeys(elements, at),
    ...vainValues(elements, at, forEach !== undefined),
  ]
}

/** Reads a display's JSON file. Its elements are kept whole, unknown keys included. */
export function readDisplayFile(
  file: NamedFile,
  limits: Limits = defaultLimits,
): Reading<DisplayFile> {
  if (!isDisplayFileName(file.name)) return refuse(file.name, aboutDisplays.notJsonFile())
  const json = readJsonFile(file, limits)
  if (!json.ok) return json
  if (!isJsonObject(json.value)) {
    return refuse(file.name, aboutDisplays.notOneObject(), { line: 1, column: 1 })
  }
  const found: JsonProblem[] = []
  const display = readDisplay(json.value, found, limits)
  if (found.length > 0) return { ok: false, problems: placeJsonProblems(file, found, limits) }
  const ignored = ignoredKeys(json.value, display)
  return accepted(display, ignored.length > 0 ? placeJsonProblems(file, ignored, limits) : [])
}

/** Reads several display files, with all their problems together. No two may share a name. */
export function readDisplayFiles(
  files: readonly NamedFile[],
  limits: Limits = defaultLimits,
): Reading<{ file: NamedFile; display: DisplayFile }[]> {
  const byName = new Map<string, { file: NamedFile; display: DisplayFile }>()
  const warnings: Problem[] = []
  const problems = files.flatMap((file) => {
    const reading = readDisplayFile(file, limits)
    if (!reading.ok) return reading.problems
    const display = reading.value
    warnings.push(...(reading.warnings ?? []))
    const key = nameKey(JSON.stringify([display.forEach, display.name]))
    const first = byName.get(key)
    if (first) {
      const message = aboutDisplays.alreadyInFile({
        quotedName: quote(display.name),
        file: first.file.name,
      })
      return placeJsonProblems(file, [{ path: ['name'], message }], limits)
    }
    byName.set(key, { file, display })
    return []
  })
  return problems.length > 0 ? { ok: false, problems } : accepted([...byName.values()], warnings)
}

/** Writes a display's file: its fields in one order, and its elements as they are. */
export function writeDisplayFile(display: DisplayFile): Uint8Array<ArrayBuffer> {
  const { forEach, insteadOf, except = [], orders = {} } = display
  const moved = Object.entries(orders).sort(([a], [b]) => compareNames(a, b))
  const ordered = {
    forEach,
    except: except.length > 0 ? except : undefined,
    orders: moved.length > 0 ? Object.fromEntries(moved) : undefined,
    insteadOf,
    ...Object.fromEntries(fieldOrder.map((field) => [field, display[field]])),
  }
  return new TextEncoder().encode(`${JSON.stringify(ordered, null, 2)}\n`)
}

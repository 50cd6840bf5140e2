import * as z from 'zod'
import type { ProjectLocale } from '../../domain/duty/locale.ts'
import { validateLocale } from '../../domain/duty/rules.ts'
import type { NamedFile, Reading } from '../../domain/file.ts'
import { isJsonObject } from '../../domain/json.ts'
import { defaultLimits, type Limits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import { listedKinds, listingOf, type ProjectLists } from '../../domain/records/records.ts'
import type { RetentionEdit } from '../../domain/retention.ts'
import { type JsonProblem, placeJsonProblems, readJsonFile } from '../../files/json-file.ts'
import { formatPath } from '../../rules/elements.ts'
import type { FieldErrors } from '../../rules/field-errors.ts'
import { validateProject } from '../../rules/projects.ts'
import { validateRetention } from '../../rules/retention.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutDisplayRules } from '../../sentences/catalogues/display-rules.ts'
import { type Sentence, verbatim } from '../../sentences/keys.ts'
import { locale } from '../../wire/duty.ts'
import { retentionEdit } from '../../wire/retention.ts'
import { id, text, trimmed } from '../../wire/values.ts'

const formatVersion = 1

/** What `project.json` says. What it leaves out stays as it is stored. */
export type ProjectFile = {
  name: string
  location?: string
  description?: string
  /** Variables that expressions name and the project has lost. Any other unknown name is refused. */
  missingInputs?: string[]
} & Partial<ProjectLocale> &
  RetentionEdit &
  ProjectLists

const lists = listedKinds
  .map(listingOf)
  .map(({ list, schema }) => [list, z.array(schema).optional()] as const)

const projectFile = z.strictObject({
  formatVersion: id,
  name: trimmed,
  location: text.optional(),
  description: text.optional(),
  ...locale.partial().shape,
  ...retentionEdit.shape,
  ...Object.fromEntries(lists),
  missingInputs: z.array(text).optional(),
})

function faultOf(issue: z.core.$ZodIssue): Sentence {
  const expected = issue.code === 'invalid_type' && issue.expected
  if (expected === 'array') return aboutDisplayRules.notList()
  return expected === 'object' ? aboutDisplayRules.notObject() : verbatim(issue.message)
}

function problemsOf(issue: z.core.$ZodIssue): JsonProblem[] {
  const path = issue.path.filter((key) => typeof key !== 'symbol')
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: aboutChanges.unknownField({ name: key }),
    }))
  }
  const [place, fault] = [formatPath(path), faultOf(issue)]
  const message = place
    ? aboutDisplayRules.fault({ path: place, fault })
    : aboutChanges.faultyFile({ fault })
  return [{ path, message }]
}

function brokenRules(file: ProjectFile): JsonProblem[] {
  const placed = (path: (string | number)[], errors: FieldErrors): JsonProblem[] =>
    Object.entries(errors).map(([field, message]) => ({ path: [...path, field], message }))
  const inLists = listedKinds.map(listingOf).flatMap(({ list, errors }) => {
    const seen = new Set<string>()
    const isRepeated = (text: string): boolean =>
      seen.has(nameKey(text)) || !seen.add(nameKey(text))
    return (file[list] ?? []).flatMap((item, at) => placed([list, at], errors(item, isRepeated)))
  })
  const own = { ...validateProject(file), ...validateLocale(file), ...validateRetention(file) }
  return [...placed([], own), ...inLists]
}

/** Reads a project folder's `project.json`. */
export function readProjectFile(
  file: NamedFile,
  limits: Limits = defaultLimits,
): Reading<ProjectFile> {
  const refuse = (found: JsonProblem[]): Reading<never> => ({
    ok: false,
    problems: placeJsonProblems(file, found, limits),
  })
  const json = readJsonFile(file, limits)
  if (!json.ok) return json
  if (isJsonObject(json.value) && Number(json.value.formatVersion) !== formatVersion) {
    const [given, known] = [JSON.stringify(json.value.formatVersion), formatVersion]
    const message = given
      ? aboutChanges.formatVersion({ given, known })
      : aboutChanges.noFormatVersion({ known })
    return refuse([{ path: ['formatVersion'], message }])
  }
  const parsed = projectFile.safeParse(json.value)
  if (!parsed.success) return refuse(parsed.error.issues.flatMap(problemsOf))
  const { formatVersion: _version, ...value } = parsed.data
  const broken = brokenRules(value)
  return broken.length > 0 ? refuse(broken) : { ok: true, value }
}

/** Writes `project.json`, with its lists in the order given. */
export function writeProjectFile(project: ProjectFile): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${JSON.stringify({ formatVersion, ...project }, null, 2)}\n`)
}

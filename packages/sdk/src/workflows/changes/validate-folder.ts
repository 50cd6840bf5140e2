/** Checks a project folder with no server, by planning it for a project that has nothing. */
import { InvalidFilesError, isVelinError, valueOrThrow } from '../../domain/errors.ts'
import { formatProblem, type NamedFile, type Problem } from '../../domain/file.ts'
import { defaultLimits, type Limits } from '../../domain/limits.ts'
import { exactThing } from '../../domain/records/thing.ts'
import { environmentFile, environmentOfPath, environmentsIn } from '../../files/environment.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutConsequences } from '../../sentences/catalogues/consequences.ts'
import { aboutEnvironments } from '../../sentences/catalogues/environments.ts'
import { aboutOverrides } from '../../sentences/catalogues/overrides.ts'
import { aboutPlanGroups } from '../../sentences/catalogues/plan-groups.ts'
import { verbatim } from '../../sentences/keys.ts'
import type { Plan } from '../../wire/changes.ts'
import { groupConsequences, groupPlanWarnings } from './groups/notes.ts'
import { consequenceGroupText, namesText } from './groups/wording.ts'
import { planAlone } from './plan-alone.ts'
import { folderPartOf } from './project-folder.ts'

/** What a project folder holds, when nothing in it is wrong. */
export interface FolderCheck {
  /** How many records of each kind it makes, with the instances of templates and patterns. */
  counts: Record<string, number>
  /** The environments that it was checked with. */
  environments: string[]
  /** What is ignored, names nothing or cannot work as it is set. */
  warnings: string[]
}

interface Finding {
  env: string | undefined
  problems: Problem[]
  warnings: string[]
  plan?: Plan
}

function warningsOf(plan: Plan): string[] {
  const warnings = groupPlanWarnings(plan).map(({ warning, likewise }) =>
    likewise.length > 0
      ? `${warning} ${aboutPlanGroups.likewise({ names: namesText(likewise) })}`
      : warning,
  )
  // In a project that had nothing, every consequence is a name that points at nothing.
  const dangling = groupConsequences(plan).map((group) =>
    aboutOverrides.consequence({
      heading: aboutConsequences[group.kind](),
      text: consequenceGroupText(group),
    }),
  )
  return [...warnings, ...dangling]
}

async function examine(files: NamedFile[], limits: Limits, env?: string): Promise<Finding> {
  try {
    const environments = files.filter(({ name }) => folderPartOf(name) === 'environment')
    const file = env === undefined ? undefined : valueOrThrow(environmentFile(environments, env))
    const plan = await planAlone(files, limits, file)
    return { env, problems: [], warnings: warningsOf(plan), plan }
  } catch (error) {
    if (error instanceof InvalidFilesError) return { env, problems: error.problems, warnings: [] }
    if (!isVelinError(error, 'invalid', 'conflict', 'too-large', 'duplicate')) throw error
    return { env, problems: [{ file: '.', message: error.message }], warnings: [] }
  }
}

/** Each item once. One that not every environment has is given for each that does. */
function merged<Item>(
  findings: readonly Finding[],
  itemsOf: (finding: Finding) => Item[],
  keyOf: (item: Item) => string,
  within: (item: Item, env: string) => Item,
): Item[] {
  const keys = findings.map((finding) => new Set(itemsOf(finding).map(keyOf)))
  return findings.flatMap((finding, at) =>
    itemsOf(finding).flatMap((item) => {
      if (!keys.every((some) => some.has(keyOf(item)))) return [within(item, finding.env ?? '')]
      return at === 0 ? [item] : []
    }),
  )
}

const inEnvironment = (message: string, name: string): string =>
  aboutEnvironments.inEnvironment({ name, message: verbatim(message) })

/**
 * Checks the files of a project folder with no server, as an apply to a new project would: with the
 * environment `env`, or else with each that it has. Throws `InvalidFilesError` with every problem.
 */
export async function validateFolder(
  folder: readonly NamedFile[],
  { env, limits = defaultLimits }: { env?: string | undefined; limits?: Limits } = {},
): Promise<FolderCheck> {
  const files = folder.filter(({ name }) => folderPartOf(name))
  if (!files.some(({ name }) => folderPartOf(name) === 'project')) {
    throw new InvalidFilesError([{ file: 'project.json', message: aboutChanges.missingFile() }])
  }
  const known = environmentsIn(files.filter(({ name }) => folderPartOf(name) === 'environment'))
  const environments = env === undefined ? known : [env]
  const findings: Finding[] = []
  for (const one of environments.length > 0 ? environments : [undefined]) {
    findings.push(await examine(files, limits, one))
  }
  const problems = merged(
    findings,
    (one) => one.problems,
    formatProblem,
    (problem, name) =>
      environmentOfPath(problem.file)
        ? problem
        : { ...problem, message: inEnvironment(problem.message, name) },
  )
  if (problems.length > 0) throw new InvalidFilesError(problems)
  const counts: Record<string, number> = {}
  for (const difference of findings[0]?.plan?.differences ?? []) {
    const { kind } = exactThing(difference)
    if (kind !== 'project') counts[kind] = (counts[kind] ?? 0) + 1
  }
  const warnings = merged(findings, (one) => one.warnings, String, inEnvironment)
  return { counts, environments, warnings }
}

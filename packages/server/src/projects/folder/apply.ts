import {
  type ChangeReport,
  type Consent,
  type Consequence,
  InvalidFilesError,
  type NamedFile,
  type Plan,
  readProjectFile,
} from '@velin/sdk'
import {
  aboutChanges,
  aboutHistory,
  aboutSources,
  errorOf,
  type FolderPart,
  filedKinds,
  folderPartOf,
  isListed,
  isPatternKind,
  placeDutyFault,
  placeJsonProblems,
  recordKinds,
  validateApply,
  verbatim,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { reportsOf } from '../changes/reporting.ts'
import { type Bench, runChange } from '../changes/run-change.ts'
import type { Project } from '../project.ts'
import { declareFolderRenames } from '../renames/folder-renames.ts'
import { type Baseline, baselineName, readBaseline, writeBaseline } from './baseline.ts'
import { ownFiles } from './files/index.ts'
import type { FolderReading } from './files/own-files.ts'
import { readList } from './lists.ts'
import { newProjectOf, showAsNew } from './new-project.ts'
import { Pruning } from './pruning.ts'
import {
  admitSource,
  keepBaseline,
  keptBaseline,
  listSources,
  type Shelf,
  shelfAfter,
  shelfOfSource,
} from './sources.ts'
import { ThreeWay } from './three-way.ts'

interface FolderInput extends Consent {
  files: NamedFile[]
  prune?: boolean
  force?: boolean
  env?: string
  source?: string
  message?: string
  overwrite?: boolean
  drift?: boolean
  remember?: boolean
  allFiles?: boolean
  /** The project is made by this apply, and the job's is none. */
  isNew?: boolean
}

/** Where an apply finds its baseline: a file of `.velin/`, what the server keeps, or the latest. */
interface Memory {
  file?: NamedFile
  shelf?: Shelf
}

function filesOf({ files }: FolderInput, part: FolderPart): NamedFile[] {
  return files.filter(({ name }) => folderPartOf(name) === part)
}

async function timeOf(project: Project, revision: number): Promise<number | undefined> {
  const query = project.db.selectFrom('revision').select('time').where('number', '=', revision)
  return (await query.executeTakeFirst())?.time
}

async function memoryOf({ services, projectId, actor }: ChangeJob, input: FolderInput) {
  if (input.source !== undefined) return { shelf: shelfOfSource(input.source) }
  if (input.isNew) return {}
  const name = baselineName(await services.projects.row(projectId))
  const file = input.files.find((one) => one.name === name)
  return { file, shelf: file && input.remember ? shelfAfter(file, actor) : undefined }
}

async function baselineOf({ draft, project }: Bench, { file, shelf }: Memory, input: FolderInput) {
  const { warnings } = draft.notes
  if (input.drift) return undefined
  const kept = shelf && (await keptBaseline(project, shelf))
  if (input.source === undefined) {
    const names = (await listSources(project)).map(({ name }) => name).join(', ')
    if (names && !input.remember) warnings.push(aboutSources.usesSources({ names }))
  } else if (!kept) {
    const warning = await admitSource(project, input.source)
    if (!input.isNew) warnings.push(warning)
  }
  if (input.overwrite) return undefined
  if (kept || !file) return kept
  const baseline: Baseline = readBaseline(file)
  if ((await timeOf(project, baseline.revision)) === baseline.time) return baseline
  warnings.push(aboutChanges.restoredSince())
  return undefined
}

async function readFolder(folder: FolderReading, input: FolderInput): Promise<void> {
  await declareFolderRenames(folder)
  for (const kind of recordKinds) {
    // Patterns lie among the files of what they make, and are read with those.
    if (isPatternKind(kind)) continue
    if (isListed(kind)) await readList(folder, kind)
    else await ownFiles[kind].read(folder, filesOf(input, kind))
    await folder.draft.settle(kind)
  }
  const { draft, threeWay } = folder
  draft.links.knowAs(threeWay.entriesOf('display'), draft)
  if (draft.problems.length === 0) threeWay.noteUnfiled(await draft.links.follow(draft))
}

/** A folder that is applied to the wrong project gives it its own name. */
function projectRenamed({ differences }: Plan): Consequence[] {
  return differences
    .filter(({ kind, exactKind }) => kind === 'project' && !exactKind)
    .flatMap(({ fields }) => fields.filter(({ field }) => field === 'name'))
    .map(({ before, after }) => ({
      kind: 'bindingBroken',
      exactKind: 'projectRenamed',
      subject: String(before),
      detail: `→ ${after}`,
    }))
}

export function applyFolder(
  job: ChangeJob,
  given: FolderInput,
  signal: AbortSignal,
): AsyncIterable<ChangeReport> {
  const { services, actor } = job
  const { limits } = services.settings
  const input = given.drift ? { ...given, prune: true, dryRun: true } : given
  const { files, force, prune, source, drift, yes, expect } = input
  const [invalid] = Object.values(validateApply(input))
  if (invalid) throw errorOf('invalid', verbatim(invalid))
  const expected = Object.fromEntries(
    filedKinds.map((kind) => [kind, ownFiles[kind].count?.(filesOf(input, kind)) ?? 0]),
  )
  const total = Object.values(expected).reduce((sum, count) => sum + count)

  return reportsOf(signal, async (begin) => {
    const [mainFile] = filesOf(input, 'project')
    if (!mainFile) {
      throw new InvalidFilesError([{ file: 'project.json', message: aboutChanges.missingFile() }])
    }
    const memory: Memory = await memoryOf(job, input)
    const newProject = input.isNew ? await newProjectOf(job, mainFile) : undefined

    const stage = async (bench: Bench) => {
      const { draft, project, change } = bench
      // PostgreSQL stores no NUL in a text.
      if (change) change.message = input.message?.replaceAll('\0', '').trim() || null
      const seen = await project.revision()
      const reading = readProjectFile(mainFile, limits)
      if (!reading.ok) draft.problems.push(...reading.problems)
      const projectFile = reading.ok ? reading.value : undefined
      const members = projectFile?.members
      const pruning = new Pruning(project, { actor, prune, source, drift, members })
      const baseline = await baselineOf(bench, memory, input)
      const threeWay = await ThreeWay.open(bench, {
        baseline,
        pruning,
        isSource: source !== undefined,
      })
      const tick = begin(change ? 'storing' : 'checking', total)
      await readFolder(
        { ...bench, job, threeWay, options: input, mainFile, projectFile, tick },
        input,
      )
      if (projectFile) {
        const faults = bench.duty
          .faults(draft.original)
          .map((one) => placeDutyFault(one, projectFile))
        draft.problems.push(...placeJsonProblems(mainFile, faults, limits))
      }
      if (newProject) draft.notes.warnings.push(aboutChanges.heldBackAsNew())
      draft.notes.warnings.push(...pruning.finish())
      return { things: threeWay.next, seen: seen.number, projectId: project.id }
    }

    const runWith = (consent: Consent) =>
      runChange(job, {
        action: aboutHistory.applyProjectFolder(),
        consent,
        door: newProject?.door,
        files: files.filter((file) => folderPartOf(file.name) !== 'baseline'),
        expected,
        isWhole: true,
        stage,
        async check(plan) {
          plan.consequences.unshift(...projectRenamed(plan))
          if (newProject) showAsNew(plan, newProject.name)
        },
        permits: ({ conflicts }) => Boolean(force) || conflicts.length === 0,
        async keep(change, { things, seen }) {
          const revision = change.touched.size > 0 ? change.number : seen
          if (memory.shelf) await keepBaseline(change, memory.shelf, { revision, time: 0, things })
        },
      })

    const dryRun = input.dryRun || (!yes && expect === undefined)
    let run = await runWith({ dryRun, yes, expect, pictures: input.pictures })
    // A plan with nothing in it needs no consent, and the folder has now seen this state.
    const { differences, conflicts, fingerprint } = run.plan
    const isSettled = !input.dryRun && differences.length === 0 && conflicts.length === 0
    if (isSettled && !run.applied && memory.shelf) run = await runWith({ expect: fingerprint })
    const { plan, result } = run
    const applied = run.applied || isSettled
    const outcome = { type: 'outcome', plan, applied, revision: run.revision } as const
    if (!applied) return outcome
    const { projectId, things } = result
    const made = input.isNew && { projectId }
    if (source !== undefined) return { ...outcome, ...made }
    const revision = run.revision ?? result.seen
    const time = (await timeOf(await services.projects.open(projectId), revision)) ?? 0
    const name = baselineName(await services.projects.row(projectId))
    return {
      ...outcome,
      ...made,
      baseline: { name, text: writeBaseline({ revision, time, things }) },
    }
  })
}
